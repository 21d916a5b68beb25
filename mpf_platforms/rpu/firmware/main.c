// Start-up, the watchdog, and the choice between this firmware and the original ROM.
#include <avr/interrupt.h>
#include <avr/wdt.h>
#include <util/delay.h>

#include "bus.h"
#include "link.h"
#include "mpu.h"
#include "protocol.h"
#include "revision.h"
#include "schedule.h"
#include "sound.h"
#include "wiring.h"

#define SELECTOR_SETTLE_MS 3
#define BOOT_SETTLE_MS 1000
#define START_BUTTON 0x20 // on strobe 0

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

static void await_mpu(void) {
    while (!mpu_start()) {
        link_set_state(STATE_NO_MPU);
        idle();
    }
}

static bool start_button_held(void) {
    for (uint16_t began = timer_ms(); (uint16_t)(timer_ms() - began) < BOOT_SETTLE_MS;) idle();
    uint8_t unstrobed = schedule_read_returns(0); // a sixth strobe that nobody has declared yet is high
    return schedule_read_returns(1) & ~unstrobed & START_BUTTON && mpu_answers();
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
        schedule_run();
        if (link_open) link_set_state(STATE_STARTING);
        wdt_reset();
        wiring_set(link_wiring);
        if (mpu_answers()) mpu_park_lamps();
        else await_mpu();
    }
}
