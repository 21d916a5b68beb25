// Autofire rules: which switch fires which coil, and when it may not.
#pragma once
#include <stdint.h>

extern uint8_t rules_strobes; // a bit for each strobe on which a switch has a rule

void rules_set(uint8_t number, uint8_t coil_and_flags, uint8_t ms); // 0 ms removes the rule
void rules_clear(void);
void rules_switch_touched(uint8_t number); // its first closed sample
void rules_switch_closed(uint8_t number);  // its debounced closure
void rules_step(void);                     // once a half-cycle
