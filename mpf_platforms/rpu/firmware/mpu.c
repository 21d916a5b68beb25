#include "mpu.h"

#include <util/atomic.h>
#include <util/delay.h>

#include "bus.h"
#include "timer.h"
#include "wiring.h"

enum { U10_A = 0x88, U10_B = 0x8A, U11_A = 0x90, U11_B = 0x92, SOUND_TIMER = 0xA0 };
#define CONTROL(port) ((port) + 1)

// Control register bits. IRQ stays off; the flags are polled.
enum { RISING_EDGE = 0x02, DATA_REGISTER = 0x04, C2_LOW = 0x30, C2_HIGH = 0x38, SETTINGS = 0x3F, FLAG = 0x80 };
enum { U10_B_RUNNING = C2_LOW | DATA_REGISTER | RISING_EDGE, RUNNING = C2_LOW | DATA_REGISTER };

// A mark that outlives a reset of the Arduino, and not a loss of the MPU's power. It picks the edge of an unused input.
#define SERVED RISING_EDGE

#define PARKED 15
#define NO_COIL 0x0F
#define CREDIT_STROBE 0x01
#define MILLIONS 0x02
#define FIFTH_SOUND_LINE MILLIONS
#define CHECK_US 20 // enough for checked_control() on the slowest bus
#define WRITE_US 8  // about what each write adds to the waits of the library that these times come from
#define LATCH_US 16
#define LAMP_STEP_US 2

static bool lost;
static uint8_t served; // SERVED or 0, as U11 A's control register has it
static uint8_t coil_port, digit_port; // as U11 B and U11 A were last written
static uint16_t strobes;
bool mpu_was_reset;

// A PIA that has been reset takes data writes as pin directions, so check before trusting it.
static uint8_t checked_control(uint8_t port, uint8_t expected) {
    uint8_t control = bus_read(CONTROL(port));
    if ((control & SETTINGS) != expected) lost = true;
    return mpu_answers() ? control : 0;
}

// The data goes in before the direction, so the pins never show a stale value. A PIA that missed the first
// write, because its own reset had not ended, would take the data for directions.
static void set_up_port(uint8_t port, uint8_t control, uint8_t data, uint8_t outputs) {
    bus_write(CONTROL(port), control | DATA_REGISTER);
    if ((bus_read(CONTROL(port)) & SETTINGS) != (control | DATA_REGISTER)) return;
    bus_write(port, data);
    bus_write(CONTROL(port), control & ~DATA_REGISTER);
    bus_write(port, outputs);
    bus_write(CONTROL(port), control | DATA_REGISTER);
    bus_read(port);
}

static uint8_t resting_coil_port(void) { return COILS_OFF & ~(wiring & WIRING_SIXTH_STROBE); }

// For an SB-300, and it ends with the write that stops an SB-100. Nothing listens here on a Bally.
void mpu_silence_stern_board(void) {
    for (uint8_t timer_1 = 0; timer_1 < 2; timer_1++) {
        bus_write_sound(SOUND_TIMER + 1, timer_1);
        bus_write_sound(SOUND_TIMER, 0);
    }
}

bool mpu_start(void) {
    wiring_recall();
    coil_port = resting_coil_port(), digit_port = CREDIT_STROBE, strobes = 0;
    lost = !bus_take_over();
    if (lost) return false;
    uint8_t found = bus_read(CONTROL(U11_A)) & SETTINGS;
    mpu_was_reset = !found;
    served = (found & ~DATA_REGISTER) == (C2_LOW | SERVED) ? SERVED : 0;
    set_up_port(U11_B, C2_HIGH, coil_port, 0xFF);
    set_up_port(U10_A, C2_LOW, 0xFF, 0xFF);
    set_up_port(U11_A, C2_LOW | served, CREDIT_STROBE, 0xFF);
    set_up_port(U10_B, U10_B_RUNNING, 0, 0);
    checked_control(U10_A, RUNNING);
    checked_control(U10_B, U10_B_RUNNING);
    checked_control(U11_A, RUNNING | served);
    checked_control(U11_B, C2_HIGH | DATA_REGISTER);
    if (!mpu_answers() || bus_read(U11_B) != coil_port) {
        lost = true;
        bus_give_up();
        return false;
    }
    bus_write(CONTROL(U11_B), RUNNING); // the coil decoder comes on last
    mpu_park_lamps();
    mpu_silence_stern_board(); // the original ROM may have left it sounding
    return mpu_answers();
}

// The coil decoder goes off before its inputs float.
void mpu_reset(void) {
    static const uint8_t ports[] = {U11_B, U11_A, U10_A, U10_B};
    for (uint8_t index = 0; index < sizeof ports; index++) {
        uint8_t port = ports[index], control = port == U11_B ? C2_HIGH : C2_LOW;
        bus_write(CONTROL(port), control);
        bus_write(port, 0);
        bus_write(CONTROL(port), control | DATA_REGISTER);
        bus_write(port, 0);
        bus_write(CONTROL(port), 0);
    }
}

bool mpu_answers(void) { return !lost && !bus_stalled; }

bool mpu_has_served(void) { return served && mpu_answers(); }

void mpu_mark_served(void) {
    if (checked_control(U11_A, RUNNING | served)) bus_write(CONTROL(U11_A), RUNNING | (served = SERVED));
}

// A PIA that is reset between a check and a write takes the value for directions, and so energises outputs.
static void check_coil_port_again(uint8_t control) {
    if (!checked_control(U11_B, control)) set_up_port(U11_B, C2_HIGH, resting_coil_port(), 0xFF);
}

void mpu_set_coil_port(uint8_t value) {
    uint8_t strobe = wiring & WIRING_SIXTH_STROBE;
    coil_port = strobes & SIXTH_STROBE ? value | strobe : value & ~strobe;
    if (!checked_control(U11_B, RUNNING)) return;
    bus_write(U11_B, coil_port);
    check_coil_port_again(RUNNING);
}

// The last DIP strobe is the lamp strobe too, so it comes down with the parking address on the port.
void mpu_set_strobes(uint16_t wanted) {
    if ((wanted | strobes) <= 0xFF) return bus_write(U10_A, wanted);
    uint16_t changed = wanted ^ strobes;
    strobes = wanted;
    if (changed & SIXTH_STROBE) return mpu_set_coil_port(coil_port);
    if (changed & ~wanted & LAST_DIP_STROBE) {
        bus_write(U10_A, 0xFF);
        bus_write(CONTROL(U10_B), U10_B_RUNNING);
    }
    bus_write(U10_A, wanted);
    if (wanted & LAST_DIP_STROBE) bus_write(CONTROL(U10_B), U10_B_RUNNING | C2_HIGH);
}

uint8_t mpu_read_returns(void) { return bus_read(U10_B); }

bool mpu_zero_crossed(void) { return checked_control(U10_B, U10_B_RUNNING) & FLAG; }

bool mpu_self_test_pressed(void) {
    if (!(bus_read(CONTROL(U10_A)) & FLAG)) return false;
    bus_read(U10_A); // the only read of this port, since any read wipes the flag
    return checked_control(U10_B, U10_B_RUNNING);
}

// Each lamp board's address strobe is the C2 line of a port.
static inline __attribute__((always_inline)) void latch_lamp_address(uint8_t port, uint8_t control, uint8_t address) {
    bus_write(U10_A, 0xF0 | address);
    bus_write(CONTROL(port), control | C2_HIGH);
    _delay_us(LAMP_STEP_US);
    bus_write(CONTROL(port), control);
}

static inline __attribute__((always_inline)) void gate(uint8_t data) {
    bus_write(U10_A, data);
    _delay_us(LAMP_STEP_US);
    bus_write(U10_A, 0xFF);
}

void mpu_gate_lamps(uint8_t address, uint8_t lit) {
    latch_lamp_address(U10_B, U10_B_RUNNING, address);
    gate(~(lit << 4));
}

void mpu_gate_aux_lamps(uint8_t address, uint8_t lit) {
    if (!address) latch_lamp_address(U10_B, U10_B_RUNNING, PARKED);
    latch_lamp_address(U11_A, RUNNING | served, address);
    gate(~lit << 4 | address);
}

void mpu_park_lamps(void) {
    latch_lamp_address(U10_B, U10_B_RUNNING, PARKED);
    if (wiring & WIRING_AUX_LAMPS) latch_lamp_address(U11_A, RUNNING | served, PARKED);
    bus_write(U10_A, 0);
}

void mpu_blank_displays(void) {
    bus_write(CONTROL(U10_A), RUNNING);
    bus_write(U11_A, digit_port = CREDIT_STROBE);
}

// Each code is steady from before its strobe falls until after it rises.
static void latch_digit(uint8_t code, uint8_t port, uint8_t strobing, uint8_t resting) {
    bus_write(U10_A, code | 0x0F);
    bus_write(port, strobing);
    _delay_us(LATCH_US);
    bus_write(port, resting);
}

void mpu_show_digit(uint8_t position, const uint8_t codes[]) {
    uint8_t enable = MILLIONS << position;
    if (!checked_control(U11_A, RUNNING | served)) return; // a reset PIA lets every digit enable float high
    bus_write(U10_A, 0xFF);
    bus_write(CONTROL(U10_A), RUNNING);
    for (uint8_t strobe = 0x01; strobe <= 0x08; strobe <<= 1) {
        uint8_t code = *codes++ << 4;
        latch_digit(code, U10_A, (code | 0x0F) & ~strobe, code | 0x0F);
    }
    latch_digit(*codes << 4, U11_A, enable, digit_port = enable | CREDIT_STROBE);
    bus_write(CONTROL(U10_A), RUNNING | C2_HIGH);
    bus_write(U10_A, 0);
}

// With CB2 low a nibble is a coil's number, so none is written until the PIA has shown that CB2 is high.
static bool is_sounding(void) { return checked_control(U11_B, RUNNING | C2_HIGH); }

static ticks_t put_sound_nibble(uint8_t nibble, ticks_t at) {
    timer_wait(at - US(CHECK_US));
    if (!is_sounding()) return at;
    timer_wait(at);
    bus_write(U11_B, (coil_port & 0xF0) | nibble);
    check_coil_port_again(RUNNING | C2_HIGH);
    return at + US(WRITE_US);
}

// The waits go by the timer, so interrupts can stay on without stretching them.
// After any doubt CB2 is left high, which drives no coil, and mpu_start() takes it from there.
bool mpu_play_bally_sound(uint8_t number) {
    bool has_two_nibbles = wiring & WIRING_SQUAWK_AND_TALK, fifth_line = !has_two_nibbles && number & 0x10;
    if ((coil_port & NO_COIL) != NO_COIL || !checked_control(U11_B, RUNNING)) return false;
    timer_wait(timer_now() + US(has_two_nibbles ? 32 : 68));
    if (fifth_line && checked_control(U11_A, RUNNING | served)) bus_write(U11_A, digit_port | FIFTH_SOUND_LINE);
    ticks_t at;
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { // the board reads the first nibble soon after the strobe
        bus_write(CONTROL(U11_B), RUNNING | C2_HIGH);
        at = timer_now() + US(WRITE_US);
        if (is_sounding()) bus_write(U11_B, (coil_port & 0xF0) | (number & 0x0F));
    }
    check_coil_port_again(RUNNING | C2_HIGH);
    if (has_two_nibbles) at = put_sound_nibble(number >> 4, at + US(138));
    put_sound_nibble(NO_COIL, at + US(has_two_nibbles ? 145 : 180));
    if (fifth_line && mpu_answers()) bus_write(U11_A, digit_port);
    if (bus_read(U11_B) != coil_port) lost = true;
    if (is_sounding()) bus_write(CONTROL(U11_B), RUNNING);
    return true;
}
