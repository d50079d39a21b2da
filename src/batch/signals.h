/* Makes signals wait while the calling thread does what must not be cut short. */
#pragma once

#include <signal.h>

/* Threads started meanwhile never take a signal. Returns what signals_release takes. */
sigset_t signals_hold(void);
void signals_release(const sigset_t *before);
