// Time by the Arduino's own crystal, which goes on when the mains signal does not.
#pragma once
#include <avr/io.h>
#include <stdint.h>

typedef uint16_t ticks_t; // half microseconds; two times compare correctly within 16 ms of each other
#define US(microseconds) ((microseconds) * 2)

static inline ticks_t timer_now(void) { return TCNT1; }
static inline int16_t timer_left(ticks_t deadline) { return (int16_t)(deadline - timer_now()); }

void timer_start(void);
uint16_t timer_ms(void);          // must be called at least every 32 ms
void timer_nap(ticks_t deadline); // returns early on any interrupt
void timer_wait(ticks_t deadline);
