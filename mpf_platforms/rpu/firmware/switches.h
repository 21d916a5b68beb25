// Turns samples of the matrix and of the self-test button into events.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "wiring.h"

#define STROBE_COUNT (SWITCH_COUNT / 8)
#define STROBE_SETTLE_US 200

// Debounced. Where no sixth strobe is declared, the last has the returns that answer with no strobe at all.
extern uint8_t switches_closed[STROBE_COUNT];
extern bool switches_extra_scans;
extern uint8_t switches_dips[DIP_COUNT / 8];

static inline uint8_t switches_strobes(void) { return wiring & WIRING_SIXTH_STROBE ? STROBE_COUNT : STROBE_COUNT - 1; }
static inline uint8_t switches_count(void) { return 8 * switches_strobes(); }

void switches_start(void);
void switches_set_quick(uint8_t number);
void switches_clear_options(void);
uint8_t switches_next_strobe(void);
void switches_sample(uint8_t strobe, uint8_t returns);
void switches_sample_self_test(bool edge);
bool switches_may_yet_close(uint8_t number); // asked of a switch that was touched but has not yet counted
void switches_report_all(void);
