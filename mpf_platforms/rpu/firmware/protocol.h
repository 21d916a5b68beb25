// Every number that both ends of the wire must agree on. protocol.py reads this file, so keep each a plain
// `#define NAME number`. docs/rpu-wire.md describes the frames.
#pragma once

#define PROTOCOL_VERSION 3
#define BAUD_RATE 500000
#define SOUND_BAUD_RATE 57600
#define CRC_SEED 0xFFFF
#define MAX_COMMAND_BYTES 96
#define MAX_REPORT_EVENTS 16

#define SWITCH_COUNT 48 // with a sixth strobe
#define SELF_TEST_SWITCH 48
#define DIP_COUNT 32
#define COIL_COUNT 15
#define LAMP_COUNT 60
#define AUX_LAMP_COUNT 28
#define DISPLAY_COUNT 5
#define DIGIT_COUNT 7 // with millions

// What the machine has on the lines that have a second job.
#define WIRING_SEVEN_DIGITS 0x01
#define WIRING_AUX_LAMPS 0x02
#define WIRING_STERN_SOUND 0x04
#define WIRING_SOUNDS_PLUS 0x08
#define WIRING_STROBE_C4 0x10 // this and WIRING_STROBE_C7 are the coil port's own bits
#define WIRING_SQUAWK_AND_TALK 0x20
#define WIRING_STROBE_C7 0x80

#define MAX_PULSE_MS 100
#define LINK_TIMEOUT_MS 220
#define HEARTBEAT_MS 50
#define IDLE_FRAME_MS 50
#define RETRY_MS 15
#define RESUME_MS 5000
#define SOUND_BUFFER_BYTES 255
#define CHIME_PATIENCE_MS 60
#define SOUND_BOARD_QUEUE 64

#define FRAME_BEACON 0xB5
#define FRAME_REPORT 0xE6

#define STATE_STARTING 0
#define STATE_NO_MPU 1
#define STATE_NO_ZERO_CROSS 2
#define STATE_ORIGINAL_ROM 3
#define STATE_READY 4

#define COMMAND_OPEN 1
#define COMMAND_CLOSE 2
#define COMMAND_PULSE 3
#define COMMAND_CANCEL 4
#define COMMAND_OUTPUTS 5
#define COMMAND_RULE 6
#define COMMAND_LAMPS 7
#define COMMAND_DISPLAY 8
#define COMMAND_SOUND 9
#define COMMAND_QUICK 10
#define COMMAND_WIRING 11
#define COMMAND_AUX_LAMPS 12
#define COMMAND_CHIME 13
#define COMMAND_STERN_WRITE 14
#define COMMAND_BALLY_SOUND 15
#define COMMAND_BALLY_STOP_SOUND 16

#define OPEN_RESUME 0x01
#define OPEN_EXTRA_SCANS 0x02
#define RULE_DEBOUNCED 0x80

#define LEVEL_OFF 0
#define LEVEL_THIRD 1
#define LEVEL_HALF 2
#define LEVEL_FULL 3

// An event is one of these plus the number of a switch or coil.
#define EVENT_OPENED 0x00
#define EVENT_CLOSED 0x40
#define EVENT_CHATTERING 0x80
#define EVENT_REFUSED 0xC0
#define EVENT_NUMBER_MASK 0x3F
