// The wires between the Arduino's pins and the MPU.
#include "model.h"

#define HALT_TIME US(30)     // the longest instruction, at the slowest clock
#define SETUP_CYCLES 2.56    // 160 ns
#define DATA_VALID_CYCLES 5.12 // 320 ns

typedef struct {
    uint8_t port, bit;
} pin_t;

typedef struct {
    pin_t address[16], data[8], clock, vma, read, halt, selector;
} pin_map_t;

static const pin_map_t REV_3 = {
    {{PH, 1}, {PH, 0}, {PD, 3}, {PD, 2}, {PD, 1}, {PD, 0}, {PA, 0}, {PA, 1},
     {PA, 2}, {PA, 3}, {PA, 4}, {PA, 5}, {PA, 6}, {PA, 7}, {PC, 7}, {PC, 6}},
    {{PH, 3}, {PH, 4}, {PH, 5}, {PH, 6}, {PB, 4}, {PB, 5}, {PB, 6}, {PJ, 0}},
    .clock = {PE, 5}, .vma = {PG, 5}, .read = {PE, 3}, .halt = {PJ, 1}, .selector = {PB, 7}};

static const pin_map_t REV_4 = {
    {{PF, 0}, {PF, 1}, {PF, 2}, {PF, 3}, {PF, 4}, {PF, 5}, {PF, 6}, {PF, 7},
     {PK, 0}, {PK, 1}, {PK, 2}, {PK, 3}, {PK, 4}, {PK, 5}, {PK, 6}, {PK, 7}},
    {{PA, 0}, {PA, 1}, {PA, 2}, {PA, 3}, {PA, 4}, {PA, 5}, {PA, 6}, {PA, 7}},
    .clock = {PG, 2}, .vma = {PG, 1}, .read = {PE, 5}, .halt = {PG, 0}, .selector = {PD, 7}};

static const pin_t RESET = {PL, 7}, BUFFERS_OFF = {PE, 3}, MPU_GATE_OFF = {PH, 4}, CPU_GATE_OFF = {PH, 3};

static const pin_map_t *map_of(const bench_t *bench) { return bench->shared.revision == 3 ? &REV_3 : &REV_4; }
static bool driven(const bench_t *bench, pin_t pin) { return bench->ddr[pin.port] >> pin.bit & 1; }
static bool high(const bench_t *bench, pin_t pin) { return (bench->ddr[pin.port] & bench->port[pin.port]) >> pin.bit & 1; }
static bool low(const bench_t *bench, pin_t pin) { return driven(bench, pin) && !high(bench, pin); }

// Floating lines read high.
static unsigned lines(const bench_t *bench, const pin_t *pins, int count) {
    unsigned value = 0;
    for (int line = 0; line < count; line++) value |= !low(bench, pins[line]) << line;
    return value;
}

static bool any_driven(const bench_t *bench, const pin_t *pins, int count) {
    for (int line = 0; line < count; line++)
        if (driven(bench, pins[line])) return true;
    return false;
}

// The clock is high in odd half periods.
static bool free_running(const bench_t *bench) { return bench->shared.powered && bench->shared.clock_hz; }
static double half_period(const bench_t *bench) { return CPU_HZ / 2.0 / bench->shared.clock_hz; }
static uint64_t phase_at(const bench_t *bench, cycles_t at) { return at * bench->shared.clock_hz / (CPU_HZ / 2); }

static bool clock_high(const bench_t *bench, cycles_t at) {
    return free_running(bench) ? phase_at(bench, at) & 1 : bench->bus.clock_pin;
}

static void clock_fell(bench_t *bench, cycles_t now) {
    const pin_map_t *map = map_of(bench);
    bus_t *bus = &bench->bus;
    if (!bench->shared.powered) return;
    bench->shared.accesses++;
    if (bus->read) {
        if (any_driven(bench, map->data, 8)) violation(bench, "data driven during a read");
        if (!bus->cycle_seen) bus->read_data = mpu_peek(bench, bus->address);
        mpu_read(bench, bus->address, now);
    } else {
        if (bus->cycle_seen) violation(bench, "write repeated");
        mpu_write(bench, bus->address, lines(bench, map->data, 8), now);
    }
    bus->cycle_seen = true;
}

void bus_catch_up(bench_t *bench, cycles_t now) {
    bus_t *bus = &bench->bus;
    if (now <= bus->updated_at) return;
    if (bus->vma && free_running(bench))
        for (uint64_t fall = phase_at(bench, bus->updated_at) / 2; fall < phase_at(bench, now) / 2; fall++)
            clock_fell(bench, now);
    bus->updated_at = now;
}

static bool drives_bus(const bench_t *bench) {
    const pin_map_t *map = map_of(bench);
    return driven(bench, map->vma) || driven(bench, map->read) || any_driven(bench, map->address, 16) ||
           any_driven(bench, map->data, 8);
}

static void check_ownership(bench_t *bench, cycles_t now) {
    const pin_map_t *map = map_of(bench);
    shared_t *shared = &bench->shared;
    bool socket = shared->revision > 100; // the others leave the CPU in place, and have only its HALT line
    bool halted = low(bench, map->halt) && (!socket || high(bench, BUFFERS_OFF));
    if (!halted) bench->bus.halted_at = NEVER;
    else if (bench->bus.halted_at == NEVER) bench->bus.halted_at = now;
    if ((!halted || now - bench->bus.halted_at < HALT_TIME) && drives_bus(bench))
        violation(bench, "bus driven while the CPU is not halted");
    // The bootloader blinks the LED on a rev 3's selector pin, so there the firmware answers only for what comes after.
    bool firmware_runs = bench->firmware_began_at != NEVER && now > bench->firmware_began_at + US(100);
    if (driven(bench, map->selector) && firmware_runs) violation(bench, "selector pin driven");
    if (driven(bench, map->clock) && (free_running(bench) || !socket))
        violation(bench, "clock driven against the MPU's");

    shared->rom_running = high(bench, map->halt) && (!socket || (high(bench, RESET) && low(bench, BUFFERS_OFF)));
    if (shared->revision == 102 && shared->rom_running)
        shared->rom_running = shared->clock_hz ? low(bench, MPU_GATE_OFF) && high(bench, CPU_GATE_OFF)
                                               : high(bench, MPU_GATE_OFF) && low(bench, CPU_GATE_OFF);
}

void bus_pins_changed(bench_t *bench, cycles_t now) {
    const pin_map_t *map = map_of(bench);
    bus_t *bus = &bench->bus;
    check_ownership(bench, now);
    bool vma = high(bench, map->vma), clock_pin = !low(bench, map->clock);
    if (bus->vma && bus->clock_pin && !clock_pin && !free_running(bench)) clock_fell(bench, now);
    bus->clock_pin = clock_pin;
    if (vma) {
        uint16_t address = lines(bench, map->address, 16);
        bool read = !low(bench, map->read);
        if (bus->vma && (address != bus->address || read != bus->read)) violation(bench, "address moved under VMA");
        if (!bus->vma) {
            bool too_near = free_running(bench) && (phase_at(bench, now) + 1) * half_period(bench) - now < SETUP_CYCLES;
            if (bench->shared.powered && (clock_high(bench, now) || too_near)) violation(bench, "late VMA");
            bus->cycle_seen = false;
        }
        bus->address = address;
        bus->read = read;
    }
    bus->vma = vma;
}

// Data is good once the PIA has had time to drive it; after one whole cycle the bus holds it.
static uint8_t data_lines(bench_t *bench, cycles_t now) {
    const bus_t *bus = &bench->bus;
    if (!bus->vma || !bus->read || !bench->shared.powered || !clock_high(bench, now)) return 0xA5;
    if (bus->cycle_seen) return bus->read_data;
    bool settled = !free_running(bench) || now - phase_at(bench, now) * half_period(bench) >= DATA_VALID_CYCLES;
    return settled ? mpu_peek(bench, bus->address) : 0xA5;
}

uint8_t bus_input(bench_t *bench, int port, cycles_t now) {
    const pin_map_t *map = map_of(bench);
    uint8_t value = 0;
    if (port == map->clock.port) {
        // A dead MPU holds the line low; one with no clock leaves it to the pull-up.
        bool pulled_up = bench->shared.powered && bench->port[port] >> map->clock.bit & 1;
        return (free_running(bench) ? clock_high(bench, now) : pulled_up) << map->clock.bit;
    }
    bus_catch_up(bench, now);
    if (port == map->selector.port) // a rev 3's is low for the new code, and the others' are high
        value = (bench->shared.selector_on != (bench->shared.revision == 3)) << map->selector.bit;
    uint8_t data = data_lines(bench, now);
    for (int line = 0; line < 8; line++)
        if (map->data[line].port == port) value |= (data >> line & 1) << map->data[line].bit;
    return value;
}
