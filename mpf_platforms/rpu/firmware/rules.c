#include "rules.h"

#include <string.h>

#include "coils.h"
#include "events.h"
#include "mains.h"
#include "protocol.h"

#define RECYCLE_MS 50 // after the pulse

// A switch that gets CHATTER_HITS ahead of one hit every CHATTER_PACE_MS is not being hit by a ball.
// Its coil is cut off until the switch has kept still.
#define CHATTER_HITS 20
#define CHATTER_PACE_MS 400
#define STILL_MS 2000

typedef struct {
    uint8_t coil, ms;
    bool debounced;
} rule_t;

// Kept by coil, and through changes of rule, so that setting a rule again forgives nothing.
typedef struct {
    int16_t recycle_ms, chatter_ms, cut_off_ms;
} guard_t;

uint8_t rules_strobes;
static rule_t rules[SWITCH_COUNT];
static guard_t guards[COIL_COUNT];

void rules_set(uint8_t number, uint8_t coil_and_flags, uint8_t ms) {
    rules[number] = (rule_t){coil_and_flags & ~RULE_DEBOUNCED, ms, coil_and_flags & RULE_DEBOUNCED};
    uint8_t strobe = 1 << number / 8, any = 0;
    for (uint8_t line = 0; line < 8; line++) any |= rules[(number & ~7) + line].ms;
    rules_strobes = any ? rules_strobes | strobe : rules_strobes & ~strobe;
}

void rules_clear(void) {
    memset(rules, 0, sizeof rules);
    rules_strobes = 0;
}

static void fire(uint8_t number) {
    const rule_t *rule = &rules[number];
    guard_t *guard = &guards[rule->coil];
    if (guard->cut_off_ms > 0) {
        guard->cut_off_ms = STILL_MS;
        return;
    }
    if (guard->recycle_ms > 0 || coils_autofiring(rule->coil)) return;
    guard->chatter_ms += CHATTER_PACE_MS;
    if (guard->chatter_ms > CHATTER_HITS * CHATTER_PACE_MS) {
        guard->cut_off_ms = STILL_MS;
        events_add(EVENT_CHATTERING | number);
        return;
    }
    coils_autofire(rule->coil, rule->ms, number);
}

void rules_switch_touched(uint8_t number) {
    if (rules[number].ms && !rules[number].debounced) fire(number);
}

// Only a confirmed hit starts the recycle time, so a bounce cannot deaden the hit that follows it.
void rules_switch_closed(uint8_t number) {
    const rule_t *rule = &rules[number];
    if (!rule->ms) return;
    if (rule->debounced) fire(number);
    if (coils_confirm(number)) guards[rule->coil].recycle_ms = rule->ms + RECYCLE_MS;
}

void rules_step(void) {
    uint8_t ms = mains_period_ms();
    for (guard_t *guard = guards; guard < guards + COIL_COUNT; guard++) {
        if (guard->recycle_ms > 0) guard->recycle_ms -= ms;
        if (guard->chatter_ms > 0) guard->chatter_ms -= ms;
        if (guard->cut_off_ms > 0) guard->cut_off_ms -= ms;
    }
}
