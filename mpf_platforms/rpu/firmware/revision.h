// Which board this build is for. `liftoff flash` sets both values; in the Arduino IDE, set them here.
#pragma once

// The number printed on the RPU board: 3, 4, 101 or 102.
// #define RPU_REV 3

// Rev 101 only: 1 if the MPU was built for a 6802 or 6808 and so gives the board no clock.
#ifndef RPU_OWN_CLOCK
#define RPU_OWN_CLOCK 0
#endif

#if !defined(RPU_REV) || (RPU_REV != 3 && RPU_REV != 4 && RPU_REV != 101 && RPU_REV != 102)
#error "Set RPU_REV in revision.h to the revision printed on your RPU board: 3, 4, 101 or 102"
#endif
#if RPU_OWN_CLOCK && RPU_REV != 101
#error "RPU_OWN_CLOCK is for rev 101 only. Revs 3 and 4 share the clock line with the CPU, and rev 102 needs no telling"
#endif
