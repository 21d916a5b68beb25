// The two pin maps. Only bus.c includes this.
#pragma once
#include <avr/io.h>
#include <stdbool.h>

#include "revision.h"

#define INLINE static inline __attribute__((always_inline))

#if RPU_REV == 3

#define CLOCK_PIN PINE
#define CLOCK_BIT PE5
#define VMA_BIT PG5
#define READ_BIT PE3

INLINE void drive_address_pins(void) {
    PORTH &= ~0x03, PORTD &= ~0x0F, PORTA = 0x02, PORTC &= ~0xC0; // A7 alone is high
    DDRH |= 0x03, DDRD |= 0x0F, DDRA = 0xFF, DDRC |= 0xC0;
}

INLINE void release_address_pins(void) {
    DDRH &= ~0x03, DDRD &= ~0x0F, DDRA = 0, DDRC &= ~0xC0;
    PORTH &= ~0x03, PORTD &= ~0x0F, PORTA = 0;
}

// A0-A5 run backwards across two ports. A6 is set apart, since only one address needs it, and the rest never change.
INLINE void set_address(uint8_t address) {
    PORTH = __builtin_avr_insert_bits(0xFFFFFF01, address, PORTH);
    PORTD = __builtin_avr_insert_bits(0xFFFF2345, address, PORTD);
}

INLINE void set_a6(bool high) { PORTA = 0x02 | high; }

INLINE void drive_data(uint8_t value) {
    PORTH = __builtin_avr_insert_bits(0xF3210FFF, value, PORTH);
    PORTB = __builtin_avr_insert_bits(0xF654FFFF, value, PORTB);
    PORTJ = __builtin_avr_insert_bits(0xFFFFFFF7, value, PORTJ);
    DDRH |= 0x78, DDRB |= 0x70, DDRJ |= 0x01;
}

INLINE void release_data(void) { DDRH &= ~0x78, DDRB &= ~0x70, DDRJ &= ~0x01; }
INLINE void drop_data_pull_ups(void) { PORTH &= ~0x78, PORTB &= ~0x70, PORTJ &= ~0x01; }

#define SAMPLE_DATA "lds %[a], %[pin_a] \n lds %[b], %[pin_b] \n in %[c], %[pin_c] \n"
#define DATA_PINS [pin_a] "n"(_SFR_MEM_ADDR(PINH)), [pin_b] "n"(_SFR_MEM_ADDR(PINJ)), [pin_c] "I"(_SFR_IO_ADDR(PINB))
#define SAMPLED_DATA(h, j, b) (((h) >> 3 & 0x0F) | ((b) & 0x70) | (j) << 7)

#else

#define CLOCK_PIN PING
#define CLOCK_BIT PG2
#define VMA_BIT PG1
#define READ_BIT PE5

INLINE void drive_address_pins(void) { PORTF = 0x80, PORTK = 0, DDRF = 0xFF, DDRK = 0xFF; }
INLINE void release_address_pins(void) { DDRF = 0, DDRK = 0, PORTF = 0; }
INLINE void set_address(uint8_t address) { PORTF = address; }
INLINE void set_a6(bool high) { (void)high; }
INLINE void drive_data(uint8_t value) { PORTA = value, DDRA = 0xFF; }
INLINE void release_data(void) { DDRA = 0; }
INLINE void drop_data_pull_ups(void) { PORTA = 0; }

#define SAMPLE_DATA "in %[a], %[pin_a] \n"
#define DATA_PINS [pin_a] "I"(_SFR_IO_ADDR(PINA))
#define SAMPLED_DATA(a, unused_b, unused_c) (a)

#endif
