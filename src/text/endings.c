#include "text/endings.h"

#include <string.h>

const Ending ENDINGS[] = {
    {"'s", "", SOUND_OF_S, NULL},       {"s", "", SOUND_OF_S, NULL},
    {"'d", "", SOUND_OF_ED, NULL},      {"'ed", "", SOUND_OF_ED, NULL},
    {"'ll", "", SOUND_FIXED, "AH L|L"}, {"'ve", "", SOUND_FIXED, "AH V|V"},
    {"'re", "", SOUND_FIXED, "ER"},     {"n't", "", SOUND_FIXED, "AH N T|N T"},
    {"'em", "", SOUND_FIXED, "AH M"},   {"es", "", SOUND_OF_S, NULL},
    {"ies", "y", SOUND_OF_S, NULL},     {"ed", "e", SOUND_OF_ED, NULL},
    {"ed", "", SOUND_OF_ED, NULL},      {"ied", "y", SOUND_OF_ED, NULL},
    {"ing", "e", SOUND_FIXED, "IH NG"}, {"ing", "", SOUND_FIXED, "IH NG"},
    {NULL, NULL, SOUND_FIXED, NULL},
};
const Ending *const POSSESSIVE = &ENDINGS[0];
const Ending *const PLURAL = &ENDINGS[1];

bool ending_fits_any_word(const Ending *ending)
{
    return strchr(ending->written, '\'') != NULL;
}

char *ending_stem(const Ending *ending, const char *key)
{
    if (!g_str_has_suffix(key, ending->written))
        return NULL;
    const size_t length = strlen(key) - strlen(ending->written);
    const size_t shortest = ending_fits_any_word(ending) || g_ascii_isdigit(*key) ? 1
                            : ending == PLURAL                                    ? 2
                                                                                  : 3;
    if (length < shortest)
        return NULL;
    return g_strdup_printf("%.*s%s", (int)length, key, ending->replaces);
}

static const char *ways_after(const Ending *ending, Phoneme last)
{
    static const char SIBILANTS[] = {PH_S, PH_Z, PH_SH, PH_ZH, PH_CH, PH_JH, 0};
    static const char VOICELESS[] = {PH_P, PH_T, PH_K, PH_F, PH_TH, PH_S, PH_SH, PH_CH, 0};
    if (ending->sound == SOUND_FIXED)
        return ending->ways;
    const bool voiceless = strchr(VOICELESS, (int)last) != NULL;
    if (ending->sound == SOUND_OF_S && strchr(SIBILANTS, (int)last))
        return "IH Z";
    if (ending->sound == SOUND_OF_S)
        return voiceless ? "S" : "Z";
    if (last == PH_T || last == PH_D)
        return "IH D";
    return voiceless ? "T" : "D";
}

void ending_append(const Ending *ending, Readings *readings)
{
    const Readings stems = *readings;
    readings->count = 0;
    for (size_t i = 0; i < stems.count; i++) {
        const Reading *stem = &stems.items[i];
        if (stem->length == 0)
            continue;
        Readings word = {0};
        Readings tails = {0};
        readings_add(&word, stem);
        readings_add_names(&tails, ways_after(ending, stem->phonemes[stem->length - 1]));
        readings_extend(&word, &tails);
        readings_add_all(readings, &word);
    }
}
