#include "bus.h"

#include <avr/wdt.h>
#include <util/atomic.h>
#include <util/delay.h>

#include "pins.h"

#define HALT_US 100 // the CPU finishes its instruction before it lets go of the bus

bool bus_taken;
__attribute__((used)) bool bus_stalled; // set from assembly

#if RPU_REV == 102
static bool own_clock;
#else
#define own_clock RPU_OWN_CLOCK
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
    PORTG &= ~_BV(CLOCK_BIT);
    PORTG |= _BV(VMA_BIT);
    for (uint8_t edge = 0; edge < 3; edge++) {
        _delay_us(0.5);
        PORTG ^= _BV(CLOCK_BIT);
    }
    _delay_us(0.5);
}

// The PIAs and the SB-300's timer. The original game's battery RAM needs A9, which is never raised.
INLINE bool allowed(uint8_t address) {
    address &= 0xFC;
    return address == 0x88 || address == 0x90 || address == 0xA0;
}

void bus_write(uint8_t address, uint8_t value) {
    if (!allowed(address)) return;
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

uint8_t bus_read(uint8_t address) {
    uint8_t a = 0, b = 0, c = 0, tries = TRIES;
    if (!allowed(address)) return 0;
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

#if RPU_REV == 3

bool bus_selector_wants_us(void) { return !(PINB & _BV(PB7)); }

void bus_take_over(void) {
    PORTJ &= ~_BV(PJ1), DDRJ |= _BV(PJ1); // HALT
    drive_bus();
}

void bus_hand_back(void) {
    release_bus();
    PORTJ |= _BV(PJ1), DDRJ |= _BV(PJ1);
}

void bus_find_clock(void) { bus_stalled = false; }

#else

#define BUFFERS_OFF _BV(PE3)
#define HALT _BV(PG0)
#define RESET _BV(PL7)
#define MPU_CLOCK_GATE _BV(PH4)
#define CPU_CLOCK_GATE _BV(PH3)

bool bus_selector_wants_us(void) { return PIND & _BV(PD7); }

static void release_clock(void) { DDRG &= ~_BV(CLOCK_BIT), PORTG &= ~_BV(CLOCK_BIT); }

void bus_take_over(void) {
    PORTE |= BUFFERS_OFF, DDRE |= BUFFERS_OFF;
    PORTG &= ~HALT, DDRG |= HALT;
    PORTL &= ~RESET, DDRL |= RESET;
    if (RPU_REV == 102) PORTH |= MPU_CLOCK_GATE | CPU_CLOCK_GATE, DDRH |= MPU_CLOCK_GATE | CPU_CLOCK_GATE;
    drive_bus();
}

void bus_hand_back(void) {
    release_bus();
    release_clock();
    PORTE &= ~BUFFERS_OFF;
    if (RPU_REV == 102) PORTH &= own_clock ? ~CPU_CLOCK_GATE : ~MPU_CLOCK_GATE;
    PORTG |= HALT;
    PORTL |= RESET;
}

void bus_find_clock(void) {
    bus_stalled = false;
#if RPU_REV == 102
    // Asked afresh on every attempt, because a machine that is switched off shows no clock either.
    DDRG &= ~_BV(CLOCK_BIT), PORTG |= _BV(CLOCK_BIT);
    uint8_t edges = 0, last = 0;
    for (uint16_t sample = 0; sample < 10000 && edges < 200; sample++) { // at most about 10 ms
        uint8_t level = CLOCK_PIN & _BV(CLOCK_BIT);
        edges += level != last;
        last = level;
    }
    wdt_reset();
    own_clock = edges < 200;
    if (!own_clock) release_clock();
#endif
    if (own_clock) PORTG |= _BV(CLOCK_BIT), DDRG |= _BV(CLOCK_BIT);
}

#endif

void bus_lose_clock(void) {
#if RPU_REV == 102
    release_clock();
#endif
}
