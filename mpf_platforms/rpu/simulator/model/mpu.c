// The two 6821 PIAs, and the switches, lamps, displays and coils behind them.
#include <string.h>

#include "model.h"

enum { U10_A, U10_B, U11_A, U11_B };
#define FLAG 0x80
#define DATA_REGISTER 0x04
#define NO_COIL 15
#define PARKED 15
#define LONGEST_PULSE MS(104)
#define LONGEST_DIGIT MS(70)

// Coil drivers are off while their inputs float, and so are strobes and digit enables.
static uint8_t pins(const mpu_t *mpu, int port) {
    const pia_port_t *p = &mpu->ports[port];
    return (p->data & p->direction) | (port == U11_B ? ~p->direction : 0);
}

static bool c2_low(const mpu_t *mpu, int port) { return (mpu->ports[port].control & 0x38) == 0x30; }
static bool c2_high(const mpu_t *mpu, int port) { return (mpu->ports[port].control & 0x38) == 0x38; }

static int port_at(uint16_t address) {
    if ((address & ~3) == 0x88) return address & 2 ? U10_B : U10_A;
    if ((address & ~3) == 0x90) return address & 2 ? U11_B : U11_A;
    return -1;
}

// The firmware cannot act while the bootloader runs, so its limits count from its own start.
static bool overdue(const bench_t *bench, cycles_t since, cycles_t limit, cycles_t now) {
    cycles_t from = since > bench->firmware_began_at ? since : bench->firmware_began_at;
    return from != NEVER && now > from + limit;
}

static void check_coil(bench_t *bench, cycles_t now) {
    if (bench->mpu.coil != NO_COIL && overdue(bench, bench->mpu.coil_on_at, LONGEST_PULSE, now))
        violation(bench, "coil on too long");
}

static void update_coils(bench_t *bench, cycles_t now) {
    mpu_t *mpu = &bench->mpu;
    uint8_t coil = c2_low(mpu, U11_B) ? pins(mpu, U11_B) & 0x0F : NO_COIL;
    uint8_t outputs = ~pins(mpu, U11_B) & 0xF0 & ~bench->shared.sixth_strobe;
    if (coil != mpu->coil) {
        check_coil(bench, now);
        record(bench, now, LOG_COIL, mpu->coil = coil);
        mpu->coil_on_at = now;
    }
    if (outputs != mpu->outputs) record(bench, now, LOG_OUTPUTS, mpu->outputs = outputs);
}

// U10 CB2 with nothing on U10 A is the last DIP strobe. It is no misdeed, but it does gate lamps 0-3.
static bool reads_last_dips(const mpu_t *mpu) { return c2_high(mpu, U10_B) && !pins(mpu, U10_A); }

static void update_lamp_board(bench_t *bench, lamp_board_t *board, bool strobe, cycles_t now) {
    mpu_t *mpu = &bench->mpu;
    uint8_t value = pins(mpu, U10_A), gates = ~value >> 4 & 0x0F;
    if (strobe) board->address = value & 0x0F;
    bool left_by_a_reset = board->gate_began_at < bench->firmware_began_at;
    if (board->gating && !left_by_a_reset && now - board->gate_began_at > US(60))
        violation(bench, "lamp data with an unparked address");
    if (!board->gating) board->gate_began_at = now;
    bool gating = gates && board->address != PARKED;
    board->gating = gating && !reads_last_dips(mpu);
    if (board->gating && strobe) violation(bench, "lamp data with an unparked address");
    if (!gating || now - mpu->crossed_at < US(1500)) return; // too little voltage yet to latch an SCR
    board->lit |= (uint64_t)gates << 4 * board->address;
    board->gated_at = now;
}

static void update_lamps(bench_t *bench, cycles_t now) {
    mpu_t *mpu = &bench->mpu;
    update_lamp_board(bench, &mpu->lamp_boards[0], c2_high(mpu, U10_B), now);
    if (bench->shared.aux_lamps) update_lamp_board(bench, &mpu->lamp_boards[1], c2_high(mpu, U11_A), now);
}

static void update_sound(bench_t *bench, cycles_t now) {
    const mpu_t *mpu = &bench->mpu;
    bally_sound_lines(bench, c2_high(mpu, U11_B), (pins(mpu, U11_B) & 0x0F) | (pins(mpu, U11_A) & 2) << 3, now);
}

// Those that the firmware has raised on purpose: U10 A, the sixth and the last DIP bank's.
static unsigned strobes(const mpu_t *mpu) {
    return pins(mpu, U10_A) | mpu->sixth_strobe_raised << 8 | reads_last_dips(mpu) << 9;
}

static void update_displays(bench_t *bench, cycles_t now, bool code_changed) {
    mpu_t *mpu = &bench->mpu;
    bool driven = mpu->ports[U10_A].direction && mpu->ports[U11_A].direction;
    uint8_t latch_strobes = (~pins(mpu, U10_A) & 0x0F) | (~pins(mpu, U11_A) & 1) << 4;
    uint8_t open = driven && c2_low(mpu, U10_A) ? latch_strobes : 0;
    for (int display = 0; display < 5; display++) {
        bool is_open = open >> display & 1, was_open = mpu->open_latches >> display & 1;
        if (is_open && !was_open) mpu->latch_opened_at[display] = now;
        if (is_open) mpu->latches[display] = pins(mpu, U10_A) >> 4;
        // A hurried strobe, or a code that moves on either edge, latches rubbish.
        bool hurried = was_open && !is_open && now - mpu->latch_opened_at[display] < US(16);
        if (hurried || (code_changed && (is_open || was_open))) mpu->latches[display] = 14;
    }
    mpu->open_latches = open;

    uint8_t enables = pins(mpu, U11_A) >> 1 & (bench->shared.seven_digits ? 0x7F : 0x7E);
    uint8_t lit = c2_high(mpu, U10_A) ? enables : 0;
    if (enables & (enables - 1)) violation(bench, "two digits enabled");
    if (lit == mpu->lit_digits) return;
    if (mpu->lit_digits) bench->shared.digit_lit_for[__builtin_ctz(mpu->lit_digits)] = now - mpu->digit_lit_at;
    mpu->lit_digits = lit;
    mpu->digit_lit_at = now;
    if (!lit) return;
    int position = __builtin_ctz(lit);
    bench->shared.digit_shown_at[position] = now;
    for (int display = 0; display < 5; display++) bench->shared.digits[display][position] = mpu->latches[display];
}

void mpu_reset(bench_t *bench) {
    memset(bench->mpu.ports, 0, sizeof bench->mpu.ports);
    for (lamp_board_t *board = bench->mpu.lamp_boards; board < bench->mpu.lamp_boards + 2; board++)
        board->address = PARKED, board->gating = false;
    bench->mpu.sixth_strobe_raised = false;
    update_sound(bench, bench->avr->cycle);
    update_coils(bench, bench->avr->cycle);
    update_displays(bench, bench->avr->cycle, false);
}

void mpu_write(bench_t *bench, uint16_t address, uint8_t value, cycles_t now) {
    mpu_t *mpu = &bench->mpu;
    int port = port_at(address);
    if (port < 0) {
        if ((address & ~7) == 0xA0 || address == 0xC0) record(bench, now, LOG_SOUND_BOARD, address << 8 | value);
        else violation(bench, "stray address");
        return;
    }
    pia_port_t *p = &mpu->ports[port];
    unsigned before = strobes(mpu);
    uint8_t sixth_before = pins(mpu, U11_B) & bench->shared.sixth_strobe;
    if (address & 1) p->control = (p->control & 0xC0) | (value & 0x3F);
    else if (p->control & DATA_REGISTER) p->data = value;
    else p->direction = value;
    uint8_t sixth = pins(mpu, U11_B) & bench->shared.sixth_strobe;
    if (sixth != sixth_before) mpu->sixth_strobe_raised = sixth;

    unsigned changed = before ^ strobes(mpu);
    if (changed) {
        mpu->strobes_idle_for = before ? 0 : now - mpu->strobes_at;
        mpu->strobes_at = now;
    }
    update_sound(bench, now);
    if (port == U11_B) return update_coils(bench, now);
    update_lamps(bench, now);
    update_displays(bench, now, changed & 0xF0);
}

uint8_t mpu_peek(bench_t *bench, uint16_t address) {
    mpu_t *mpu = &bench->mpu;
    int port = port_at(address);
    if (port < 0) return 0xFF;
    const pia_port_t *p = &mpu->ports[port];
    if (address & 1) return p->control;
    if (!(p->control & DATA_REGISTER)) return p->direction;
    if (port != U10_B) return pins(mpu, port);
    uint8_t returns = 0;
    for (int strobe = 0; strobe < 5; strobe++)
        if (pins(mpu, U10_A) >> strobe & 1) returns |= bench->shared.switches >> 8 * strobe;
    if (pins(mpu, U11_B) & bench->shared.sixth_strobe) returns |= bench->shared.switches >> 40;
    for (int bank = 0; bank < 4; bank++)
        if (bank < 3 ? pins(mpu, U10_A) >> (5 + bank) & 1 : c2_high(mpu, U10_B)) returns |= bench->shared.dips >> 8 * bank;
    return returns;
}

void mpu_read(bench_t *bench, uint16_t address, cycles_t now) {
    mpu_t *mpu = &bench->mpu;
    int port = port_at(address);
    if (port < 0) return violation(bench, "stray address");
    if (address & 1 || !(mpu->ports[port].control & DATA_REGISTER)) return;
    mpu->ports[port].control &= 0x3F;
    if (port != U10_B || __builtin_popcount(strobes(mpu)) != 1) return;
    if (now - mpu->strobes_at < US(200)) violation(bench, "switch read too soon after its strobe");
    if (mpu->strobes_idle_for < US(70)) violation(bench, "strobe too soon after the last");
    bool parked = mpu->lamp_boards[0].address == PARKED || reads_last_dips(mpu);
    if (!parked || mpu->lamp_boards[1].address != PARKED) violation(bench, "lamp data with an unparked address");
}

void mpu_half_cycle(bench_t *bench, cycles_t now) {
    mpu_t *mpu = &bench->mpu;
    shared_t *shared = &bench->shared;
    check_coil(bench, now);
    if (mpu->lit_digits && overdue(bench, mpu->digit_lit_at, LONGEST_DIGIT, now)) violation(bench, "digit left lit");
    for (int which = 0; which < 2; which++) {
        lamp_board_t *board = &mpu->lamp_boards[which];
        if (board->lit != board->logged)
            record(bench, board->lit ? board->gated_at : now, LOG_LAMPS + which, board->logged = board->lit);
        shared->lamp_history[which][mpu->half_cycles % 6] = board->lit;
        board->lit = 0;
    }
    mpu->half_cycles++;
    if (shared->interrupt_cycles > shared->most_interrupt_cycles) shared->most_interrupt_cycles = shared->interrupt_cycles;
    shared->interrupt_cycles = 0;
    mpu->crossed_at = now;
    mpu->next_crossing = now + CPU_HZ / 2 / (shared->mains_hz ? shared->mains_hz : 60);
    mpu->next_crossing += mpu->half_cycles % 2 ? US(shared->uneven_us) : -US(shared->uneven_us);
    if (shared->powered && shared->mains_hz) mpu->ports[U10_B].control |= FLAG;
}

uint8_t bench_pia_register(bench_t *bench, int port, int which) {
    const pia_port_t *p = &bench->mpu.ports[port];
    return (uint8_t[]){p->control & 0x3F, p->data, p->direction}[which];
}

// The PIAs as the original ROM keeps them in attract mode, with its interrupts on.
void bench_run_rom(bench_t *bench) {
    const pia_port_t ports[] = {{0x3D, 0xFF, 0xFF}, {0x37, 0, 0}, {0x35, 0x01, 0xFF}, {0x34, 0xFF, 0xFF}};
    memcpy(bench->mpu.ports, ports, sizeof ports);
}

void bench_self_test_edge(bench_t *bench) { bench->mpu.ports[U10_A].control |= FLAG; }
void bench_zero_cross_noise(bench_t *bench) { bench->mpu.ports[U10_B].control |= FLAG; }
