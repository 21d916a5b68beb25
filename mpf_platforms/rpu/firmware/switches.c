#include "switches.h"

#include <string.h>

#include "events.h"
#include "rules.h"
#include "timer.h"

// Scans a half-cycle apart meet this with their second sample. Extra scans need it to span real time.
#define DEBOUNCE_US 2000
#define BOUNCE_US 5000
#define RUN_SAMPLES 6
#define SELF_TEST_MS 250 // the button gives bouncing edges and no level, so a press is taken to last this long

uint8_t switches_closed[STROBE_COUNT];
bool switches_extra_scans;
uint8_t switches_dips[DIP_COUNT / 8];

static uint8_t sampled[STROBE_COUNT];
static ticks_t changed_at[SWITCH_COUNT];
static ticks_t decides_at[STROBE_COUNT];
static bool undecided[STROBE_COUNT], self_test_closed;
static uint8_t quick[STROBE_COUNT];

// Of a quick switch: samples until its last closure is too old to vouch for another, and whether that one is uncounted.
static struct {
    uint8_t samples_left;
    bool owed;
} runs[SWITCH_COUNT];

static void report(uint8_t number, bool closed) { events_add((closed ? EVENT_CLOSED : EVENT_OPENED) | number); }

// Starting from closed means that a stuck switch shows no edge.
void switches_start(void) {
    memset(switches_closed, 0xFF, sizeof switches_closed);
    memset(sampled, 0xFF, sizeof sampled);
}

void switches_set_quick(uint8_t number) { quick[number / 8] |= 1 << number % 8; }

void switches_clear_options(void) {
    switches_extra_scans = false;
    memset(quick, 0, sizeof quick);
    memset(runs, 0, sizeof runs);
}

static void report_tap(uint8_t number) {
    report(number, true);
    report(number, false);
}

// One closed sample alone may be noise, but a run of them is a spinner that turns too fast to give two each time.
// Each mask has the closures that have just lasted one sample, or just reached their second.
static void follow_runs(uint8_t strobe, uint8_t brief, uint8_t lasting) {
    for (uint8_t bit = 1, number = 8 * strobe; bit; bit <<= 1, number++) {
        if (!(quick[strobe] & bit)) continue;
        bool in_run = runs[number].samples_left;
        if (in_run) runs[number].samples_left--;
        if (!((brief | lasting) & bit)) continue;
        if (in_run && runs[number].owed) report_tap(number);
        if (in_run && brief & bit) report_tap(number);
        runs[number].owed = !in_run && brief & bit;
        runs[number].samples_left = RUN_SAMPLES;
    }
}

// For extra scans: in turn, except that a strobe goes first when one more sample would settle a switch.
uint8_t switches_next_strobe(void) {
    static uint8_t turn;
    static bool jumped; // never twice running, so that a chattering switch cannot starve the others
    jumped = !jumped;
    for (uint8_t strobe = 0; jumped && strobe < switches_strobes(); strobe++) {
        if (undecided[strobe] && timer_left(decides_at[strobe]) <= US(STROBE_SETTLE_US)) return strobe;
    }
    jumped = false;
    if (turn >= switches_strobes()) turn = 0;
    return turn++;
}

void switches_sample(uint8_t strobe, uint8_t returns) {
    ticks_t now = timer_now();
    uint8_t changed = returns ^ sampled[strobe];
    uint8_t unsettled = returns ^ switches_closed[strobe];
    if (quick[strobe] && !switches_extra_scans) {
        uint8_t uncounted = sampled[strobe] & ~switches_closed[strobe];
        follow_runs(strobe, uncounted & ~returns, uncounted & returns);
    }
    sampled[strobe] = returns;
    undecided[strobe] = false;
    for (uint8_t bit = 1, number = 8 * strobe; unsettled; unsettled &= ~bit, bit <<= 1, number++) {
        if (!(unsettled & bit)) continue;
        bool closed = returns & bit;
        if (changed & bit) {
            changed_at[number] = now;
            if (closed) rules_switch_touched(number);
        }
        // Extra scans see contacts bounce, so there an opening has to last as well.
        if ((closed || switches_extra_scans) && (ticks_t)(now - changed_at[number]) < US(DEBOUNCE_US)) {
            undecided[strobe] = true;
            decides_at[strobe] = changed_at[number] + US(DEBOUNCE_US);
            continue;
        }
        switches_closed[strobe] ^= bit;
        report(number, closed);
        if (closed) rules_switch_closed(number);
    }
}

void switches_sample_self_test(bool edge) {
    static uint16_t pressed_ms;
    uint16_t now = timer_ms();
    if (self_test_closed ? (uint16_t)(now - pressed_ms) < SELF_TEST_MS : !edge) return;
    pressed_ms = now;
    self_test_closed = !self_test_closed;
    report(SELF_TEST_SWITCH, self_test_closed);
}

bool switches_may_yet_close(uint8_t number) {
    bool bouncing = switches_extra_scans && (ticks_t)(timer_now() - changed_at[number]) < US(BOUNCE_US);
    return bouncing || sampled[number / 8] & 1 << number % 8;
}

void switches_report_all(void) {
    for (uint8_t number = 0; number < switches_count(); number++) {
        report(number, switches_closed[number / 8] & 1 << number % 8);
    }
    report(SELF_TEST_SWITCH, self_test_closed);
}
