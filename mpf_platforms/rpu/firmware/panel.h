// Lamps and displays: what they should show, and its refresh.
#pragma once
#include <stdint.h>

#include "protocol.h"

#define LAMP_BYTES (LAMP_COUNT / 4)
#define DISPLAY_BYTES (DIGIT_COUNT / 2)

void panel_clear(void);
void panel_set_lamps(const uint8_t levels[LAMP_BYTES]);
void panel_set_display(uint8_t display, const uint8_t digits[DISPLAY_BYTES]);
void panel_gate_lamps(void);
void panel_next_digit(void);
