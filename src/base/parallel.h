/* Does numbered pieces of work on several threads, and delivers them in order on the caller's. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t count;
    void (*work)(size_t index, void *context);
    bool (*deliver)(size_t index, void *context); /* false stops the run; may be NULL */
    void *context;
} Parallel;

/* `wanted`, or one for each core if that is 0. */
size_t parallel_thread_count(size_t wanted);

/* The caller's thread is one of `thread_count`, and the only one that takes signals. */
void parallel_run(const Parallel *parallel, size_t thread_count);
