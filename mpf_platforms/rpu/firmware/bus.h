// The MPU's bus. All that differs between board revisions is behind these functions.
#pragma once
#include <stdbool.h>
#include <stdint.h>

extern bool bus_taken;
extern bool bus_stalled; // a cycle gave up waiting for the clock; bus_take_over() clears it

static inline bool bus_is_sound_board(uint8_t address) { return (address & 0xF8) == 0xA0 || address == 0xC0; }

void bus_start(void);
bool bus_selector_wants_us(void);
bool bus_take_over(void);   // halts the CPU; false, with the bus left alone, unless this is a live board of our revision
void bus_give_up(void);     // nobody answered
void bus_check_clock(void); // stalls the bus if the MPU turns out to have a clock after all
void bus_hand_back(void);
void bus_write(uint8_t address, uint8_t value);
void bus_write_sound(uint8_t address, uint8_t value);
uint8_t bus_read(uint8_t address);
