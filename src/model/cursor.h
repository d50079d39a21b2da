/* Reads a model file's bytes in order, and never past their end. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const uint8_t *at;
    size_t bytes_left;
    bool overrun; /* once set, every read gives NULL or 0 */
} Cursor;

static inline Cursor cursor_over(GBytes *file)
{
    Cursor cursor = {0};
    cursor.at = g_bytes_get_data(file, &cursor.bytes_left);
    return cursor;
}

static inline const uint8_t *cursor_take(Cursor *cursor, size_t count, size_t item_bytes)
{
    cursor->overrun |= !cursor->at || count > cursor->bytes_left / item_bytes;
    if (cursor->overrun)
        return NULL;
    const uint8_t *taken = cursor->at;
    cursor->at += count * item_bytes;
    cursor->bytes_left -= count * item_bytes;
    return taken;
}

static inline uint32_t cursor_word(Cursor *cursor)
{
    uint32_t word = 0;
    const uint8_t *bytes = cursor_take(cursor, 1, sizeof word);
    if (bytes)
        memcpy(&word, bytes, sizeof word);
    return word;
}
