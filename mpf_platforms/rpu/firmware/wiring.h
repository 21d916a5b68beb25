// What the host has said that this machine has. It is kept for as long as the Arduino has power, through any restart,
// since a sixth strobe must rest low even while there is no session.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "protocol.h"

#define WIRING_SIXTH_STROBE (WIRING_STROBE_C4 | WIRING_STROBE_C7)
#define WIRING_BALLY_SOUND (WIRING_SOUNDS_PLUS | WIRING_SQUAWK_AND_TALK)

extern uint8_t wiring;

void wiring_recall(void); // makes it 0 unless it has outlasted the restart whole
bool wiring_possible(uint8_t wanted);
void wiring_set(uint8_t wanted);
