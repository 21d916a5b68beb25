// What the MPU's two PIAs are wired to.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define COILS_OFF 0xFF

// Strobes are U10 A's bits, and these two.
#define SIXTH_STROBE 0x100
#define LAST_DIP_STROBE 0x200

extern bool mpu_was_reset; // mpu_start() found PIAs that no program had set up since their power came on

bool mpu_start(void); // switches everything off first; false if the PIAs do not answer
void mpu_reset(void); // leaves the PIAs as their reset line does
bool mpu_answers(void);
bool mpu_has_served(void); // whether mpu_mark_served() has been called since the machine was switched on
void mpu_mark_served(void);
void mpu_set_coil_port(uint8_t value); // leaves a sixth strobe as it is
void mpu_set_strobes(uint16_t strobes);
uint8_t mpu_read_returns(void); // also forgets a zero crossing
bool mpu_zero_crossed(void);
bool mpu_self_test_pressed(void);
void mpu_gate_lamps(uint8_t address, uint8_t lit);
void mpu_gate_aux_lamps(uint8_t address, uint8_t lit); // begin with address 0, which parks the main board
void mpu_park_lamps(void);
void mpu_show_digit(uint8_t position, const uint8_t codes[]); // 0 is millions
void mpu_blank_displays(void);
void mpu_silence_stern_board(void);
bool mpu_play_bally_sound(uint8_t number); // false, with nothing done, while a coil is on
