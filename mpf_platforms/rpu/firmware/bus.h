// The MPU's bus. All that differs between board revisions is behind these functions.
#pragma once
#include <stdbool.h>
#include <stdint.h>

extern bool bus_taken;
extern bool bus_stalled; // a cycle gave up waiting for the clock; bus_find_clock() clears it

bool bus_selector_wants_us(void);
void bus_take_over(void);
void bus_hand_back(void);
void bus_find_clock(void);
void bus_lose_clock(void); // nobody answered: leave the clock line free for an MPU that powers up later
void bus_write(uint8_t address, uint8_t value);
uint8_t bus_read(uint8_t address);
