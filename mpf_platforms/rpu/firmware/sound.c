#include "sound.h"

#include <avr/interrupt.h>

#include "protocol.h"
#include "revision.h"

#if RPU_REV == 3

void sound_start(void) {}
void sound_send(const uint8_t *bytes, uint8_t count) { (void)bytes, (void)count; }

#else

static volatile uint8_t buffer[256], head, tail;

ISR(USART1_UDRE_vect) {
    if (tail != head) UDR1 = buffer[tail++];
    else UCSR1B &= ~_BV(UDRIE1);
}

void sound_start(void) {
    UCSR1A = _BV(U2X1);
    UBRR1 = (F_CPU / 4 / SOUND_BAUD_RATE - 1) / 2;
    UCSR1C = _BV(UCSZ11) | _BV(UCSZ10);
    UCSR1B = _BV(TXEN1);
}

void sound_send(const uint8_t *bytes, uint8_t count) {
    uint8_t end = head;
    if (count > SOUND_BUFFER_BYTES - (uint8_t)(end - tail)) return;
    while (count--) buffer[end++] = *bytes++;
    head = end;
    UCSR1B = _BV(TXEN1) | _BV(UDRIE1);
}

#endif

void sound_stop_all(void) {
    static const uint8_t stop_all[] = {0xF0, 0xAA, 0x05, 0x04, 0x55};
    sound_send(stop_all, sizeof stop_all);
}
