/* How far a path's fit says that the recording holds the script's words. */
#pragma once

#include "align/path.h"
#include "base/script.h"

#define SUSPECT_CONFIDENCE 0.5F

typedef struct {
    float confidence; /* 0 to 1 */
    bool hopeless;    /* the words that were found are of no use */
} Verdict;

/* The path is the search's own, with its strays not yet spelled out. */
Verdict confidence_of_line(const GArray *path, const Script *script);

/* 0 to 1. */
float confidence_of_word(const Step *steps, size_t step_count);
