/* The last cell of a row that split wrote, by which a later run tells what a user has changed. It
 * reads as in "a2-5f0c31d7-9be01c44": who chose which take, then the two digests. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum { CHOSEN_AS_LAST = 'a', CHOSEN_BY_SCRIPT = 's', CHOSEN_BY_USER = 'u' } Chooser;

typedef struct {
    Chooser chooser;
    unsigned take;    /* 0 for none */
    uint32_t content; /* of the cells that came from the script */
    uint32_t place;   /* of the recording and the times that split found */
} RowMark;

bool row_mark_parse(const char *text, RowMark *mark);

/* The caller's to g_free. */
char *row_mark_format(const RowMark *mark);

/* Of two texts together. It never changes, since sheets store it. */
uint32_t row_mark_digest(const char *first, const char *second);
