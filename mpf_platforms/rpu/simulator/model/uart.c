// The Arduino's serial ports and their wires. simavr's own UART queues 64 bytes, which would hide overruns.
#include <stdlib.h>

#include "model.h"

enum { UART0 = 0xC0, UART1 = 0xC8, UART2 = 0xD0, UART3 = 0x130 };
enum { STATUS, CONTROL, UBRR = 4, UDR = 6 };
enum { RXC = 0x80, TXC = 0x40, UDRE = 0x20, U2X = 0x02 };
enum { RXCIE = 0x80, UDRIE = 0x20, RXEN = 0x10, TXEN = 0x08 };
enum { RX0_VECTOR = 25, UDRE0_VECTOR = 26, UDRE1_VECTOR = 37 };
#define SOUND_BAUD 57600
#define STOP_BIT 9

static cycles_t byte_time(const bench_t *bench, int uart) {
    const uint8_t *registers = bench->avr->data + uart;
    return 10 * (registers[STATUS] & U2X ? 8 : 16) * (1 + registers[UBRR] + 256 * registers[UBRR + 1]);
}

// To 2.5%, since the bootloader's 115,200 baud is really 117,647.
static bool baud_matches(const bench_t *bench, int uart, uint32_t baud) {
    return llabs((long long)(byte_time(bench, uart) * baud) - 10LL * CPU_HZ) < 10LL * CPU_HZ / 40;
}

static uint8_t read_status(avr_t *avr, avr_io_addr_t address, void *param) {
    bench_t *bench = param;
    const transmitter_t *transmitter = &bench->transmitters[0];
    // The bootloader does nothing but poll while it sends, so skip to the end of the byte.
    if (in_bootloader(bench) && transmitter->shifted_at != NEVER && transmitter->shifted_at > avr->cycle) {
        avr->cycle = transmitter->shifted_at;
        reschedule(avr);
    }
    return (avr->data[address] & U2X) | (bench->receiver.count ? RXC : 0) | (transmitter->complete ? TXC : 0) |
           (transmitter->buffer_full ? 0 : UDRE);
}

static void write_status(avr_t *avr, avr_io_addr_t address, uint8_t value, void *param) {
    bench_t *bench = param;
    avr->data[address] = value & U2X;
    if (value & TXC) bench->transmitters[0].complete = false;
}

static uint8_t read_received(avr_t *avr, avr_io_addr_t address, void *param) {
    receiver_t *receiver = &((bench_t *)param)->receiver;
    uint8_t byte = receiver->bytes[0];
    receiver->bytes[0] = receiver->bytes[1];
    if (receiver->count) receiver->count--;
    return byte;
}

static void write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *param) {
    bench_t *bench = param;
    avr->data[address] = value;
    if (address == UART0 + CONTROL && !(value & RXEN)) bench->receiver.count = 0;
    if (bench->shared.revision == 3 && address != UART0 + CONTROL && value & (RXEN | TXEN))
        violation(bench, "a UART took over bus lines");
    reschedule(avr);
}

static void write_transmitter(avr_t *avr, avr_io_addr_t address, uint8_t value, void *param) {
    bench_t *bench = param;
    transmitter_t *transmitter = &bench->transmitters[address == UART1 + UDR];
    if (transmitter->buffer_full) violation(bench, "UART written while full");
    if (transmitter->shifted_at == NEVER) {
        transmitter->shifting = value;
        transmitter->shifted_at = avr->cycle + byte_time(bench, address - UDR);
    } else {
        transmitter->buffer = value;
        transmitter->buffer_full = true;
    }
    reschedule(avr);
}

static void finish_sending(bench_t *bench, int index) {
    transmitter_t *transmitter = &bench->transmitters[index];
    int uart = index ? UART1 : UART0;
    bool heard = baud_matches(bench, uart, index ? SOUND_BAUD : bench->shared.host_baud);
    uint8_t byte = heard ? transmitter->shifting : 0xFF;
    if (index) {
        record(bench, transmitter->shifted_at, LOG_SOUND_BYTE, byte);
    } else {
        bench->to_host.bytes[bench->to_host.head++] = byte;
        bench->frame_ended |= !byte && bench->last_sent && !in_bootloader(bench);
        bench->last_sent = byte;
    }
    transmitter->shifting = transmitter->buffer;
    transmitter->shifted_at = transmitter->buffer_full ? transmitter->shifted_at + byte_time(bench, uart) : NEVER;
    transmitter->complete = !transmitter->buffer_full;
    transmitter->buffer_full = false;
}

static void deliver(bench_t *bench, uint8_t byte) {
    receiver_t *receiver = &bench->receiver;
    uint8_t control = bench->avr->data[UART0 + CONTROL];
    if (!(control & RXEN)) return;
    if (receiver->count < 2) receiver->bytes[receiver->count++] = byte;
    else if (control & RXCIE) violation(bench, "UART overrun"); // the bootloader is deaf while it answers
}

static bool wire_is_high(const bench_t *bench, cycles_t now) {
    const wire_t *wire = &bench->wire;
    if (wire->ends_at == NEVER) return true;
    unsigned bit = (now - wire->began_at) * wire->baud / CPU_HZ;
    return bit >= STOP_BIT || (bit && wire->byte >> (bit - 1) & 1);
}

// At the wrong baud rate the receiver still makes bytes of what it samples, and a bootloader acts on them.
static void sample_wire(bench_t *bench, cycles_t now) {
    receiver_t *receiver = &bench->receiver;
    cycles_t bit_time = byte_time(bench, UART0) / 10;
    bool high = wire_is_high(bench, now);
    if (receiver->bit < 0 && receiver->was_high && !high) {
        receiver->bit = 0;
        receiver->samples_at = now + bit_time / 2;
    } else if (receiver->bit < 0 || receiver->bit == STOP_BIT || (receiver->bit == 0 && high)) {
        if (receiver->bit == STOP_BIT) deliver(bench, receiver->shifted);
        receiver->bit = -1;
        receiver->samples_at = bench->wire.ends_at != NEVER && bench->wire.garbled ? now + bit_time / 16 + 1 : NEVER;
    } else {
        receiver->shifted = receiver->shifted >> 1 | high << 7;
        receiver->bit++;
        receiver->samples_at = now + bit_time;
    }
    receiver->was_high = high;
}

static void put_next_byte_on_wire(bench_t *bench, cycles_t now) {
    wire_t *wire = &bench->wire;
    fifo_t *waiting = &bench->to_board;
    wire->ends_at = NEVER;
    if (waiting->tail == waiting->head) return;
    uint32_t baud = bench->shared.host_baud;
    bool garbled = !baud_matches(bench, UART0, baud);
    *wire = (wire_t){now, now + 10 * CPU_HZ / baud, baud, waiting->bytes[waiting->tail++], garbled};
    if (garbled && bench->receiver.samples_at == NEVER) bench->receiver.samples_at = now, bench->receiver.was_high = true;
}

cycles_t uart_run(bench_t *bench, cycles_t now) {
    for (cycles_t due; (due = earliest(bench->wire.ends_at, bench->receiver.samples_at)) <= now;) {
        if (due != bench->wire.ends_at) {
            sample_wire(bench, due);
            continue;
        }
        if (!bench->wire.garbled) deliver(bench, bench->wire.byte);
        put_next_byte_on_wire(bench, due);
    }
    cycles_t next = earliest(bench->wire.ends_at, bench->receiver.samples_at);
    for (int index = 0; index < 2; index++) {
        if (now >= bench->transmitters[index].shifted_at) finish_sending(bench, index);
        next = earliest(next, bench->transmitters[index].shifted_at);
    }
    return next;
}

int uart_interrupt(const bench_t *bench) {
    const uint8_t *data = bench->avr->data;
    if (bench->receiver.count && data[UART0 + CONTROL] & RXCIE) return RX0_VECTOR;
    if (!bench->transmitters[0].buffer_full && data[UART0 + CONTROL] & UDRIE) return UDRE0_VECTOR;
    if (!bench->transmitters[1].buffer_full && data[UART1 + CONTROL] & UDRIE) return UDRE1_VECTOR;
    return 0;
}

void uart_reset(bench_t *bench) {
    bench->transmitters[0] = bench->transmitters[1] = (transmitter_t){.shifted_at = NEVER};
    bench->receiver = (receiver_t){.samples_at = NEVER, .bit = -1};
    bench->wire.garbled = true; // the receiver missed the start of it
}

void uart_attach(bench_t *bench) {
    hook(bench, UART0 + STATUS, read_status, write_status);
    hook(bench, UART0 + UDR, read_received, write_transmitter);
    hook(bench, UART1 + UDR, NULL, write_transmitter);
    const int uarts[] = {UART0, UART1, UART2, UART3};
    for (int index = 0; index < 4; index++) hook(bench, uarts[index] + CONTROL, NULL, write_control);
    bench->wire.ends_at = NEVER;
}

void bench_send(bench_t *bench, const uint8_t *bytes, uint32_t count) {
    while (count--) bench->to_board.bytes[bench->to_board.head++] = *bytes++;
    if (bench->wire.ends_at == NEVER) put_next_byte_on_wire(bench, bench->avr->cycle);
}

uint32_t bench_receive(bench_t *bench, uint8_t *bytes) {
    uint32_t count = 0;
    while (bench->to_host.tail != bench->to_host.head) bytes[count++] = bench->to_host.bytes[bench->to_host.tail++];
    return count;
}
