#include "mains.h"

#include <stdlib.h>

#include "mpu.h"

#define POLL_US 25
#define LATE_US 800
#define SHORTEST_US 5500 // no half-cycle that leaves time for its work is shorter
#define SEARCH_US 14000
#define CROSSINGS_TO_LOCK 8
#define MISSES_TO_UNLOCK 3
#define SEARCHES_TO_FAULT 40

uint8_t mains_hz;
static ticks_t last;
static int16_t skew; // by how much this half-cycle is longer than the mean; a tired detector makes them long and short
static bool last_seen;
static uint8_t misses, searches;
static uint8_t crossings;    // in a row, while searching
static int32_t span, uneven; // their intervals added up, and added and subtracted in turn

void mains_forget(void) {
    mains_hz = searches = crossings = 0;
    last = timer_now();
}

static ticks_t mean_half_cycle(void) { return mains_hz == 50 ? US(10000) : US(8333); }

ticks_t mains_half_cycle(void) { return mains_hz ? mean_half_cycle() + skew : US(SHORTEST_US); }

bool mains_missing(void) { return searches == SEARCHES_TO_FAULT; }

static void search(bool crossed, ticks_t interval) {
    if (searches < SEARCHES_TO_FAULT) searches++;
    if (!crossed || !crossings) span = uneven = 0;
    else span += interval, uneven = -uneven - interval;
    crossings = crossed ? crossings + 1 : 0;
    if (crossings <= CROSSINGS_TO_LOCK) return;
    ticks_t mean = span / CROSSINGS_TO_LOCK;
    skew = uneven / CROSSINGS_TO_LOCK;
    if (mean - abs(skew) >= US(SHORTEST_US)) {
        if (mean > US(8100) && mean < US(8600)) mains_hz = 60;
        if (mean > US(9700) && mean < US(10300)) mains_hz = 50;
    }
    if (mains_hz) searches = 0;
    crossings = misses = 0;
}

// Single misses are ridden out. They count for more than hits, so losing every other crossing is a fault too.
static void follow(bool crossed, ticks_t interval) {
    if (crossed && last_seen) skew += (int16_t)(interval - mains_half_cycle()) / 8;
    skew = -skew;
    if (!crossed) misses += 4;
    else if (misses) misses--;
    if (misses < 4 * MISSES_TO_UNLOCK && mean_half_cycle() - abs(skew) >= US(SHORTEST_US)) return;
    mains_hz = 0;
    searches = SEARCHES_TO_FAULT;
}

ticks_t mains_await_crossing(void) {
    ticks_t deadline = last + (mains_hz ? mains_half_cycle() + US(LATE_US) : US(SEARCH_US));
    bool crossed;
    while (!(crossed = mpu_zero_crossed()) && timer_left(deadline) > 0) timer_nap(timer_now() + US(POLL_US));
    ticks_t now = timer_now();
    if (mains_hz && !crossed) now = last + mains_half_cycle();
    if (mains_hz) follow(crossed, now - last);
    else search(crossed, now - last);
    last_seen = crossed;
    return last = now;
}
