// Events for the host, numbered in order and kept until it has acknowledged them.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define EVENTS_CAPACITY 200 // well under 256, so that an old acknowledgement cannot pass for a new one

typedef struct {
    uint8_t code;
    uint16_t ms;
} event_t;

extern event_t events[256];
extern uint8_t events_first, events_next; // numbers of the oldest kept, and of the one to come
extern bool events_recording;             // goes false if one had to be dropped

static inline uint8_t events_count(void) { return events_next - events_first; }

void events_restart(uint8_t number);
void events_add(uint8_t code);
bool events_acknowledge(uint8_t wanted); // false if `wanted` is not among those kept
