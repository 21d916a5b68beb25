#include "mpu.h"

#include <util/delay.h>

#include "bus.h"

enum { U10_A = 0x88, U10_B = 0x8A, U11_A = 0x90, U11_B = 0x92, SOUND_TIMER = 0xA0 };
#define CONTROL(port) ((port) + 1)

// Control register bits. IRQ stays off; the flags are polled.
enum { RISING_EDGE = 0x02, DATA_REGISTER = 0x04, C2_LOW = 0x30, C2_HIGH = 0x38, SETTINGS = 0x3F, FLAG = 0x80 };
enum { U10_B_RUNNING = C2_LOW | DATA_REGISTER | RISING_EDGE, RUNNING = C2_LOW | DATA_REGISTER };

// A mark that outlives a reset of the Arduino, and not a loss of the MPU's power. It picks the edge of an unused input.
#define SERVED RISING_EDGE

#define PARKED 15
#define CREDIT_STROBE 0x01
#define LATCH_US 16
#define LAMP_STEP_US 2

static bool lost;
static uint8_t served; // SERVED or 0, as U11 A's control register has it
bool mpu_was_reset;

// A PIA that has been reset takes data writes as pin directions, so check before trusting it.
static uint8_t checked_control(uint8_t port, uint8_t expected) {
    uint8_t control = bus_read(CONTROL(port));
    if ((control & SETTINGS) != expected) lost = true;
    return mpu_answers() ? control : 0;
}

// The data goes in before the direction, so the pins never show a stale value.
static void set_up_port(uint8_t port, uint8_t control, uint8_t data, uint8_t outputs) {
    bus_write(CONTROL(port), control | DATA_REGISTER);
    bus_write(port, data);
    bus_write(CONTROL(port), control & ~DATA_REGISTER);
    bus_write(port, outputs);
    bus_write(CONTROL(port), control | DATA_REGISTER);
    bus_read(port);
}

// The original ROM may have left a Stern SB-300 sounding. Nothing listens here on a Bally.
static void silence_sound_board(void) {
    for (uint8_t timer_1 = 0; timer_1 < 2; timer_1++) {
        bus_write(SOUND_TIMER + 1, timer_1);
        bus_write(SOUND_TIMER, 0);
    }
}

bool mpu_start(void) {
    lost = !bus_take_over();
    if (lost) return false;
    uint8_t found = bus_read(CONTROL(U11_A)) & SETTINGS;
    mpu_was_reset = !found;
    served = (found & ~DATA_REGISTER) == (C2_LOW | SERVED) ? SERVED : 0;
    set_up_port(U11_B, C2_HIGH, COILS_OFF, 0xFF);
    set_up_port(U10_A, C2_LOW, 0xFF, 0xFF);
    set_up_port(U11_A, C2_LOW | served, CREDIT_STROBE, 0xFF);
    set_up_port(U10_B, U10_B_RUNNING, 0, 0);
    checked_control(U10_A, RUNNING);
    checked_control(U10_B, U10_B_RUNNING);
    checked_control(U11_A, RUNNING | served);
    checked_control(U11_B, C2_HIGH | DATA_REGISTER);
    if (!mpu_answers() || bus_read(U11_B) != COILS_OFF) {
        lost = true;
        bus_give_up();
        return false;
    }
    bus_write(CONTROL(U11_B), RUNNING); // the coil decoder comes on last
    mpu_park_lamps();
    silence_sound_board();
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

void mpu_set_coil_port(uint8_t value) {
    if (checked_control(U11_B, RUNNING)) bus_write(U11_B, value);
}

void mpu_set_strobes(uint8_t strobes) { bus_write(U10_A, strobes); }

uint8_t mpu_read_returns(void) { return bus_read(U10_B); }

bool mpu_zero_crossed(void) { return checked_control(U10_B, U10_B_RUNNING) & FLAG; }

bool mpu_self_test_pressed(void) {
    if (!(bus_read(CONTROL(U10_A)) & FLAG)) return false;
    bus_read(U10_A); // the only read of this port, since any read wipes the flag
    return checked_control(U10_B, U10_B_RUNNING);
}

static void latch_lamp_address(uint8_t address) {
    bus_write(U10_A, 0xF0 | address);
    bus_write(CONTROL(U10_B), U10_B_RUNNING | C2_HIGH);
    _delay_us(LAMP_STEP_US);
    bus_write(CONTROL(U10_B), U10_B_RUNNING);
}

void mpu_gate_lamps(uint8_t address, uint8_t lit) {
    latch_lamp_address(address);
    bus_write(U10_A, ~(lit << 4));
    _delay_us(LAMP_STEP_US);
    bus_write(U10_A, 0xFF);
}

void mpu_park_lamps(void) {
    latch_lamp_address(PARKED);
    mpu_set_strobes(0);
}

void mpu_blank_displays(void) {
    bus_write(CONTROL(U10_A), RUNNING);
    bus_write(U11_A, CREDIT_STROBE);
}

// Each code is steady from before its strobe falls until after it rises.
static void latch_digit(uint8_t code, uint8_t port, uint8_t strobing, uint8_t resting) {
    bus_write(U10_A, code | 0x0F);
    bus_write(port, strobing);
    _delay_us(LATCH_US);
    bus_write(port, resting);
}

void mpu_show_digit(uint8_t position, const uint8_t codes[]) {
    uint8_t enable = 0x04 << position;
    if (!checked_control(U11_A, RUNNING | served)) return; // a reset PIA lets every digit enable float high
    bus_write(U10_A, 0xFF);
    bus_write(CONTROL(U10_A), RUNNING);
    for (uint8_t strobe = 0x01; strobe <= 0x08; strobe <<= 1) {
        uint8_t code = *codes++ << 4;
        latch_digit(code, U10_A, (code | 0x0F) & ~strobe, code | 0x0F);
    }
    latch_digit(*codes << 4, U11_A, enable, enable | CREDIT_STROBE);
    bus_write(CONTROL(U10_A), RUNNING | C2_HIGH);
    mpu_set_strobes(0);
}
