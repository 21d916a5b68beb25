// The session with the host. Outside one, everything is off and the board only sends beacons.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "timer.h"

extern bool link_open;
extern uint8_t link_wiring; // as the host wants it. main.c takes it up between two half-cycles

void link_start(void);
void link_set_state(uint8_t state); // any state but STATE_READY ends the session
void link_watch(void);              // enforces the timeouts; call it every half-cycle
bool link_send_if_due(void);
void link_serve_until(ticks_t deadline);
