#include "panel.h"

#include <string.h>

#include "mpu.h"

#define BLANK 15

// One byte an address: the low bits of its four lamps' levels, then the high bits.
static uint8_t lamps[LAMP_BYTES];
static uint8_t codes[DIGIT_COUNT][DISPLAY_COUNT];

void panel_clear(void) {
    memset(lamps, LEVEL_OFF, sizeof lamps);
    memset(codes, BLANK, sizeof codes);
}

void panel_set_lamps(const uint8_t levels[LAMP_BYTES]) { memcpy(lamps, levels, sizeof lamps); }

void panel_set_display(uint8_t display, const uint8_t digits[DISPLAY_BYTES]) {
    for (uint8_t pair = 0; pair < DISPLAY_BYTES; pair++) {
        codes[2 * pair][display] = digits[pair] >> 4;
        codes[2 * pair + 1][display] = digits[pair] & 0x0F;
    }
}

void panel_gate_lamps(void) {
    static uint8_t phase;
    if (++phase == 6) phase = 0;
    uint8_t thirds = phase == 0 || phase == 3 ? 0x0F : 0;
    uint8_t halves = phase & 1 ? 0x0F : 0;
    for (uint8_t address = 0; address < LAMP_BYTES; address++) {
        uint8_t low = lamps[address] & 0x0F, high = lamps[address] >> 4;
        mpu_gate_lamps(address, (low & high) | (low & thirds) | (high & halves));
    }
    mpu_park_lamps();
}

void panel_next_digit(void) {
    static uint8_t position;
    if (++position == DIGIT_COUNT) position = 0;
    mpu_show_digit(position, codes[position]);
}
