/* Reads the named arrays of a weights file in order, checking each one's name and size.
 * models/README.md gives the format. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *next; /* aligned to four bytes */
    const char *end;
    GError *error; /* the first; later reads give NULL */
} WeightsReader;

/* Whether the next array is called `layer`.`part`. */
bool weights_come(const WeightsReader *reader, const char *layer, const char *part);

/* The next array, which must have that name and size. It points into the file. */
const void *weights_read(WeightsReader *reader, const char *layer, const char *part,
                         size_t size_bytes);

/* Fails the reader, unless it has failed already. */
void weights_refuse(WeightsReader *reader, const char *layer, const char *part);
