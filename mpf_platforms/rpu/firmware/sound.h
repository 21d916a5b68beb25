// Passes bytes on to the WAV Trigger. Does nothing on rev 3, whose other UARTs' pins are bus lines.
#pragma once
#include <stdint.h>

void sound_start(void);
void sound_send(const uint8_t *bytes, uint8_t count); // all of them or none
void sound_stop_all(void);
