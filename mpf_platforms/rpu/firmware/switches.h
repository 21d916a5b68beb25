// Turns samples of the matrix and of the self-test button into events.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "protocol.h"

#define STROBE_COUNT (SWITCH_COUNT / 8)
#define STROBE_SETTLE_US 200

extern uint8_t switches_closed[STROBE_COUNT]; // debounced
extern bool switches_extra_scans;

void switches_start(void);
void switches_set_quick(uint8_t number);
void switches_clear_options(void);
uint8_t switches_next_strobe(void);
void switches_sample(uint8_t strobe, uint8_t returns);
void switches_sample_self_test(bool edge);
bool switches_may_yet_close(uint8_t number); // asked of a switch that was touched but has not yet counted
void switches_report_all(void);
