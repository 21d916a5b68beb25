// The ATmega2560 round simavr's instruction core, and the functions that bench.py calls.
// simavr's own peripherals are unhooked: its UART queues 64 bytes, which would hide overruns.
#include <avr_watchdog.h>
#include <sim_core.h>
#include <sim_io.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "model.h"

enum { TIMSK1 = 0x6F, WDTCSR = 0x60, TCNT1L = 0x84, TCNT1H, OCR1AL = 0x88, OCR1AH, TCCR1B = 0x81, SMCR = 0x53 };
enum { UART0 = 0xC0, UART1 = 0xC8, UART2 = 0xD0, UART3 = 0x130 };
enum { STATUS, CONTROL, UBRR = 4, UDR = 6 };
enum { RXCIE = 0x80, UDRIE = 0x20, RXEN = 0x10, TXEN = 0x08, U2X = 0x02, WDIE = 0x40, WDE = 0x08 };
enum { WATCHDOG_VECTOR = 12, COMPARE_VECTOR = 17, RX0_VECTOR = 25, UDRE0_VECTOR = 26, UDRE1_VECTOR = 37 };
static const uint16_t PIN_REGISTERS[PORT_COUNT] = {0x20, 0x23, 0x26, 0x29, 0x2C, 0x2F, 0x32, 0x100, 0x103, 0x106, 0x109};
#define HANG_ADDRESS 0x20000
#define SOUND_BAUD 57600

void record(bench_t *bench, cycles_t at, int kind, uint64_t value) {
    shared_t *shared = &bench->shared;
    if (shared->record_count < sizeof shared->records / sizeof *shared->records)
        shared->records[shared->record_count++] = (record_t){at, kind, value};
}

void violation(bench_t *bench, const char *what) { record(bench, bench->avr->cycle, LOG_VIOLATION, (uintptr_t)what); }

static cycles_t earliest(cycles_t a, cycles_t b) { return a < b ? a : b; }
static void reschedule(avr_t *avr) { avr->run_cycle_count = 0; }

static int port_of(avr_io_addr_t address) { return address < 0x100 ? (address - 0x20) / 3 : PH + (address - 0x100) / 3; }

static uint8_t read_pins(avr_t *avr, avr_io_addr_t address, void *param) {
    bench_t *bench = param;
    int port = port_of(address);
    return (bus_input(bench, port, avr->cycle) & ~bench->ddr[port]) | (bench->port[port] & bench->ddr[port]);
}

static void write_port(avr_t *avr, avr_io_addr_t address, uint8_t value, void *param) {
    bench_t *bench = param;
    int port = port_of(address);
    if (avr->data[address] == value) return;
    bool is_out = (avr->flash[avr->pc + 1] & 0xF8) == 0xB8;
    cycles_t lands = avr->cycle + (is_out ? 1 : 2);
    bus_catch_up(bench, lands);
    avr->data[address] = value;
    (address == PIN_REGISTERS[port] + 1 ? bench->ddr : bench->port)[port] = value;
    bus_pins_changed(bench, lands);
}

static void schedule_compare(bench_t *bench) {
    cycles_t tick = bench->avr->cycle / 8 + 1;
    bench->compare_at = (tick + (uint16_t)(bench->compare - tick)) * 8;
}

static uint8_t read_timer(avr_t *avr, avr_io_addr_t address, void *param) {
    bench_t *bench = param;
    if (address == TCNT1H) return bench->timer_temp;
    if (avr->data[TCCR1B] != 2) violation(bench, "timer 1 is modelled only at an eighth of the clock");
    bench->timer_temp = avr->cycle / 8 >> 8;
    return avr->cycle / 8;
}

static void write_compare(avr_t *avr, avr_io_addr_t address, uint8_t value, void *param) {
    bench_t *bench = param;
    bench->compare = avr->data[OCR1AH] << 8 | value;
    schedule_compare(bench);
    reschedule(avr);
}

static cycles_t byte_time(const bench_t *bench, int uart) {
    const uint8_t *registers = bench->avr->data + uart;
    return 10 * (registers[STATUS] & U2X ? 8 : 16) * (1 + registers[UBRR] + 256 * registers[UBRR + 1]);
}

static bool baud_matches(const bench_t *bench, int uart, uint32_t baud) {
    return llabs((long long)(byte_time(bench, uart) * baud) - 10LL * CPU_HZ) < 10LL * CPU_HZ / 50;
}

static uint8_t read_received(avr_t *avr, avr_io_addr_t address, void *param) {
    bench_t *bench = param;
    uint8_t byte = bench->received[0];
    bench->received[0] = bench->received[1];
    if (bench->received_count) bench->received_count--;
    return byte;
}

static void write_uart_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *param) {
    bench_t *bench = param;
    avr->data[address] = value;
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
    uint8_t byte = baud_matches(bench, uart, index ? SOUND_BAUD : bench->baud) ? transmitter->shifting : 0xFF;
    if (index) {
        record(bench, transmitter->shifted_at, LOG_SOUND_BYTE, byte);
    } else {
        bench->to_host.bytes[bench->to_host.head++] = byte;
        bench->frame_ended |= !byte && bench->last_sent;
        bench->last_sent = byte;
    }
    transmitter->shifting = transmitter->buffer;
    transmitter->shifted_at = transmitter->buffer_full ? transmitter->shifted_at + byte_time(bench, uart) : NEVER;
    transmitter->buffer_full = false;
}

static void finish_receiving(bench_t *bench) {
    fifo_t *wire = &bench->to_board;
    uint8_t byte = wire->bytes[wire->tail++];
    // A MEGA's bootloader waits for as long as bytes keep coming.
    if (bench->received_at < bench->boots_at) bench->boots_at = bench->received_at + MS(1000);
    bench->received_at = wire->tail == wire->head ? NEVER : bench->received_at + 10 * CPU_HZ / bench->baud;
    if (!(bench->avr->data[UART0 + CONTROL] & RXEN) || !baud_matches(bench, UART0, bench->baud)) return;
    if (bench->received_count == 2) violation(bench, "UART overrun");
    else bench->received[bench->received_count++] = byte;
}

static int feed_watchdog(avr_io_t *hook, uint32_t request, void *unused) {
    bench_t *bench = (bench_t *)((char *)hook - offsetof(bench_t, watchdog_hook));
    if (request != AVR_IOCTL_WATCHDOG_RESET) return -1;
    bench->watchdog_fed_at = bench->avr->cycle;
    return 0;
}

static cycles_t watchdog_due(const bench_t *bench) {
    uint8_t control = bench->avr->data[WDTCSR];
    return control & (WDIE | WDE) ? bench->watchdog_fed_at + (MS(16) << (control & 7)) : NEVER;
}

void bench_reset(bench_t *bench, cycles_t bootloader) {
    avr_t *avr = bench->avr;
    memset(avr->data + 32, 0, 0x200 - 32);
    memset(avr->sreg, 0, sizeof avr->sreg);
    memset(bench->port, 0, sizeof bench->port);
    memset(bench->ddr, 0, sizeof bench->ddr);
    bench->transmitters[0] = bench->transmitters[1] = (transmitter_t){.shifted_at = NEVER};
    bench->received_count = bench->compare_flag = bench->watchdog_flag = 0;
    bench->compare_at = NEVER;
    bench->boots_at = avr->cycle + bootloader;
    bench->shared.restarts++;
    avr->pc = avr->interrupt_state = 0;
    avr->state = cpu_Running;
    bus_pins_changed(bench, avr->cycle);
}

static void watchdog_expired(bench_t *bench) {
    bench->watchdog_fed_at = bench->avr->cycle;
    if (bench->avr->data[WDTCSR] & WDIE && !bench->watchdog_flag) bench->watchdog_flag = true;
    else if (bench->avr->data[WDTCSR] & WDE) bench_reset(bench, 0);
}

static int pending_interrupt(const bench_t *bench) {
    const uint8_t *data = bench->avr->data;
    if (bench->watchdog_flag && data[WDTCSR] & WDIE) return WATCHDOG_VECTOR;
    if (bench->compare_flag && data[TIMSK1] & 0x02) return COMPARE_VECTOR;
    if (bench->received_count && data[UART0 + CONTROL] & RXCIE) return RX0_VECTOR;
    if (!bench->transmitters[0].buffer_full && data[UART0 + CONTROL] & UDRIE) return UDRE0_VECTOR;
    if (!bench->transmitters[1].buffer_full && data[UART1 + CONTROL] & UDRIE) return UDRE1_VECTOR;
    return 0;
}

static void take_interrupt(bench_t *bench, int vector) {
    avr_t *avr = bench->avr;
    if (vector == COMPARE_VECTOR) bench->compare_flag = false;
    if (vector == WATCHDOG_VECTOR) {
        bench->watchdog_flag = false;
        if (avr->data[WDTCSR] & WDE) avr->data[WDTCSR] &= ~WDIE;
    }
    _avr_push_addr(avr, avr->pc);
    avr->sreg[S_I] = 0;
    avr->pc = vector * 4;
    avr->cycle += avr->state == cpu_Sleeping ? 10 : 5;
    avr->state = cpu_Running;
}

// Carries out whatever is due, and returns when the next thing is.
static cycles_t run_peripherals(bench_t *bench) {
    cycles_t now = bench->avr->cycle;
    if (now >= bench->mpu.next_crossing) {
        bus_catch_up(bench, now);
        mpu_half_cycle(bench, bench->mpu.next_crossing);
    }
    if (now >= bench->compare_at) bench->compare_flag = true, schedule_compare(bench);
    if (now >= bench->received_at) finish_receiving(bench);
    if (now >= watchdog_due(bench)) watchdog_expired(bench);
    cycles_t next = earliest(earliest(bench->mpu.next_crossing, bench->compare_at), bench->received_at);
    for (int index = 0; index < 2; index++) {
        if (now >= bench->transmitters[index].shifted_at) finish_sending(bench, index);
        next = earliest(next, bench->transmitters[index].shifted_at);
    }
    return earliest(next, watchdog_due(bench));
}

// Runs until the given time, or until a frame for the host is complete.
void bench_run(bench_t *bench, cycles_t until) {
    avr_t *avr = bench->avr;
    for (bench->frame_ended = false;;) {
        cycles_t next = earliest(run_peripherals(bench), until);
        if (avr->cycle >= until || bench->frame_ended) break;
        if (avr->cycle < bench->boots_at) {
            avr->cycle = earliest(next, bench->boots_at);
            continue;
        }
        if (avr->interrupt_state < 0) avr->interrupt_state++; // one more instruction runs after sei and reti
        int vector = avr->sreg[S_I] && !avr->interrupt_state ? pending_interrupt(bench) : 0;
        if (vector) {
            take_interrupt(bench, vector);
        } else if (avr->state == cpu_Sleeping) {
            avr->cycle = next > avr->cycle ? next : avr->cycle;
        } else if (avr->state == cpu_Running) {
            avr->run_cycle_count = next > avr->cycle ? next - avr->cycle : 0;
            avr->pc = avr_run_one(avr);
        } else {
            violation(bench, "firmware crashed");
            avr->cycle = until;
        }
    }
    bus_catch_up(bench, avr->cycle);
    bench->shared.now = avr->cycle;
}

static void hook(bench_t *bench, avr_io_addr_t address, avr_io_read_t read, avr_io_write_t write) {
    int index = AVR_DATA_TO_IO(address);
    bench->avr->io[index].r.c = read, bench->avr->io[index].r.param = bench;
    bench->avr->io[index].w.c = write, bench->avr->io[index].w.param = bench;
}

bench_t *bench_create(const uint8_t *program, uint32_t size, uint32_t revision, uint32_t baud) {
    bench_t *bench = calloc(1, sizeof *bench);
    avr_t *avr = bench->avr = avr_make_mcu_by_name("atmega2560");
    avr_init(avr);
    memcpy(avr->flash, program, size);
    memcpy(avr->flash + HANG_ADDRESS, "\xFF\xCF", 2); // rjmp to itself
    memset(avr->data + 0x200, 0x5A, avr->ramend - 0x200);
    for (int index = 0; index < MAX_IOs; index++) avr->io[index].r.c = NULL, avr->io[index].w.c = NULL, avr->io[index].irq = NULL;
    for (int port = 0; port < PORT_COUNT; port++) {
        hook(bench, PIN_REGISTERS[port], read_pins, NULL);
        hook(bench, PIN_REGISTERS[port] + 1, NULL, write_port);
        hook(bench, PIN_REGISTERS[port] + 2, NULL, write_port);
    }
    hook(bench, TCNT1L, read_timer, NULL);
    hook(bench, TCNT1H, read_timer, NULL);
    hook(bench, OCR1AL, NULL, write_compare);
    hook(bench, UART0 + UDR, read_received, write_transmitter);
    hook(bench, UART1 + UDR, NULL, write_transmitter);
    const int uarts[] = {UART0, UART1, UART2, UART3};
    for (int index = 0; index < 4; index++) hook(bench, uarts[index] + CONTROL, NULL, write_uart_control);
    bench->watchdog_hook = (avr_io_t){.kind = "watchdog", .ioctl = feed_watchdog};
    avr_register_io(avr, &bench->watchdog_hook);

    bench->shared.revision = revision;
    bench->baud = baud;
    bench->received_at = NEVER;
    bench->mpu.coil = 15;
    mpu_reset(bench);
    bench_reset(bench, 0);
    bench->shared.restarts = 0;
    return bench;
}

void bench_destroy(bench_t *bench) {
    avr_terminate(bench->avr);
    free(bench->avr);
    free(bench);
}

void bench_send(bench_t *bench, const uint8_t *bytes, uint32_t count) {
    if (count && bench->received_at == NEVER) bench->received_at = bench->avr->cycle + 10 * CPU_HZ / bench->baud;
    while (count--) bench->to_board.bytes[bench->to_board.head++] = *bytes++;
}

uint32_t bench_receive(bench_t *bench, uint8_t *bytes) {
    uint32_t count = 0;
    while (bench->to_host.tail != bench->to_host.head) bytes[count++] = bench->to_host.bytes[bench->to_host.tail++];
    return count;
}

// Sends the program into an endless loop, from a point where it is not inside a bus cycle or an interrupt.
void bench_hang(bench_t *bench, bool interrupts) {
    while (bench->avr->state != cpu_Sleeping) bench_run(bench, bench->avr->cycle + 1);
    bench->avr->pc = HANG_ADDRESS;
    bench->avr->sreg[S_I] = interrupts;
    bench->avr->state = cpu_Running;
}
