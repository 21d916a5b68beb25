#include "sound_board.h"

#include "bus.h"
#include "mpu.h"
#include "wiring.h"

#define WRITES_A_STEP 16
#define BALLY 0 // in place of an address
#define BALLY_QUEUE 8

static struct {
    uint8_t address, value;
} queue[SOUND_BOARD_QUEUE];
static uint8_t first, length, stop_sound;
static bool has_stop_sound;

static void drop_first(void) { first = (first + 1) % SOUND_BOARD_QUEUE, length--; }

// The oldest gives way, since the newest may be the one that stops the sound.
static void add(uint8_t address, uint8_t value, uint8_t room) {
    if (length >= room) drop_first();
    uint8_t last = (first + length++) % SOUND_BOARD_QUEUE;
    queue[last].address = address, queue[last].value = value;
}

void sound_board_write(uint8_t address, uint8_t value) { add(address, value, SOUND_BOARD_QUEUE); }

void sound_board_play(uint8_t number) { add(BALLY, number, BALLY_QUEUE); }

void sound_board_set_stop_sound(uint8_t number) { stop_sound = number, has_stop_sound = true; }

void sound_board_step(void) {
    if (length && queue[first].address == BALLY) {
        if (!(wiring & WIRING_BALLY_SOUND) || mpu_play_bally_sound(queue[first].value)) drop_first();
        return;
    }
    for (uint8_t count = 0; count < WRITES_A_STEP && length && mpu_answers(); count++, drop_first())
        bus_write_sound(queue[first].address, queue[first].value);
}

void sound_board_cut(void) {
    length = 0;
    if (wiring & WIRING_STERN_SOUND) mpu_silence_stern_board();
}

void sound_board_stop(void) {
    if (has_stop_sound) sound_board_play(stop_sound);
    has_stop_sound = false;
}
