#include "link.h"

#include "coils.h"
#include "commands.h"
#include "events.h"
#include "frames.h"
#include "mains.h"
#include "mpu.h"
#include "panel.h"
#include "protocol.h"
#include "revision.h"
#include "rules.h"
#include "sound.h"
#include "sound_board.h"
#include "switches.h"
#include "wiring.h"

#define SLICE_US 45 // no piece of link work is begun this close to a deadline

bool link_open;
uint8_t link_wiring;

// The board hands out session numbers, so no frame from an ended session can ever be obeyed.
static uint8_t session __attribute__((section(".noinit")));
static uint8_t state = STATE_STARTING;
static uint8_t expected;  // number of the next batch of commands
static uint8_t announced; // events before this one have been sent at least once
static bool frame_due, may_resume;
static uint16_t heard_ms, sent_ms;

void link_start(void) {
    session++;
    wiring_recall();
    link_wiring = wiring;
    frames_start();
    frame_due = true;
    panel_clear();
}

static void close_session(void) {
    if (!link_open) return;
    link_open = false;
    switches_clear_options();
    coils_drop_all();
    mpu_blank_displays();
    sound_board_cut();
    rules_clear();
    panel_clear();
    session++;
    frame_due = true;
}

static void forget_host(void) {
    events_recording = may_resume = false;
    sound_stop_all();
    sound_board_stop();
}

static void open_session(uint8_t flags, uint8_t wanted) {
    bool room = events_count() + switches_count() < EVENTS_CAPACITY;
    if (!(flags & OPEN_RESUME && events_recording && room && events_acknowledge(wanted))) events_restart(wanted);
    switches_report_all();
    switches_extra_scans = flags & OPEN_EXTRA_SCANS;
    announced = wanted;
    expected = 0;
    link_open = may_resume = true;
    mpu_mark_served();
}

static void handle_frame(uint8_t length) {
    const uint8_t *commands = frame_received + FRAME_HEADER_BYTES, *end = frame_received + length;
    uint8_t number = frame_received[1], wanted = frame_received[2];
    if (length < FRAME_HEADER_BYTES || frame_received[0] != session || state != STATE_READY) return;
    if (link_open && end == commands + 1 && *commands == COMMAND_CLOSE) {
        close_session();
        forget_host();
        return;
    }
    if (!link_open && end == commands + 2 && *commands == COMMAND_WIRING) {
        if (commands[1] == wiring || !wiring_possible(commands[1])) return;
        link_wiring = commands[1];
        session++;
        link_set_state(STATE_STARTING);
        return;
    }
    if (!commands_valid(commands, end)) return;
    if (!link_open) {
        if (number != 0 || commands == end || *commands != COMMAND_OPEN) return;
        open_session(commands[1], wanted);
    }
    heard_ms = timer_ms();
    events_acknowledge(wanted);
    if (commands == end) return;
    frame_due = true; // a repeat is acknowledged again, but not obeyed again
    if (number != expected) return;
    expected++;
    commands_run(commands, end);
}

static void put_time(uint16_t ms) {
    frames_put(ms);
    frames_put(ms >> 8);
}

static void put_beacon(void) {
    frames_put(FRAME_BEACON);
    frames_put(PROTOCOL_VERSION);
    frames_put(session);
    frames_put(state);
    frames_put(RPU_REV);
    frames_put(mains_hz);
    frames_put(mpu_has_served());
    frames_put(wiring);
    for (uint8_t strobe = 0; strobe < STROBE_COUNT; strobe++) frames_put(switches_closed[strobe]);
    for (uint8_t bank = 0; bank < sizeof switches_dips; bank++) frames_put(switches_dips[bank]);
}

static uint8_t reportable_end(void) {
    return events_count() < MAX_REPORT_EVENTS ? events_next : events_first + MAX_REPORT_EVENTS;
}

static void put_report(uint16_t now) {
    frames_put(FRAME_REPORT);
    frames_put(session);
    frames_put(expected);
    frames_put(events_first);
    put_time(now);
    announced = reportable_end();
    for (uint8_t number = events_first; number != announced; number++) {
        frames_put(events[number].code);
        put_time(events[number].ms);
    }
}

bool link_send_if_due(void) {
    if (!frames_can_send() || !(frame_due || (link_open && announced != reportable_end()))) return false;
    sent_ms = timer_ms();
    frame_due = false;
    frames_begin();
    if (link_open) put_report(sent_ms);
    else put_beacon();
    frames_send();
    return true;
}

void link_set_state(uint8_t new_state) {
    if (new_state == state) return;
    state = new_state;
    frame_due = true;
    close_session();
}

void link_watch(void) {
    uint16_t now = timer_ms(), silence = now - heard_ms;
    if (silence >= LINK_TIMEOUT_MS || !events_recording) close_session();
    if (may_resume && silence >= RESUME_MS) forget_host();
    if ((uint16_t)(now - sent_ms) >= (link_open && events_count() ? RETRY_MS : IDLE_FRAME_MS)) frame_due = true;
}

void link_serve_until(ticks_t deadline) {
    for (int16_t left; (left = timer_left(deadline)) > 0;) {
        if (left > US(SLICE_US)) {
            if (link_send_if_due()) continue;
            uint8_t length = frames_receive();
            if (length) handle_frame(length);
            if (length || frames_waiting()) continue;
        }
        timer_nap(deadline);
    }
}
