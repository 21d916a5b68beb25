#include "schedule.h"

#include <avr/wdt.h>

#include "bus.h"
#include "coils.h"
#include "link.h"
#include "mains.h"
#include "mpu.h"
#include "panel.h"
#include "rules.h"
#include "sound_board.h"
#include "switches.h"
#include "wiring.h"

// Times after the zero crossing, inside the windows that firmware on real machines is known to use.
#define SCAN_AT_US 100
#define COILS_AT_US 1520
#define FIRST_DIGIT_AT_US 1700
#define DIGIT_SLACK_US 250

#define STROBE_GAP_US 70
#define STROBE_JOB_US 310
#define DIGIT_JOB_US 250
#define MAINS_GUARD_US 800 // how early a crossing may come
#define EXTRA_SCANS_GUARD_US 500

static ticks_t strobes_free_at;
static bool dips_read, must_blank;
static ticks_t blank_at;

static void release_strobes(void) { strobes_free_at = timer_now() + US(STROBE_GAP_US); }

static inline __attribute__((always_inline)) void serve_until(ticks_t deadline) {
    if (must_blank && (int16_t)(deadline - blank_at) > 0) {
        link_serve_until(blank_at);
        mpu_blank_displays();
        must_blank = false;
    }
    link_serve_until(deadline);
}

static uint8_t read_returns(uint16_t strobes) {
    serve_until(strobes_free_at);
    mpu_set_strobes(strobes);
    serve_until(timer_now() + US(STROBE_SETTLE_US));
    uint8_t returns = mpu_read_returns();
    mpu_set_strobes(0);
    release_strobes();
    return returns;
}

static void scan_strobe(uint8_t strobe) {
    uint8_t returns = read_returns(strobe == STROBE_COUNT - 1 ? SIXTH_STROBE : 1 << strobe);
    if (mpu_answers()) switches_sample(strobe, returns);
    if (switches_extra_scans) coils_hurry();
}

// Those with pops and slings go last, just before the coils.
static void scan_every_strobe(void) {
    uint8_t firing = rules_strobes;
    for (uint8_t pass = 0, due = ~firing; pass < 2; pass++, due = firing) {
        for (uint8_t strobe = 0; strobe < switches_strobes(); strobe++, due >>= 1)
            if (due & 1) scan_strobe(switches_extra_scans ? switches_next_strobe() : strobe);
    }
}

static void scan_or_serve_until(ticks_t deadline, int16_t may_overrun) {
    while (switches_extra_scans && timer_left(deadline) > US(STROBE_JOB_US) - may_overrun)
        scan_strobe(switches_next_strobe());
    link_serve_until(deadline);
}

static void show_next_digit(void) {
    wdt_reset();
    must_blank = false;
    if (link_open) panel_next_digit();
    release_strobes();
}

// The last bank goes first: it gates lamps 0-3, and so soon after the crossing they cannot light.
static void read_dips(void) {
    release_strobes();
    switches_dips[3] = read_returns(LAST_DIP_STROBE);
    for (uint8_t bank = 0; bank < 3; bank++) switches_dips[bank] = read_returns(0x20 << bank);
    dips_read = true;
}

typedef struct {
    ticks_t first_at, apart;
} digit_times_t;

// Of the three steps that follow the coils. Each of six digits keeps its own place in the half-cycle. Seven take a
// fourth step, at the crossing, and pass through every place, so each must be lit equally long or they would shimmer.
static digit_times_t digit_times(ticks_t start, ticks_t work_time) {
    ticks_t half_cycle = mains_half_cycle();
    ticks_t first = US(FIRST_DIGIT_AT_US) + (wiring & WIRING_SIXTH_STROBE ? US(STROBE_JOB_US) : 0);
    if (wiring & WIRING_SEVEN_DIGITS) {
        first += US(DIGIT_JOB_US + 2 * STROBE_GAP_US);
        if (first < half_cycle / 4) first = half_cycle / 4;
        return (digit_times_t){start + first, (half_cycle - first) / 3};
    }
    ticks_t room = (work_time - first - US(DIGIT_JOB_US)) / 2;
    return (digit_times_t){start + first, half_cycle / 3 < room ? half_cycle / 3 : room};
}

static void run_half_cycle(void) {
    ticks_t start = mains_await_crossing();
    bool has_seven_digits = wiring & WIRING_SEVEN_DIGITS;
    strobes_free_at = switches_extra_scans ? start : start + US(SCAN_AT_US);
    if (has_seven_digits) show_next_digit();
    ticks_t work_time = mains_half_cycle() - (switches_extra_scans ? US(EXTRA_SCANS_GUARD_US) : US(MAINS_GUARD_US));
    digit_times_t digits = digit_times(start, work_time);
    must_blank = has_seven_digits, blank_at = start + digits.apart; // the scan may outlast a step
    wdt_reset();
    uint8_t state = mains_hz ? STATE_READY : mains_missing() ? STATE_NO_ZERO_CROSS : STATE_STARTING;
    if (state != STATE_STARTING && !dips_read) read_dips();
    link_set_state(state);
    link_watch();
    rules_step();

    scan_every_strobe();
    link_serve_until(start + US(COILS_AT_US));
    coils_step();
    if (has_seven_digits) serve_until(digits.first_at);
    show_next_digit();
    link_send_if_due(); // or news from the last strobe would wait for the lamps
    if (link_open && mpu_answers()) panel_gate_lamps();
    switches_sample_self_test(mpu_self_test_pressed());
    release_strobes();
    bus_check_clock();
    if (!link_open && !(wiring & WIRING_SIXTH_STROBE)) switches_closed[STROBE_COUNT - 1] = read_returns(0);

    int16_t slack = has_seven_digits ? 0 : US(DIGIT_SLACK_US);
    scan_or_serve_until(digits.first_at + digits.apart, slack);
    show_next_digit();
    sound_board_step();
    scan_or_serve_until(digits.first_at + 2 * digits.apart, slack);
    show_next_digit();

    // Reading the returns wipes the zero-cross flag: do it once more to be rid of noise, and then keep off.
    scan_or_serve_until(start + work_time, 0);
    mpu_read_returns();
}

void schedule_run(void) {
    switches_start();
    mains_forget();
    dips_read = false;
    while (mpu_answers() && link_wiring == wiring) run_half_cycle();
}

uint8_t schedule_read_returns(uint16_t strobes) {
    release_strobes();
    return read_returns(strobes);
}
