#include "panel.h"

#include <string.h>

#include "mpu.h"
#include "wiring.h"

#define BLANK 15

// One byte an address: the low bits of its four lamps' levels, then the high bits.
static uint8_t lamps[LAMP_BYTES + AUX_LAMP_BYTES];
static uint8_t codes[DIGIT_COUNT][DISPLAY_COUNT];

void panel_clear(void) {
    memset(lamps, LEVEL_OFF, sizeof lamps);
    memset(codes, BLANK, sizeof codes);
}

void panel_set_lamps(const uint8_t levels[LAMP_BYTES]) { memcpy(lamps, levels, LAMP_BYTES); }

void panel_set_aux_lamps(const uint8_t levels[AUX_LAMP_BYTES]) { memcpy(lamps + LAMP_BYTES, levels, AUX_LAMP_BYTES); }

void panel_set_display(const uint8_t digits[DISPLAY_BYTES]) {
    uint8_t display = digits[0] & 0x0F;
    codes[0][display] = digits[0] >> 4;
    for (uint8_t pair = 1; pair < DISPLAY_BYTES; pair++) {
        codes[2 * pair - 1][display] = digits[pair] >> 4;
        codes[2 * pair][display] = digits[pair] & 0x0F;
    }
}

void panel_gate_lamps(void) {
    static uint8_t phase;
    if (++phase == 6) phase = 0;
    uint8_t thirds = phase == 0 || phase == 3 ? 0x0F : 0;
    uint8_t halves = phase & 1 ? 0x0F : 0;
    uint8_t count = wiring & WIRING_AUX_LAMPS ? sizeof lamps : LAMP_BYTES;
    for (uint8_t address = 0; address < count; address++) {
        uint8_t low = lamps[address] & 0x0F, high = lamps[address] >> 4;
        uint8_t lit = (low & high) | (low & thirds) | (high & halves);
        if (address < LAMP_BYTES) mpu_gate_lamps(address, lit);
        else mpu_gate_aux_lamps(address - LAMP_BYTES, lit);
    }
    mpu_park_lamps();
}

void panel_next_digit(void) {
    static uint8_t position;
    if (++position == DIGIT_COUNT) position = wiring & WIRING_SEVEN_DIGITS ? 0 : 1;
    mpu_show_digit(position, codes[position]);
}
