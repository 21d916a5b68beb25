#include "frames.h"

#include <avr/interrupt.h>
#include <util/crc16.h>

#define BYTES_AT_A_TIME 8

uint8_t frame_received[FRAME_HEADER_BYTES + MAX_COMMAND_BYTES + 2];

static volatile uint8_t inbox[256], inbox_head, inbox_tail;
static volatile uint8_t outbox[16 + 3 * MAX_REPORT_EVENTS], outbox_sent;
static uint8_t outbox_length, outbox_code; // outbox_code: where the open COBS block's length goes
static uint16_t outbox_crc;

ISR(USART0_RX_vect) {
    uint8_t byte = UDR0, head = inbox_head;
    if ((uint8_t)(head + 1) == inbox_tail) return;
    inbox[head] = byte;
    inbox_head = head + 1;
}

ISR(USART0_UDRE_vect) {
    uint8_t byte = outbox[outbox_sent++];
    UDR0 = byte;
    if (!byte && outbox_sent > 1) UCSR0B &= ~_BV(UDRIE0);
}

void frames_start(void) {
    UCSR0B = 0; // drops any bytes that were meant for the bootloader
    UCSR0A = _BV(U2X0);
    UBRR0 = F_CPU / 8 / BAUD_RATE - 1;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);
}

bool frames_waiting(void) { return inbox_head != inbox_tail; }

uint8_t frames_receive(void) {
    static uint8_t length, block_left;
    static bool started, too_long;
    static uint16_t crc = CRC_SEED;
    for (uint8_t turn = 0; turn < BYTES_AT_A_TIME && frames_waiting(); turn++) {
        uint8_t byte = inbox[inbox_tail];
        inbox_tail++;
        if (!byte) {
            uint8_t good = !too_long && !block_left && !crc && length > 2 ? length - 2 : 0;
            length = block_left = started = too_long = 0;
            crc = CRC_SEED;
            return good;
        }
        if (block_left) {
            block_left--;
        } else { // a block's length stands for the zero before it; frames are too short for a full block
            block_left = byte - 1;
            byte = 0;
            if (!started) {
                started = true;
                continue;
            }
        }
        if (length == sizeof frame_received) too_long = true;
        else frame_received[length++] = byte;
        crc = _crc_xmodem_update(crc, byte);
    }
    return 0;
}

bool frames_can_send(void) { return !(UCSR0B & _BV(UDRIE0)); }

// A zero goes first too, so that noise between frames spoils none of them.
void frames_begin(void) {
    outbox[0] = 0;
    outbox_code = 1;
    outbox_length = 2;
    outbox_crc = CRC_SEED;
}

static void encode(uint8_t byte) {
    if (!byte) {
        outbox[outbox_code] = outbox_length - outbox_code;
        outbox_code = outbox_length;
    }
    outbox[outbox_length++] = byte;
}

void frames_put(uint8_t byte) {
    outbox_crc = _crc_xmodem_update(outbox_crc, byte);
    encode(byte);
}

void frames_send(void) {
    encode(outbox_crc >> 8);
    encode(outbox_crc);
    encode(0);
    outbox_sent = 0;
    UCSR0B |= _BV(UDRIE0);
}
