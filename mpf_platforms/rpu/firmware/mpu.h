// What the MPU's two PIAs are wired to.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define COILS_OFF 0xFF

extern bool mpu_was_reset; // mpu_start() found PIAs that no program had set up since their power came on

bool mpu_start(void); // switches everything off first; false if the PIAs do not answer
void mpu_reset(void); // leaves the PIAs as their reset line does
bool mpu_answers(void);
bool mpu_has_served(void); // whether mpu_mark_served() has been called since the machine was switched on
void mpu_mark_served(void);
void mpu_set_coil_port(uint8_t value);
void mpu_set_strobes(uint8_t strobes);
uint8_t mpu_read_returns(void); // also forgets a zero crossing
bool mpu_zero_crossed(void);
bool mpu_self_test_pressed(void);
void mpu_gate_lamps(uint8_t address, uint8_t lit);
void mpu_park_lamps(void);
void mpu_show_digit(uint8_t position, const uint8_t codes[]);
void mpu_blank_displays(void);
