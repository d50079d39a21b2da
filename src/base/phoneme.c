#include "base/phoneme.h"

#include <string.h>

static const char NAMES[PHONEME_COUNT][4] = {
    "SIL", "AA", "AE", "AH", "AO", "AW", "AY", "B", "CH", "D", "DH", "EH", "ER", "EY",
    "F",   "G",  "HH", "IH", "IY", "JH", "K",  "L", "M",  "N", "NG", "OW", "OY", "P",
    "R",   "S",  "SH", "T",  "TH", "UH", "UW", "V", "W",  "Y", "Z",  "ZH",
};

const char *phoneme_name(Phoneme phoneme)
{
    return NAMES[phoneme];
}

bool phoneme_from_name(const char *name, size_t length, Phoneme *phoneme)
{
    if (length == 0 || length >= sizeof NAMES[0])
        return false;
    for (Phoneme candidate = PH_REST; candidate < PHONEME_COUNT; candidate++) {
        const char *known = NAMES[candidate];
        if (known[0] == name[0] && strlen(known) == length && memcmp(known, name, length) == 0) {
            *phoneme = candidate;
            return true;
        }
    }
    return false;
}

bool phoneme_is_vowel(Phoneme phoneme)
{
    return strchr("AEIOU", NAMES[phoneme][0]) != NULL;
}

bool phoneme_is_stop(Phoneme phoneme)
{
    return phoneme == PH_P || phoneme == PH_T || phoneme == PH_K || phoneme == PH_B ||
           phoneme == PH_D || phoneme == PH_G;
}

bool phoneme_closes_lips(Phoneme phoneme)
{
    return phoneme == PH_P || phoneme == PH_B || phoneme == PH_M;
}
