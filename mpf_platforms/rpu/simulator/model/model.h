// An Arduino MEGA (simavr's core, with our own pins, timer, UARTs and watchdog) on the bus of a Bally/Stern MPU.
// Nothing here includes the firmware's headers, so a wrong pin or address there shows up as a failure.
#pragma once
#include <sim_avr.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t cycles_t;
#define CPU_HZ 16000000
#define US(n) ((cycles_t)(n) * 16)
#define MS(n) US((n) * 1000)
#define NEVER UINT64_MAX
#define BOOTLOADER 0x3E000

enum { PA, PB, PC, PD, PE, PF, PG, PH, PJ, PK, PL, PORT_COUNT };

// What the bench reports. bench.py has the same list.
enum { LOG_VIOLATION, LOG_COIL, LOG_OUTPUTS, LOG_LAMPS, LOG_AUX_LAMPS, LOG_SOUND_BYTE, LOG_SOUND_BOARD, LOG_BALLY_SOUND };
enum { NO_SOUND_BOARD, SOUNDS_PLUS, SQUAWK_AND_TALK };
#define GARBLED 0x100 // in place of a sound's number
typedef struct {
    cycles_t at;
    uint64_t kind, value;
} record_t;

// The part that Python reads and writes. bench.py has the same fields.
typedef struct {
    cycles_t now;
    uint64_t revision, clock_hz; // a clock of 0 is an MPU that the board has to clock
    uint64_t mains_hz;           // 0 stops the zero crossings
    uint64_t uneven_us;          // half-cycles are longer and shorter by this much, in turn
    uint64_t powered, selector_on, switches, host_baud;
    uint64_t seven_digits, aux_lamps, sixth_strobe, bally_sound, dips; // sixth_strobe is its bit of U11 B, as a mask
    uint64_t accesses, rom_running, restarts, in_bootloader, is_sounding;
    cycles_t interrupt_cycles, most_interrupt_cycles; // in this half-cycle, and in any
    cycles_t longest_interrupt_wait;
    uint8_t *flash, eeprom[4096];
    uint64_t lamp_history[2][6]; // the last half-cycles' latched lamps, on the main board and the auxiliary one
    uint64_t digits[5][7];
    cycles_t digit_shown_at[7], digit_lit_for[7];
    uint64_t record_count;
    record_t records[4096];
} shared_t;

typedef struct {
    uint8_t control, data, direction;
} pia_port_t;

typedef struct {
    uint8_t address;
    uint64_t lit, logged;
    cycles_t gated_at, gate_began_at;
    bool gating;
} lamp_board_t;

typedef struct {
    cycles_t strobed_at;
    uint8_t lines, looks, seen[4];
} sound_board_t;

typedef struct {
    pia_port_t ports[4];
    lamp_board_t lamp_boards[2];
    sound_board_t sound_board;
    uint8_t latches[5], coil, outputs;
    uint64_t half_cycles;
    cycles_t crossed_at, next_crossing, coil_on_at, digit_lit_at;
    cycles_t strobes_at, strobes_idle_for, latch_opened_at[5];
    uint8_t open_latches, lit_digits;
    bool sixth_strobe_raised;
} mpu_t;

typedef struct {
    cycles_t updated_at, halted_at;
    bool vma, read, clock_pin, cycle_seen;
    uint16_t address;
    uint8_t read_data;
} bus_t;

typedef struct {
    uint8_t bytes[65536];
    uint16_t head, tail;
} fifo_t;

typedef struct {
    cycles_t shifted_at; // when the byte on the wire is complete
    uint8_t shifting, buffer;
    bool buffer_full, complete;
} transmitter_t;

// The byte that is on its way from the host.
typedef struct {
    cycles_t began_at, ends_at;
    uint32_t baud;
    uint8_t byte;
    bool garbled;
} wire_t;

typedef struct {
    uint8_t bytes[2], count, shifted;
    cycles_t samples_at;
    int bit; // -1 while it waits for a start bit
    bool was_high;
} receiver_t;

typedef struct {
    shared_t shared;
    avr_t *avr;
    avr_io_t watchdog_hook;
    uint8_t port[PORT_COUNT], ddr[PORT_COUNT];
    cycles_t held_until, firmware_began_at, compare_at, watchdog_fed_at, interrupted_at, pending_since;
    bool compare_flag, watchdog_flag, frame_ended;
    uint8_t timer_temp, last_sent;
    uint16_t compare;
    transmitter_t transmitters[2];
    wire_t wire;
    receiver_t receiver;
    fifo_t to_board, to_host;
    bus_t bus;
    mpu_t mpu;
} bench_t;

static inline cycles_t earliest(cycles_t a, cycles_t b) { return a < b ? a : b; }
static inline void reschedule(avr_t *avr) { avr->run_cycle_count = 0; }
static inline bool in_bootloader(const bench_t *bench) { return bench->avr->pc >= BOOTLOADER; }

void hook(bench_t *bench, avr_io_addr_t address, avr_io_read_t read, avr_io_write_t write);
void record(bench_t *bench, cycles_t at, int kind, uint64_t value);
void violation(bench_t *bench, const char *what);

void uart_attach(bench_t *bench);
void uart_reset(bench_t *bench);
cycles_t uart_run(bench_t *bench, cycles_t now); // carries out what is due, and returns when the next thing is
int uart_interrupt(const bench_t *bench);

void bus_catch_up(bench_t *bench, cycles_t now);
void bus_pins_changed(bench_t *bench, cycles_t now);
uint8_t bus_input(bench_t *bench, int port, cycles_t now);

void bally_sound_lines(bench_t *bench, bool strobe, uint8_t lines, cycles_t now); // the nibble, and the fifth line

void mpu_reset(bench_t *bench);
void mpu_write(bench_t *bench, uint16_t address, uint8_t value, cycles_t now);
uint8_t mpu_peek(bench_t *bench, uint16_t address);
void mpu_read(bench_t *bench, uint16_t address, cycles_t now);
void mpu_half_cycle(bench_t *bench, cycles_t now);
