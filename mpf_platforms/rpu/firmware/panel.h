// Lamps and displays: what they should show, and its refresh.
#pragma once
#include <stdint.h>

#include "protocol.h"

#define LAMP_BYTES (LAMP_COUNT / 4)
#define AUX_LAMP_BYTES (AUX_LAMP_COUNT / 4)
#define DISPLAY_BYTES 4 // the millions and the display's number, then six digits

void panel_clear(void);
void panel_set_lamps(const uint8_t levels[LAMP_BYTES]);
void panel_set_aux_lamps(const uint8_t levels[AUX_LAMP_BYTES]);
void panel_set_display(const uint8_t digits[DISPLAY_BYTES]);
void panel_gate_lamps(void);
void panel_next_digit(void);
