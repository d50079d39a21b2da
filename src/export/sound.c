#include "export/sound.h"

#include <glib.h>
#include <string.h>

enum { LONG_AH_CS = 15, LONG_L_CS = 10 };

static const struct {
    Phoneme onset, glide;
} COMPOUNDS[SOUND_COUNT] = {
    [PH_AW] = {PH_AA, PH_UW},         [PH_AY] = {PH_AA, PH_IY}, [PH_EY] = {PH_EH, PH_IY},
    [PH_OW] = {PH_AO, PH_UW},         [PH_OY] = {PH_AO, PH_IY}, [SOUND_AH_LONG] = {PH_AH, PH_REST},
    [SOUND_L_LONG] = {PH_L, PH_REST},
};

Sound sound_of(Phoneme phoneme, uint32_t length_cs)
{
    if (phoneme == PH_AH && length_cs >= LONG_AH_CS)
        return SOUND_AH_LONG;
    return phoneme == PH_L && length_cs >= LONG_L_CS ? SOUND_L_LONG : (Sound)phoneme;
}

Phoneme sound_onset(Sound sound)
{
    return COMPOUNDS[sound].onset != PH_REST ? COMPOUNDS[sound].onset : (Phoneme)sound;
}

Phoneme sound_glide(Sound sound)
{
    return COMPOUNDS[sound].glide;
}

const char *sound_name(Sound sound)
{
    if (sound < PHONEME_COUNT)
        return phoneme_name((Phoneme)sound);
    return sound == SOUND_AH_LONG ? "AH_LONG" : "L_LONG";
}

bool sound_from_name(const char *name, Sound *sound)
{
    size_t length = strlen(name);
    if (length > 1 && strchr("012", name[length - 1]))
        length--;
    for (*sound = 0; *sound < SOUND_COUNT; ++*sound) {
        const char *known = sound_name(*sound);
        if (g_ascii_strncasecmp(known, name, length) == 0 && known[length] == '\0')
            return true;
    }
    return false;
}
