// The coil port: the pulse queue, the limits that protect each coil, and the continuous outputs.
#pragma once
#include <stdbool.h>
#include <stdint.h>

void coils_pulse(uint8_t coil, uint8_t ms);
void coils_chime(uint8_t coil, uint8_t ms); // gives way to any other pulse, and is dropped rather than be late
void coils_cancel(uint8_t coil);
void coils_set_outputs(uint8_t energised); // port bits 4-7

// An autofire pulse goes first. It is cut short if its switch opens before coils_confirm().
void coils_autofire(uint8_t coil, uint8_t ms, uint8_t trigger);
bool coils_autofiring(uint8_t coil);
bool coils_confirm(uint8_t trigger); // false if that switch has no pulse waiting for it

void coils_step(void);  // once a half-cycle
void coils_hurry(void); // starts a new autofire pulse without waiting for the step
void coils_drop_all(void);
