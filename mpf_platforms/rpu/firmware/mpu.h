// What the MPU's two PIAs are wired to.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define COILS_OFF 0xFF

bool mpu_start(void); // switches everything off first; false if the PIAs do not answer
bool mpu_answers(void);
void mpu_set_coil_port(uint8_t value);
void mpu_set_strobes(uint8_t strobes);
uint8_t mpu_read_returns(void); // also forgets a zero crossing
bool mpu_zero_crossed(void);
bool mpu_self_test_pressed(void);
void mpu_gate_lamps(uint8_t address, uint8_t lit);
void mpu_park_lamps(void);
void mpu_show_digit(uint8_t position, const uint8_t codes[]);
void mpu_blank_displays(void);
