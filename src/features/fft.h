/* kissfft's plans, which are slow to make and cannot be shared between threads. */
#pragma once

#include <kiss_fftr.h>

/* For a forward transform of `size` real values, a power of two. It is the calling thread's, and
 * lasts as long. */
kiss_fftr_cfg fft_plan(size_t size);
