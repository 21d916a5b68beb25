// Firmware for a rev 4 board that mistreats the MPU in the way that one received byte chooses.
// It shows that the model's checks can fail.
#include <avr/interrupt.h>
#include <util/delay.h>

#include "bus.h"
#include "mpu.h"

static volatile uint8_t choice;

ISR(USART0_RX_vect) { choice = UDR0; }

static void hold_vma(void) {
    PORTG |= _BV(PG1);
    _delay_us(4);
    PORTG &= ~_BV(PG1);
}

int main(void) {
    UCSR0A = _BV(U2X0), UBRR0 = 3, UCSR0B = _BV(RXEN0) | _BV(RXCIE0);
    mpu_start();
    sei();
    while (!choice) {}
    cli();
    switch (choice) {
    case 'h': PORTG |= _BV(PG0); break;
    case 'v': loop_until_bit_is_clear(PING, PG2); loop_until_bit_is_set(PING, PG2); hold_vma(); break;
    case 'a': PORTK = 0x02; bus_write(0x88, 0); break;
    case 'c': mpu_set_coil_port(0xF3); break;
    case 'l': mpu_gate_lamps(2, 0); mpu_set_strobes(1); _delay_us(200); mpu_read_returns(); break;
    case 's': _delay_us(70); mpu_set_strobes(1); _delay_us(150); mpu_read_returns(); break;
    case 'd': bus_write(0x90, 0x0D); break;
    case 'g': mpu_show_digit(1, (const uint8_t[]){1, 2, 3, 4, 5}); break;
    case 'k': DDRG |= _BV(PG2); break;
    case 'w': DDRA = 0xFF; bus_read(0x89); break;
    }
    for (;;) {}
}
