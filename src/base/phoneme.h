/* CMUdict's 39 phonemes and the mouth at rest: the same 40 that the game has. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

// clang-format off
typedef enum {
    PH_REST,
    PH_AA, PH_AE, PH_AH, PH_AO, PH_AW, PH_AY, PH_B, PH_CH, PH_D, PH_DH, PH_EH, PH_ER, PH_EY,
    PH_F, PH_G, PH_HH, PH_IH, PH_IY, PH_JH, PH_K, PH_L, PH_M, PH_N, PH_NG, PH_OW, PH_OY,
    PH_P, PH_R, PH_S, PH_SH, PH_T, PH_TH, PH_UH, PH_UW, PH_V, PH_W, PH_Y, PH_Z, PH_ZH,
    PHONEME_COUNT
} Phoneme;
// clang-format on

/* As CMUdict spells it; rest is "SIL". */
const char *phoneme_name(Phoneme phoneme);

/* The inverse of phoneme_name. `name` need not end in a NUL. */
bool phoneme_from_name(const char *name, size_t length, Phoneme *phoneme);

bool phoneme_is_vowel(Phoneme phoneme);

/* p, t, k, b, d and g. */
bool phoneme_is_stop(Phoneme phoneme);

/* p, b and m. */
bool phoneme_closes_lips(Phoneme phoneme);
