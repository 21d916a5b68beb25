#include "mains.h"

#include "mpu.h"

#define POLL_US 25
#define LATE_US 600
#define SEARCH_US 11000
#define CROSSINGS_TO_LOCK 8
#define MISSES_TO_UNLOCK 3
#define SEARCHES_TO_FAULT 40

uint8_t mains_hz;
static ticks_t last;
static uint8_t misses, searches;
static uint8_t crossings; // in a row, while searching
static uint32_t span;     // of those crossings

void mains_forget(void) {
    mains_hz = searches = crossings = 0;
    last = timer_now();
}

bool mains_missing(void) { return searches == SEARCHES_TO_FAULT; }

static void search(bool crossed, ticks_t interval) {
    if (searches < SEARCHES_TO_FAULT) searches++;
    if (!crossed || !crossings) span = 0;
    else span += interval;
    crossings = crossed ? crossings + 1 : 0;
    if (crossings <= CROSSINGS_TO_LOCK) return;
    ticks_t mean = span / CROSSINGS_TO_LOCK;
    if (mean > US(8100) && mean < US(8600)) mains_hz = 60;
    if (mean > US(9700) && mean < US(10300)) mains_hz = 50;
    if (mains_hz) searches = 0;
    crossings = misses = 0;
}

// Single misses are ridden out. They count for more than hits, so losing every other crossing is a fault too.
static void follow(bool crossed) {
    if (!crossed) misses += 4;
    else if (misses) misses--;
    if (misses < 4 * MISSES_TO_UNLOCK) return;
    mains_hz = 0;
    searches = SEARCHES_TO_FAULT;
}

ticks_t mains_await_crossing(void) {
    ticks_t deadline = last + (mains_hz ? mains_period() + US(LATE_US) : US(SEARCH_US));
    bool crossed;
    while (!(crossed = mpu_zero_crossed()) && timer_left(deadline) > 0) timer_nap(timer_now() + US(POLL_US));
    ticks_t now = timer_now();
    if (mains_hz && !crossed) now = last + mains_period();
    if (mains_hz) follow(crossed);
    else search(crossed, now - last);
    return last = now;
}
