#include "timer.h"

#include <avr/interrupt.h>
#include <avr/sleep.h>

EMPTY_INTERRUPT(TIMER1_COMPA_vect)

void timer_start(void) {
    TCCR1A = 0;
    TCCR1B = _BV(CS11);
    TIMSK1 = _BV(OCIE1A);
    SMCR = _BV(SE); // idle sleep: timers and UARTs keep running
}

uint16_t timer_ms(void) {
    static ticks_t counted;
    static uint16_t ms;
    for (; (ticks_t)(timer_now() - counted) >= US(1000); counted += US(1000)) ms++;
    return ms;
}

void timer_nap(ticks_t deadline) {
    cli();
    OCR1A = deadline;
    if (timer_left(deadline) > US(3)) {
        sei(); // takes effect one instruction later, so the wake-up cannot slip in before the sleep
        sleep_cpu();
    }
    sei();
}

void timer_wait(ticks_t deadline) {
    while (timer_left(deadline) > 0) timer_nap(deadline);
}
