#include "coils.h"

#include <string.h>

#include "events.h"
#include "mains.h"
#include "mpu.h"
#include "protocol.h"
#include "switches.h"

#define NONE 0xFF
#define NO_COIL 0x0F
#define HOST_QUEUE 16
#define CHIME_QUEUE 4
#define HOST_PATIENCE_MS 1000
#define AUTOFIRE_PATIENCE_MS 250

// Heat rises while a coil is on and falls all the time. Past a burst, a coil gets one part in COIL_SHARE of the
// time, and all coils together, which have one fuse, one part in SUPPLY_SHARE.
#define COIL_SHARE 6
#define COIL_BURST_MS 1000
#define SUPPLY_SHARE 2
#define SUPPLY_BURST_MS 2000
#define CHIME_BURST_MS 500 // the most of that burst that chimes may use

typedef struct {
    uint8_t coil, half_cycles;
    uint8_t trigger; // the switch that has yet to confirm this pulse, or NONE
    bool autofire, chime, started, on;
    uint16_t expires_ms;
} pulse_t;

static pulse_t queue[HOST_QUEUE + CHIME_QUEUE + COIL_COUNT]; // autofire pulses, newest first, then the rest, oldest first
static uint8_t length;
static uint8_t outputs;
static bool hurried;
static uint16_t heat[COIL_COUNT], supply_heat;
static uint8_t rest[COIL_COUNT]; // half-cycles: a coil stays off for as long as it was on

#define EACH(pulse) for (pulse_t *pulse = queue; pulse < queue + length; pulse++)

static uint8_t half_cycles_in(uint8_t ms) {
    if (ms > MAX_PULSE_MS) ms = MAX_PULSE_MS;
    uint8_t count = (ms * (mains_hz == 50 ? 100 : 120) + 500) / 1000;
    return count ? count : 1;
}

static void cool(uint16_t *level) { *level = *level > mains_period_ms() ? *level - mains_period_ms() : 0; }

// Books the half-cycle, or the part of one, that the running pulse has just had.
static void charge(void) {
    EACH(pulse) {
        if (!pulse->on) continue;
        pulse->on = false;
        pulse->half_cycles--;
        heat[pulse->coil] += COIL_SHARE * mains_period_ms();
        supply_heat += SUPPLY_SHARE * mains_period_ms();
        rest[pulse->coil]++;
    }
}

static bool resting(uint8_t coil) {
    if (rest[coil]) return true;
    EACH(pulse) if (pulse->coil == coil && pulse->started) return true;
    return false;
}

static void discard_finished(void) {
    uint16_t now = timer_ms();
    uint8_t kept = 0;
    EACH(pulse) {
        if (!pulse->half_cycles) continue;
        uint16_t most_heat = SUPPLY_SHARE * (pulse->chime ? CHIME_BURST_MS : SUPPLY_BURST_MS);
        bool hot = heat[pulse->coil] >= COIL_SHARE * COIL_BURST_MS || supply_heat >= most_heat;
        bool overdue = (int16_t)(now - pulse->expires_ms) > (pulse->started ? MAX_PULSE_MS : 0);
        if (!overdue && (!hot || pulse->started)) queue[kept++] = *pulse;
        else if (!pulse->chime) events_add(EVENT_REFUSED | pulse->coil);
    }
    length = kept;
}

static pulse_t *next_pulse(void) {
    EACH(pulse) if (!pulse->chime && (pulse->started || (pulse->autofire && !resting(pulse->coil)))) return pulse;
    EACH(pulse) if (!pulse->chime && !resting(pulse->coil)) return pulse;
    EACH(pulse) if (pulse->started) return pulse;
    EACH(pulse) if (!resting(pulse->coil)) return pulse;
    return NULL;
}

static void drive(void) {
    discard_finished();
    pulse_t *pulse = next_pulse();
    EACH(other) if (other->chime && other->started && other != pulse) other->half_cycles = 0;
    if (pulse) pulse->started = pulse->on = true;
    mpu_set_coil_port((~outputs & 0xF0) | (pulse ? pulse->coil : NO_COIL));
    hurried = false;
}

void coils_step(void) {
    uint8_t running = NO_COIL;
    EACH(pulse) if (pulse->on) running = pulse->coil;
    for (uint8_t coil = 0; coil < COIL_COUNT; coil++) {
        if (heat[coil]) cool(&heat[coil]);
        if (rest[coil] && coil != running) rest[coil]--;
    }
    cool(&supply_heat);
    charge();
    EACH(pulse) if (pulse->trigger != NONE && !switches_may_yet_close(pulse->trigger)) pulse->half_cycles = 0;
    drive();
}

void coils_hurry(void) {
    if (!hurried || resting(queue[0].coil)) return;
    charge();
    drive();
}

static uint8_t chimes_waiting(void) {
    uint8_t count = 0;
    EACH(pulse) count += pulse->chime;
    return count;
}

void coils_chime(uint8_t coil, uint8_t ms) {
    if (chimes_waiting() == CHIME_QUEUE) return;
    uint16_t expires_ms = timer_ms() + CHIME_PATIENCE_MS;
    queue[length++] = (pulse_t){coil, half_cycles_in(ms), NONE, .chime = true, .expires_ms = expires_ms};
}

void coils_pulse(uint8_t coil, uint8_t ms) {
    if (length - chimes_waiting() >= HOST_QUEUE) {
        events_add(EVENT_REFUSED | coil);
        return;
    }
    queue[length++] = (pulse_t){coil, half_cycles_in(ms), NONE, .expires_ms = timer_ms() + HOST_PATIENCE_MS};
}

void coils_autofire(uint8_t coil, uint8_t ms, uint8_t trigger) {
    if (coils_autofiring(coil)) return; // one a coil, so there is always room
    memmove(queue + 1, queue, length++ * sizeof *queue);
    queue[0] = (pulse_t){coil, half_cycles_in(ms), trigger, true, .expires_ms = timer_ms() + AUTOFIRE_PATIENCE_MS};
    hurried = true;
}

bool coils_autofiring(uint8_t coil) {
    EACH(pulse) if (pulse->autofire && pulse->coil == coil) return true;
    return false;
}

bool coils_confirm(uint8_t trigger) {
    EACH(pulse) {
        if (pulse->trigger != trigger) continue;
        pulse->trigger = NONE;
        return true;
    }
    return false;
}

// A running pulse ends at the next step.
void coils_cancel(uint8_t coil) { EACH(pulse) if (pulse->coil == coil) pulse->half_cycles = pulse->on; }

void coils_set_outputs(uint8_t energised) { outputs = energised; }

void coils_drop_all(void) {
    charge();
    length = outputs = 0;
    drive();
}
