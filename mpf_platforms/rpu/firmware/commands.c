#include "commands.h"

#include "bus.h"
#include "coils.h"
#include "panel.h"
#include "protocol.h"
#include "rules.h"
#include "sound.h"
#include "sound_board.h"
#include "switches.h"
#include "wiring.h"

// 0 for an unknown command, or one that names something the machine does not have.
static uint8_t size_of(const uint8_t *command) {
    switch (command[0]) {
    case COMMAND_OPEN:
    case COMMAND_OUTPUTS: return 2;
    case COMMAND_CHIME:
    case COMMAND_PULSE: return command[1] < COIL_COUNT && command[2] ? 3 : 0;
    case COMMAND_CANCEL: return command[1] < COIL_COUNT ? 2 : 0;
    case COMMAND_RULE: return command[1] < switches_count() && (command[2] & ~RULE_DEBOUNCED) < COIL_COUNT ? 4 : 0;
    case COMMAND_QUICK: return command[1] < switches_count() ? 2 : 0;
    case COMMAND_LAMPS: return 1 + LAMP_BYTES;
    case COMMAND_AUX_LAMPS: return wiring & WIRING_AUX_LAMPS ? 1 + AUX_LAMP_BYTES : 0;
    case COMMAND_DISPLAY: return (command[1] & 0x0F) < DISPLAY_COUNT ? 1 + DISPLAY_BYTES : 0;
    case COMMAND_STERN_WRITE: return wiring & WIRING_STERN_SOUND && bus_is_sound_board(command[1]) ? 3 : 0;
    case COMMAND_BALLY_SOUND:
    case COMMAND_BALLY_STOP_SOUND:
        return wiring & WIRING_SQUAWK_AND_TALK || (wiring & WIRING_SOUNDS_PLUS && command[1] < 32) ? 2 : 0;
    case COMMAND_SOUND: return command[1] < MAX_COMMAND_BYTES ? 2 + command[1] : 0;
    default: return 0;
    }
}

bool commands_valid(const uint8_t *command, const uint8_t *end) {
    while (command < end) {
        uint8_t size = size_of(command);
        if (!size || size > end - command) return false;
        command += size;
    }
    return true;
}

void commands_run(const uint8_t *command, const uint8_t *end) {
    for (; command < end; command += size_of(command)) {
        switch (command[0]) {
        case COMMAND_PULSE: coils_pulse(command[1], command[2]); break;
        case COMMAND_CANCEL: coils_cancel(command[1]); break;
        case COMMAND_OUTPUTS: coils_set_outputs(command[1]); break;
        case COMMAND_RULE: rules_set(command[1], command[2], command[3]); break;
        case COMMAND_QUICK: switches_set_quick(command[1]); break;
        case COMMAND_LAMPS: panel_set_lamps(command + 1); break;
        case COMMAND_AUX_LAMPS: panel_set_aux_lamps(command + 1); break;
        case COMMAND_DISPLAY: panel_set_display(command + 1); break;
        case COMMAND_CHIME: coils_chime(command[1], command[2]); break;
        case COMMAND_STERN_WRITE: sound_board_write(command[1], command[2]); break;
        case COMMAND_BALLY_SOUND: sound_board_play(command[1]); break;
        case COMMAND_BALLY_STOP_SOUND: sound_board_set_stop_sound(command[1]); break;
        case COMMAND_SOUND: sound_send(command + 2, command[1]); break;
        }
    }
}
