/* The pieces that writers put files together from. None depends on the locale. Those that take
 * `before` append it first. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

void append_integer(GString *file, const char *before, size_t number);

/* With two decimals: 105 gives "1.05". */
void append_hundredths(GString *file, const char *before, uint32_t hundredths);

/* From 0 to 1, with two decimals. */
void append_fraction(GString *file, const char *before, float fraction);

/* Any bytes as a JSON string, and NULL as null. Writers leave only their strings to jansson, since
 * a tree of a line's cues would add a twentieth to a batch's time. */
void append_json_text(GString *file, const char *before, const char *text);

/* The same in ASCII, for a reader that may assume any encoding. */
void append_json_ascii(GString *file, const char *before, const char *text);

/* Opens the object at `index` of a JSON array, on a row of its own, with its "start" in seconds. */
void append_json_cue(GString *file, size_t index, uint32_t start_cs);

/* Closes the last of an array's `count` objects, and the array. */
void append_json_cues_end(GString *file, size_t count);

/* Four bytes, the least first, as RIFF and glTF have them. */
void append_uint32(GString *file, uint32_t number);
void overwrite_uint32(GString *file, size_t offset, uint32_t number);
