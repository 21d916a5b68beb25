// Follows the zero crossings, and stands in for them when they fail.
#pragma once
#include <stdbool.h>

#include "timer.h"

extern uint8_t mains_hz; // 50 or 60, or 0 while there is no steady signal

static inline uint8_t mains_period_ms(void) { return mains_hz == 50 ? 10 : 8; }

void mains_forget(void);
ticks_t mains_await_crossing(void); // returns when it came, or should have come
ticks_t mains_half_cycle(void);     // how long the one that has begun should last, at the least while searching
bool mains_missing(void);           // long enough to call it a fault
