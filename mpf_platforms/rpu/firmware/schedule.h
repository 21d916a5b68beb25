// What is done in each mains half-cycle, and when. All bus work happens here, one job at a time.
#pragma once
#include <stdint.h>

void schedule_run(void); // returns when the MPU stops answering, or the host has declared other wiring
uint8_t schedule_read_returns(uint16_t strobes); // for use while it is not running
