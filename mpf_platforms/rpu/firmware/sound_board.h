// The machine's own sound board. What it is to be told waits here for its place in the half-cycle.
#pragma once
#include <stdint.h>

void sound_board_write(uint8_t address, uint8_t value); // Stern's
void sound_board_play(uint8_t number);                  // Bally's
void sound_board_set_stop_sound(uint8_t number);
void sound_board_step(void); // once a half-cycle
void sound_board_cut(void);  // drops what waits, and silences a Stern board, whose tones never end by themselves
void sound_board_stop(void); // plays a Bally board's stop sound, if it has been given one
