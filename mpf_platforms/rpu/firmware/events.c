#include "events.h"

#include "timer.h"

event_t events[256];
uint8_t events_first, events_next;
bool events_recording;

void events_restart(uint8_t number) {
    events_first = events_next = number;
    events_recording = true;
}

void events_add(uint8_t code) {
    if (events_count() == EVENTS_CAPACITY) events_recording = false;
    if (events_recording) events[events_next++] = (event_t){code, timer_ms()};
}

bool events_acknowledge(uint8_t wanted) {
    if ((uint8_t)(wanted - events_first) > events_count()) return false;
    events_first = wanted;
    return true;
}
