// The ATmega2560 round simavr's instruction core, and the functions that bench.py calls.
// Of simavr's own peripherals, only the self-programming of the flash is left in use.
#include <avr_watchdog.h>
#include <sim_core.h>
#include <sim_io.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "model.h"

enum { TIMSK1 = 0x6F, WDTCSR = 0x60, TCNT1L = 0x84, TCNT1H, OCR1AL = 0x88, OCR1AH, TCCR1B = 0x81, SMCR = 0x53 };
enum { EECR = 0x3F, EEDR, EEARL, EEARH, MCUSR = 0x54 };
enum { EERE = 0x01, EEPE = 0x02, EEMPE = 0x04, EXTRF = 0x02, WDRF = 0x08, WDIE = 0x40, WDE = 0x08 };
enum { WATCHDOG_VECTOR = 12, COMPARE_VECTOR = 17 };
static const uint16_t PIN_REGISTERS[PORT_COUNT] = {0x20, 0x23, 0x26, 0x29, 0x2C, 0x2F, 0x32, 0x100, 0x103, 0x106, 0x109};
#define HANG_ADDRESS (BOOTLOADER - 2)

void record(bench_t *bench, cycles_t at, int kind, uint64_t value) {
    shared_t *shared = &bench->shared;
    if (shared->record_count < sizeof shared->records / sizeof *shared->records)
        shared->records[shared->record_count++] = (record_t){at, kind, value};
}

void violation(bench_t *bench, const char *what) { record(bench, bench->avr->cycle, LOG_VIOLATION, (uintptr_t)what); }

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

// The firmware sets its timer going before it does anything else.
static void write_timer_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *param) {
    bench_t *bench = param;
    avr->data[address] = value;
    bench->firmware_began_at = earliest(bench->firmware_began_at, avr->cycle);
}

static void write_compare(avr_t *avr, avr_io_addr_t address, uint8_t value, void *param) {
    bench_t *bench = param;
    bench->compare = avr->data[OCR1AH] << 8 | value;
    schedule_compare(bench);
    reschedule(avr);
}

static void write_eeprom_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *param) {
    bench_t *bench = param;
    uint8_t *cell = &bench->shared.eeprom[(avr->data[EEARH] << 8 | avr->data[EEARL]) % sizeof bench->shared.eeprom];
    if (value & EERE) avr->data[EEDR] = *cell;
    if (value & EEPE && avr->data[address] & EEMPE) *cell = avr->data[EEDR];
    avr->data[address] = value & (EERE | EEPE) ? 0 : value;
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

static void reset_to(bench_t *bench, avr_flashaddr_t address, uint8_t cause) {
    avr_t *avr = bench->avr;
    memset(avr->data + 32, 0, 0x200 - 32);
    memset(avr->sreg, 0, sizeof avr->sreg);
    memset(bench->port, 0, sizeof bench->port);
    memset(bench->ddr, 0, sizeof bench->ddr);
    uart_reset(bench);
    if (avr->pc == HANG_ADDRESS) memset(avr->flash + HANG_ADDRESS, 0xFF, 2); // the bootloader may slide through here
    _avr_sp_set(avr, avr->ramend);
    avr->data[MCUSR] = cause;
    avr->pc = address;
    avr->interrupt_state = 0;
    avr->state = cpu_Running;
    bench->compare_flag = bench->watchdog_flag = false;
    bench->compare_at = bench->firmware_began_at = NEVER;
    bus_pins_changed(bench, avr->cycle);
}

// An Arduino whose boot section is blank was programmed with no bootloader, and with its fuses set to suit.
static void reset(bench_t *bench, uint8_t cause) {
    bench->shared.restarts++;
    reset_to(bench, bench->avr->flash[BOOTLOADER] == 0xFF ? 0 : BOOTLOADER, cause);
}

void bench_reset(bench_t *bench, cycles_t held_for) {
    reset(bench, EXTRF);
    bench->held_until = bench->avr->cycle + held_for;
}

static void watchdog_expired(bench_t *bench) {
    bench->watchdog_fed_at = bench->avr->cycle;
    if (bench->avr->data[WDTCSR] & WDIE && !bench->watchdog_flag) bench->watchdog_flag = true;
    else if (bench->avr->data[WDTCSR] & WDE) reset(bench, WDRF);
}

static int pending_interrupt(const bench_t *bench) {
    const uint8_t *data = bench->avr->data;
    if (bench->watchdog_flag && data[WDTCSR] & WDIE) return WATCHDOG_VECTOR;
    if (bench->compare_flag && data[TIMSK1] & 0x02) return COMPARE_VECTOR;
    return uart_interrupt(bench);
}

static void take_interrupt(bench_t *bench, int vector) {
    avr_t *avr = bench->avr;
    if (vector == COMPARE_VECTOR) bench->compare_flag = false;
    if (vector == WATCHDOG_VECTOR) {
        bench->watchdog_flag = false;
        if (avr->data[WDTCSR] & WDE) avr->data[WDTCSR] &= ~WDIE;
    }
    bench->interrupted_at = avr->cycle;
    _avr_push_addr(avr, avr->pc);
    avr->sreg[S_I] = 0;
    avr->pc = vector * 4;
    avr->cycle += avr->state == cpu_Sleeping ? 10 : 5;
    avr->state = cpu_Running;
}

// Notes how long interrupts take, and how long one has had to wait.
static void time_interrupts(bench_t *bench, bool is_pending) {
    shared_t *shared = &bench->shared;
    cycles_t now = bench->avr->cycle;
    if (bench->interrupted_at && bench->avr->sreg[S_I]) {
        shared->interrupt_cycles += now - bench->interrupted_at;
        bench->interrupted_at = 0;
    }
    if (!is_pending) bench->pending_since = 0;
    else if (!bench->pending_since) bench->pending_since = now;
    else if (now - bench->pending_since > shared->longest_interrupt_wait)
        shared->longest_interrupt_wait = now - bench->pending_since;
}

// Carries out whatever is due, and returns when the next thing is.
static cycles_t run_peripherals(bench_t *bench) {
    cycles_t now = bench->avr->cycle;
    if (now >= bench->mpu.next_crossing) {
        bus_catch_up(bench, now);
        mpu_half_cycle(bench, bench->mpu.next_crossing);
    }
    if (now >= bench->compare_at) bench->compare_flag = true, schedule_compare(bench);
    if (now >= watchdog_due(bench)) watchdog_expired(bench);
    cycles_t next = earliest(bench->mpu.next_crossing, bench->compare_at);
    return earliest(earliest(next, watchdog_due(bench)), uart_run(bench, now));
}

// Runs until the given time, or until a frame for the host is complete or a Bally sound begins.
void bench_run(bench_t *bench, cycles_t until) {
    avr_t *avr = bench->avr;
    for (bench->frame_ended = false;;) {
        cycles_t next = earliest(run_peripherals(bench), until);
        if (avr->cycle >= until || bench->frame_ended) break;
        if (avr->cycle < bench->held_until) {
            avr->cycle = earliest(next, bench->held_until);
            continue;
        }
        if (avr->interrupt_state < 0) avr->interrupt_state++; // one more instruction runs after sei and reti
        int vector = pending_interrupt(bench);
        time_interrupts(bench, vector);
        if (vector && avr->sreg[S_I] && !avr->interrupt_state) {
            bench->pending_since = 0;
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
    bench->shared.in_bootloader = in_bootloader(bench);
}

void hook(bench_t *bench, avr_io_addr_t address, avr_io_read_t read, avr_io_write_t write) {
    int index = AVR_DATA_TO_IO(address);
    bench->avr->io[index].r.c = read, bench->avr->io[index].r.param = bench;
    bench->avr->io[index].w.c = write, bench->avr->io[index].w.param = bench;
}

// It begins at the program's first instruction, as if the bootloader had just finished.
bench_t *bench_create(const uint8_t *flash, uint32_t revision) {
    bench_t *bench = calloc(1, sizeof *bench);
    avr_t *avr = bench->avr = avr_make_mcu_by_name("atmega2560");
    avr_init(avr);
    bench->shared.flash = memcpy(avr->flash, flash, avr->flashend + 1);
    memset(bench->shared.eeprom, 0xFF, sizeof bench->shared.eeprom);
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
    hook(bench, TCCR1B, NULL, write_timer_control);
    hook(bench, EECR, NULL, write_eeprom_control);
    uart_attach(bench);
    bench->watchdog_hook = (avr_io_t){.kind = "watchdog", .ioctl = feed_watchdog};
    avr_register_io(avr, &bench->watchdog_hook);

    bench->shared.revision = revision;
    bench->mpu.coil = 15;
    mpu_reset(bench);
    reset_to(bench, 0, 0);
    bench->firmware_began_at = 0;
    return bench;
}

void bench_destroy(bench_t *bench) {
    avr_terminate(bench->avr);
    free(bench->avr);
    free(bench);
}

// Sends the program into an endless loop, from a point where it is not inside a bus cycle or an interrupt.
void bench_hang(bench_t *bench, bool interrupts) {
    while (bench->avr->state != cpu_Sleeping) bench_run(bench, bench->avr->cycle + 1);
    memcpy(bench->avr->flash + HANG_ADDRESS, "\xFF\xCF", 2); // rjmp to itself
    bench->avr->pc = HANG_ADDRESS;
    bench->avr->sreg[S_I] = interrupts;
    bench->avr->state = cpu_Running;
}
