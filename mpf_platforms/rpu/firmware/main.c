// Start-up, and the schedule of each mains half-cycle. All bus work happens here, one job at a time.
#include <avr/interrupt.h>
#include <avr/wdt.h>
#include <util/delay.h>

#include "bus.h"
#include "coils.h"
#include "link.h"
#include "mains.h"
#include "mpu.h"
#include "panel.h"
#include "protocol.h"
#include "revision.h"
#include "rules.h"
#include "sound.h"
#include "switches.h"

// Times after the zero crossing, inside the windows that firmware on real machines is known to use.
#define SCAN_AT_US 100
#define COILS_AT_US 1520
#define FIRST_DIGIT_AT_US 1700
#define DIGIT_SLACK_US 250
#define DIGITS_A_HALF_CYCLE 3

#define STROBE_GAP_US 70
#define STROBE_JOB_US 310
#define DIGIT_JOB_US 250
#define MAINS_GUARD_US 800 // how early a crossing may come
#define EXTRA_SCANS_GUARD_US 500
#define SELECTOR_SETTLE_MS 3
#define BOOT_SETTLE_MS 1000
#define START_BUTTON 0x20 // on strobe 0

static ticks_t strobes_free_at;

// After a watchdog reset the watchdog is still running, and would fire again before main().
__attribute__((naked, used, section(".init3"))) static void stop_watchdog(void) {
    MCUSR = 0;
    wdt_disable();
}

// After 16 ms it interrupts. It resets the chip only if even the interrupt cannot run.
static void start_watchdog(void) {
    wdt_enable(WDTO_15MS);
    WDTCSR |= _BV(WDIE);
}

// Restarts by a jump, since a reset would float the bus and some bootloaders never come back from it.
ISR(WDT_vect, ISR_NAKED) {
    __asm__ volatile("clr __zero_reg__");
    SP = RAMEND;
    if (bus_taken) mpu_start();
    __asm__ volatile("jmp 0");
}

static void idle(void) {
    wdt_reset();
    link_watch();
    link_serve_until(timer_now() + US(5000));
    wdt_reset();
}

static void release_strobes(void) { strobes_free_at = timer_now() + US(STROBE_GAP_US); }

static uint8_t read_strobe(uint8_t strobe) {
    link_serve_until(strobes_free_at);
    mpu_set_strobes(1 << strobe);
    link_serve_until(timer_now() + US(STROBE_SETTLE_US));
    uint8_t returns = mpu_read_returns();
    mpu_set_strobes(0);
    release_strobes();
    return returns;
}

static void scan_next_strobe(void) {
    uint8_t strobe = switches_next_strobe();
    uint8_t returns = read_strobe(strobe);
    if (mpu_answers()) switches_sample(strobe, returns);
    if (switches_extra_scans) coils_hurry();
}

static void scan_or_serve_until(ticks_t deadline, int16_t may_overrun) {
    while (switches_extra_scans && timer_left(deadline) > US(STROBE_JOB_US) - may_overrun) scan_next_strobe();
    link_serve_until(deadline);
}

static void show_next_digit(void) {
    wdt_reset();
    if (link_open) panel_next_digit();
    release_strobes();
}

static void run_half_cycle(void) {
    ticks_t start = mains_await_crossing();
    wdt_reset();
    link_set_state(mains_hz ? STATE_READY : mains_missing() ? STATE_NO_ZERO_CROSS : STATE_STARTING);
    link_watch();
    rules_step();

    strobes_free_at = switches_extra_scans ? start : start + US(SCAN_AT_US);
    for (uint8_t strobe = 0; strobe < STROBE_COUNT; strobe++) scan_next_strobe();
    link_serve_until(start + US(COILS_AT_US));
    coils_step();
    show_next_digit();
    if (link_open && mpu_answers()) panel_gate_lamps();
    switches_sample_self_test(mpu_self_test_pressed());
    release_strobes();
    bus_check_clock();

    ticks_t work_time = mains_half_cycle() - (switches_extra_scans ? US(EXTRA_SCANS_GUARD_US) : US(MAINS_GUARD_US));
    ticks_t digit_at = start + US(FIRST_DIGIT_AT_US), digit_time = mains_half_cycle() / DIGITS_A_HALF_CYCLE;
    ticks_t room = (work_time - US(FIRST_DIGIT_AT_US + DIGIT_JOB_US)) / (DIGITS_A_HALF_CYCLE - 1);
    if (digit_time > room) digit_time = room;
    for (uint8_t digit = 1; digit < DIGITS_A_HALF_CYCLE; digit++) {
        scan_or_serve_until(digit_at += digit_time, US(DIGIT_SLACK_US));
        show_next_digit();
    }

    // Reading the returns wipes the zero-cross flag: do it once more to be rid of noise, and then keep off.
    scan_or_serve_until(start + work_time, 0);
    mpu_read_returns();
}

static void await_mpu(void) {
    while (!mpu_start()) {
        link_set_state(STATE_NO_MPU);
        idle();
    }
}

static bool start_button_held(void) {
    for (uint16_t began = timer_ms(); (uint16_t)(timer_ms() - began) < BOOT_SETTLE_MS;) idle();
    release_strobes();
    return read_strobe(0) & START_BUTTON && mpu_answers();
}

static bool rom_is_chosen(void) {
    _delay_ms(SELECTOR_SETTLE_MS);
    bool selected = !bus_selector_wants_us();
    // These boards cannot reset the CPU. A ROM that was running goes on where it was, and needs its PIAs as they were.
    if (RPU_REV == 3 || (RPU_REV == 4 && selected)) return selected;
    await_mpu(); // a coil that was on at the reset goes off here
    link_set_state(STATE_STARTING);
    // The button counts only at power-up. A player may be holding it when the Arduino restarts in mid-game.
    if (!selected && !(mpu_was_reset && start_button_held())) return false;
    mpu_reset();
    return true;
}

int main(void) {
    bus_start();
    timer_start();
    link_start();
    start_watchdog();
    sei();
    if (rom_is_chosen()) {
        bus_hand_back();
        link_set_state(STATE_ORIGINAL_ROM);
        for (;;) idle();
    }
    await_mpu();
    sound_start(); // only now: on a board of another revision its pins would be bus lines
    sound_stop_all();
    for (;;) {
        switches_start();
        mains_forget();
        while (mpu_answers()) run_half_cycle();
        if (link_open) link_set_state(STATE_STARTING);
        wdt_reset();
        await_mpu();
    }
}
