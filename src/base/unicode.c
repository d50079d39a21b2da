#include "base/unicode.h"

#include <stdbool.h>

/* Where the piece that starts at `start` ends: before ASCII, which joins nothing before it. A long
 * piece also ends before a letter, unless that is part of a Hangul syllable. */
static size_t piece_end(const char *text, size_t size, size_t start)
{
    enum { LONG_BYTES = 256, MAX_BYTES = 1024, FIRST_JAMO = 0x1100, LAST_JAMO = 0x11FF };
    const char *at = g_utf8_next_char(text + start);
    for (; at < text + size && at - (text + start) < MAX_BYTES; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (character < 0x80 ||
            (at - (text + start) >= LONG_BYTES && !g_unichar_ismark(character) &&
             (character < FIRST_JAMO || character > LAST_JAMO)))
            break;
    }
    return (size_t)(at - text);
}

/* g_utf8_normalize is quadratic in its input, so it gets one short piece at a time. */
char *unicode_compose(const char *text, size_t size)
{
    GString *result = g_string_sized_new(size);
    for (size_t start = 0, end = 0; start < size; start = end) {
        end = piece_end(text, size, start);
        if (end == start + 1) {
            g_string_append_c(result, text[start]);
        } else {
            g_autofree char *piece =
                g_utf8_normalize(text + start, (gssize)(end - start), G_NORMALIZE_NFC);
            g_string_append(result, piece);
        }
    }
    return g_string_free(result, false);
}
