/* Loads a library when it is first needed. Linking one costs every run its start-up time. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    void *slot; /* the address of the function pointer to fill */
} SharedFunction;

/* For a struct `table` whose members bear the names of the functions that they point to. */
// NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration
#define SHARED_MEMBER(name) __typeof__(name) *name
// clang-format off
#define SHARED_FUNCTION(table, name) {#name, &(table).name}
// clang-format on

/* The library stays loaded for the life of the process. `remedy` ends an error's message. */
bool shared_library_load(const char *file_name, const SharedFunction *functions, size_t count,
                         const char *remedy, GError **error);
