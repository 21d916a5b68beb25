#include "wiring.h"

#define KNOWN (WIRING_SEVEN_DIGITS | WIRING_AUX_LAMPS | WIRING_SIXTH_STROBE | WIRING_STERN_SOUND | WIRING_BALLY_SOUND)

uint8_t wiring __attribute__((section(".noinit")));
static uint32_t seal __attribute__((section(".noinit")));

static uint32_t seal_of(uint8_t value) { return 0x4C1F70FFul ^ value; }

static bool several(uint8_t bits) { return bits & (bits - 1); }

void wiring_recall(void) {
    if (seal != seal_of(wiring)) wiring_set(0);
}

bool wiring_possible(uint8_t wanted) {
    return !(wanted & ~KNOWN) && !several(wanted & WIRING_SIXTH_STROBE) &&
           !several(wanted & (WIRING_STERN_SOUND | WIRING_BALLY_SOUND)) &&
           !several(wanted & (WIRING_SEVEN_DIGITS | WIRING_SOUNDS_PLUS));
}

void wiring_set(uint8_t wanted) { wiring = wanted, seal = seal_of(wanted); }
