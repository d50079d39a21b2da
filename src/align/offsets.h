/* How much later than the network phoneticians put each boundary in English: models/offsets.tsv. */
#pragma once

#include "align/path.h"

typedef struct Offsets Offsets;

/* The caller's to g_free. */
Offsets *offsets_new(void);

/* Adds to the `moves` that edges_locate gave for the path. */
void offsets_apply(const Offsets *offsets, const GArray *path, float *moves);
