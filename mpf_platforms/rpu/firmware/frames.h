// The USB port: COBS frames that end in a CRC-16.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "protocol.h"

#define FRAME_HEADER_BYTES 3

extern uint8_t frame_received[FRAME_HEADER_BYTES + MAX_COMMAND_BYTES + 2];

void frames_start(void);
bool frames_waiting(void);
uint8_t frames_receive(void); // decodes a few bytes; returns the length of a good frame if they complete one

bool frames_can_send(void);
void frames_begin(void);
void frames_put(uint8_t byte);
void frames_send(void);
