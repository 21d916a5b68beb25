// The commands in a frame from the host.
#pragma once
#include <stdbool.h>
#include <stdint.h>

bool commands_valid(const uint8_t *command, const uint8_t *end);
void commands_run(const uint8_t *command, const uint8_t *end);
