#include "bus.h"

#include <avr/wdt.h>
#include <util/atomic.h>
#include <util/delay.h>

#include "pins.h"

#define HALT_US 100 // the CPU finishes its instruction before it lets go of the bus
#define TICKING_EDGES 50
#define GLANCE 500
#define LONG_LOOK 10000

bool bus_taken;
__attribute__((used)) bool bus_stalled; // set from assembly

#define MAY_CLOCK (RPU_REV == 102 || RPU_OWN_CLOCK)
#if MAY_CLOCK
static bool own_clock;
#else
#define own_clock false
#endif

// Unrolled, a wait samples every 2 cycles and is bounded with no counter. A counted loop would raise VMA too
// late on an MPU-200, whose clock is low for 9 cycles. Clocks down to 250 kHz fit.
#define AWAIT(skip) ".rept 16 \n" skip " %[clock], %[bit] \n rjmp 1f \n .endr \n rjmp 9f \n 1: \n"
#define AWAIT_HIGH AWAIT("sbic")
#define AWAIT_LOW AWAIT("sbis")
// This one falls through when the clock is high, so that no longer gap between samples hides the falling edge.
#define FIRST_HIGH "rjmp 3f \n 4: rjmp 9f \n 2: dec %[tries] \n breq 4b \n 3: sbis %[clock], %[bit] \n rjmp 2b \n"
#define CYCLE(sample)                                                                                  \
    FIRST_HIGH AWAIT_LOW "out %[port], %[valid] \n" AWAIT_HIGH AWAIT_LOW AWAIT_HIGH sample             \
        "out %[port], %[idle] \n rjmp 8f \n 9: out %[port], %[idle] \n sts bus_stalled, %[yes] \n 8: \n"
#define TRIES 10
#define CYCLE_INPUTS                                                                                   \
    [clock] "I"(_SFR_IO_ADDR(CLOCK_PIN)), [bit] "I"(CLOCK_BIT), [port] "I"(_SFR_IO_ADDR(PORTG)),       \
        [valid] "r"((uint8_t)(PORTG | _BV(VMA_BIT))), [idle] "r"(PORTG), [yes] "r"((uint8_t)true),     \
        "m"(bus_stalled)

// The same edges as CYCLE, made by the board. Leaves VMA and the clock high.
static void clock_by_hand(void) {
    if (bus_stalled) return; // the clock pin is an input again
    PORTG &= ~_BV(CLOCK_BIT);
    PORTG |= _BV(VMA_BIT);
    for (uint8_t edge = 0; edge < 3; edge++) {
        _delay_us(0.5);
        PORTG ^= _BV(CLOCK_BIT);
    }
    _delay_us(0.5);
}

// Only the PIAs and Stern's sound boards can be addressed. The original game's battery RAM needs A9, which is never raised.
INLINE bool is_pia(uint8_t address) {
    address &= 0xFC;
    return address == 0x88 || address == 0x90;
}

INLINE void write_cycle(uint8_t address, uint8_t value) {
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
        set_address(address);
        PORTE &= ~_BV(READ_BIT);
        drive_data(value);
        if (own_clock) {
            clock_by_hand();
            PORTG &= ~_BV(VMA_BIT);
        } else {
            uint8_t tries = TRIES;
            __asm__ volatile(CYCLE("") : [tries] "+&r"(tries) : CYCLE_INPUTS : "memory");
        }
        release_data();
        PORTE |= _BV(READ_BIT);
    }
}

void bus_write(uint8_t address, uint8_t value) {
    if (is_pia(address)) write_cycle(address, value);
}

void bus_write_sound(uint8_t address, uint8_t value) {
    if (!bus_is_sound_board(address)) return;
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
        set_a6(address & 0x40);
        write_cycle(address, value);
        set_a6(false);
    }
}

uint8_t bus_read(uint8_t address) {
    uint8_t a = 0, b = 0, c = 0, tries = TRIES;
    if (!is_pia(address)) return 0;
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
        set_address(address);
        if (own_clock) {
            clock_by_hand();
            a = PINA;
            PORTG &= ~_BV(VMA_BIT);
        } else {
            __asm__ volatile(CYCLE(SAMPLE_DATA)
                             : [a] "+&r"(a), [b] "+&r"(b), [c] "+&r"(c), [tries] "+&r"(tries)
                             : CYCLE_INPUTS, DATA_PINS
                             : "memory");
        }
    }
    return SAMPLED_DATA(a, b, c);
}

static void drive_bus(void) {
    _delay_us(HALT_US);
    PORTG &= ~_BV(VMA_BIT), DDRG |= _BV(VMA_BIT);
    PORTE |= _BV(READ_BIT), DDRE |= _BV(READ_BIT);
    drive_address_pins();
    bus_taken = true;
}

static void release_bus(void) {
    bus_taken = false;
    release_data();
    drop_data_pull_ups();
    release_address_pins();
    DDRE &= ~_BV(READ_BIT), PORTE &= ~_BV(READ_BIT);
    DDRG &= ~_BV(VMA_BIT);
}

// A sample takes about 0.8 us, and a clock gives its edges within the first hundred or so.
static bool ticks(volatile uint8_t *pin, uint8_t mask, uint16_t samples) {
    uint8_t edges = 0, last = *pin & mask;
    while (samples-- && edges < TICKING_EDGES) {
        uint8_t level = *pin & mask;
        edges += level != last;
        last = level;
    }
    wdt_reset();
    return edges == TICKING_EDGES;
}

// Firmware for the wrong revision would fight the CPU, so nothing is driven until this pin has told which board it is.
// It has the clock on a rev 3. On the others it is R/W, which keeps still while the CPU is halted.
static bool is_rev_3_board(void) {
    if (DDRE & _BV(PE5)) return false;
    PORTE |= _BV(PE5); // the pull-up keeps a floating line still
    bool ticking = ticks(&PINE, _BV(PE5), GLANCE);
    PORTE &= ~_BV(PE5);
    return ticking;
}

#if RPU_REV == 3

// The bootloader blinks its LED on the selector's pin, and leaves it driven.
void bus_start(void) { DDRB &= ~_BV(PB7), PORTB &= ~_BV(PB7); }

bool bus_selector_wants_us(void) { return !(PINB & _BV(PB7)); }

bool bus_take_over(void) {
    bus_stalled = false;
    if (bus_taken) return true;
    PORTJ &= ~_BV(PJ1), DDRJ |= _BV(PJ1); // HALT
    if (is_rev_3_board()) drive_bus();
    return bus_taken;
}

void bus_give_up(void) {}
void bus_check_clock(void) {}

void bus_hand_back(void) {
    release_bus();
    PORTJ |= _BV(PJ1), DDRJ |= _BV(PJ1);
}

#else

#define BUFFERS_OFF _BV(PE3) // this and RESET go nowhere on a rev 4
#define HALT _BV(PG0)
#define RESET _BV(PL7)
#define MPU_CLOCK_GATE _BV(PH4)
#define CPU_CLOCK_GATE _BV(PH3)
#define CLOCK_GATES (RPU_REV == 102 ? MPU_CLOCK_GATE | CPU_CLOCK_GATE : 0)

void bus_start(void) {}

bool bus_selector_wants_us(void) { return PIND & _BV(PD7); }

static bool mpu_clock_ticks(uint16_t samples) { return ticks(&CLOCK_PIN, _BV(CLOCK_BIT), samples); }
static void pull_clock_up(void) { DDRG &= ~_BV(CLOCK_BIT), PORTG |= _BV(CLOCK_BIT); }
static void drive_clock(void) { PORTG |= _BV(CLOCK_BIT), DDRG |= _BV(CLOCK_BIT); }
static void release_clock(void) { DDRG &= ~_BV(CLOCK_BIT), PORTG &= ~_BV(CLOCK_BIT); }

// Asked afresh on every attempt, because a machine that is switched off shows no clock either.
static bool find_clock(void) {
#if MAY_CLOCK
    if (CLOCK_GATES) PORTH |= CLOCK_GATES, DDRH |= CLOCK_GATES;
    pull_clock_up();
    own_clock = !mpu_clock_ticks(LONG_LOOK);
    if (own_clock) drive_clock();
    else release_clock();
    return true;
#else
    return mpu_clock_ticks(GLANCE);
#endif
}

bool bus_take_over(void) {
    bus_stalled = false;
    PORTG &= ~HALT, DDRG |= HALT;
    PORTL &= ~RESET, DDRL |= RESET;
    if (!bus_taken) _delay_us(HALT_US);
    if (is_rev_3_board() || !find_clock()) return false;
    PORTE |= BUFFERS_OFF, DDRE |= BUFFERS_OFF;
    if (!bus_taken) drive_bus();
    return true;
}

// With no clock and no answer, this could be any board in any machine that is about to be switched on.
void bus_give_up(void) {
    if (!own_clock) return;
    release_clock();
    release_bus();
    DDRE &= ~BUFFERS_OFF, PORTE &= ~BUFFERS_OFF;
    if (CLOCK_GATES) DDRH &= ~CLOCK_GATES, PORTH &= ~CLOCK_GATES;
}

// The line idles high, so while the pull-up holds it only a clock that has started since can bring it low.
void bus_check_clock(void) {
    if (!own_clock) return;
    pull_clock_up();
    uint8_t levels = 0xFF;
    for (uint8_t sample = 0; sample < 16; sample++) levels &= CLOCK_PIN;
    if (levels & _BV(CLOCK_BIT)) drive_clock();
    else bus_stalled = true;
}

void bus_hand_back(void) {
    bool is_our_board = bus_taken || (!is_rev_3_board() && mpu_clock_ticks(GLANCE));
    release_bus();
    release_clock();
    if (is_our_board) PORTE &= ~BUFFERS_OFF, DDRE |= BUFFERS_OFF;
    if (RPU_REV == 102) PORTH &= own_clock ? ~CPU_CLOCK_GATE : ~MPU_CLOCK_GATE;
    PORTG |= HALT, DDRG |= HALT;
    PORTL |= RESET, DDRL |= RESET;
}

#endif
