// A Bally sound board. Its processor reads the lines at times of its own after the strobe rises, and nobody knows
// exactly when, so a number is heard only if it is steady from the start to the end of each window.
#include "model.h"

static const struct {
    uint8_t count;
    uint16_t us[4];
} LOOKS[] = {[SOUNDS_PLUS] = {2, {30, 180}}, [SQUAWK_AND_TALK] = {4, {30, 138, 180, 283}}};

static unsigned heard(const sound_board_t *board, int kind) {
    const uint8_t *seen = board->seen;
    if (board->looks < LOOKS[kind].count) return GARBLED;
    if (kind == SOUNDS_PLUS) return seen[0] == seen[1] ? seen[0] : GARBLED;
    return ((seen[0] ^ seen[1]) | (seen[2] ^ seen[3])) & 0x0F ? GARBLED : (seen[0] & 0x0F) | (seen[2] & 0x0F) << 4;
}

void bally_sound_lines(bench_t *bench, bool strobe, uint8_t lines, cycles_t now) {
    sound_board_t *board = &bench->mpu.sound_board;
    int kind = bench->shared.bally_sound;
    if (!kind) return;
    if (bench->shared.is_sounding) {
        while (board->looks < LOOKS[kind].count && now > board->strobed_at + US(LOOKS[kind].us[board->looks]))
            board->seen[board->looks++] = board->lines;
        if (!strobe) record(bench, board->strobed_at, LOG_BALLY_SOUND, heard(board, kind));
    } else if (strobe) {
        *board = (sound_board_t){.strobed_at = now};
        bench->frame_ended = true; // so that a test can strike in mid-sound
    }
    bench->shared.is_sounding = strobe;
    board->lines = lines;
}
