/* A table says nothing of how a drawing looks, so that is taken from the first sound it is for. */
#include "export/drawings.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    LOOK_NARROW, /* teeth nearly closed */
    LOOK_REST,
    LOOK_PRESSED,
    LOOK_OPEN,
    LOOK_WIDE,
    LOOK_ROUNDED,
    LOOK_PUCKERED,
    LOOK_BITTEN,
    LOOK_TONGUE_UP,
    LOOK_TONGUE_OUT,
    LOOK_COUNT
} MouthLook;

static const MouthLook LOOK_OF_SOUND[SOUND_COUNT] = {
    [PH_REST] = LOOK_REST,
    [PH_P] = LOOK_PRESSED,
    [PH_B] = LOOK_PRESSED,
    [PH_M] = LOOK_PRESSED,
    [PH_AE] = LOOK_OPEN,
    [PH_EH] = LOOK_OPEN,
    [PH_EY] = LOOK_OPEN,
    [PH_AH] = LOOK_OPEN,
    [PH_HH] = LOOK_OPEN,
    [PH_AA] = LOOK_WIDE,
    [PH_AW] = LOOK_WIDE,
    [PH_AY] = LOOK_WIDE,
    [PH_AO] = LOOK_ROUNDED,
    [PH_OW] = LOOK_ROUNDED,
    [PH_OY] = LOOK_ROUNDED,
    [PH_ER] = LOOK_ROUNDED,
    [PH_UH] = LOOK_PUCKERED,
    [PH_UW] = LOOK_PUCKERED,
    [PH_W] = LOOK_PUCKERED,
    [PH_F] = LOOK_BITTEN,
    [PH_V] = LOOK_BITTEN,
    [PH_TH] = LOOK_TONGUE_OUT,
    [PH_DH] = LOOK_TONGUE_OUT,
    [SOUND_AH_LONG] = LOOK_WIDE,
    [SOUND_L_LONG] = LOOK_TONGUE_UP,
};

static const struct {
    int opening;
    int rounding;  /* below 0 for spread lips */
    bool misleads; /* it catches the eye, so it is a poor stand-in for another */
} LOOKS[LOOK_COUNT] = {
    [LOOK_NARROW] = {1, -1, false},  [LOOK_REST] = {0, 0, false},
    [LOOK_PRESSED] = {0, 0, true},   [LOOK_OPEN] = {3, 0, false},
    [LOOK_WIDE] = {4, 0, true},      [LOOK_ROUNDED] = {2, 1, false},
    [LOOK_PUCKERED] = {1, 2, false}, [LOOK_BITTEN] = {1, 0, true},
    [LOOK_TONGUE_UP] = {3, 0, true}, [LOOK_TONGUE_OUT] = {1, -1, true},
};

/* A mouth opens at once, but closes through an open or rounded one. */
static const bool JUMPS[LOOK_COUNT][LOOK_COUNT] = {
    [LOOK_OPEN] = {[LOOK_PUCKERED] = true},
    [LOOK_WIDE] = {[LOOK_PRESSED] = true,
                   [LOOK_NARROW] = true,
                   [LOOK_PUCKERED] = true,
                   [LOOK_BITTEN] = true,
                   [LOOK_REST] = true,
                   [LOOK_TONGUE_OUT] = true},
    [LOOK_PUCKERED] = {[LOOK_OPEN] = true, [LOOK_TONGUE_UP] = true},
    [LOOK_TONGUE_UP] = {[LOOK_PUCKERED] = true},
};

enum { IMPORTANCE_HIDDEN = 1, IMPORTANCE_VOWEL = 2, IMPORTANCE_LIPS = 4, IMPORTANCE_CLOSURE = 8 };

bool drawings_check(const Rig *rig, GError **error)
{
    g_autoptr(GString) missing = g_string_new(NULL);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (rig_main_shape(rig, sound) == rig->shape_count && sound_onset(sound) == sound)
            g_string_append_printf(missing, " %s", sound_name(sound));
    }
    if (missing->len > 0)
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "drawn mouths need a shape for every sound, and the rig has none for%s; name "
                    "them in its table, where * stands for all unnamed sounds but SIL",
                    missing->str);
    return missing->len == 0;
}

static bool has_letter(const char *letters, char letter)
{
    return !letters || strchr(letters, letter) || strchr(letters, g_ascii_tolower(letter));
}

/* Rhubarb's G, H and X are optional. */
static Sound stand_in(Sound sound, const char *extended_shapes)
{
    const MouthLook look = LOOK_OF_SOUND[sound];
    if ((look == LOOK_BITTEN && !has_letter(extended_shapes, 'G')) ||
        (look == LOOK_REST && !has_letter(extended_shapes, 'X')))
        return PH_M;
    return look == LOOK_TONGUE_UP && !has_letter(extended_shapes, 'H') ? PH_EH : sound;
}

size_t drawings_shape(const Rig *rig, Sound sound, const char *extended_shapes)
{
    const size_t shape = rig_main_shape(rig, stand_in(sound, extended_shapes));
    return shape < rig->shape_count ? shape : rig_main_shape(rig, (Sound)sound_onset(sound));
}

/* `has_own` tells that the sound's drawing is not the one for t. */
static uint8_t importance_of(Sound sound, bool has_own)
{
    const MouthLook look = LOOK_OF_SOUND[sound];
    if (look == LOOK_PRESSED)
        return IMPORTANCE_CLOSURE;
    if (phoneme_is_vowel(sound_onset(sound)) || look == LOOK_TONGUE_UP)
        return IMPORTANCE_VOWEL;
    if (look == LOOK_NARROW)
        return has_own ? IMPORTANCE_VOWEL : IMPORTANCE_HIDDEN;
    return look == LOOK_OPEN || (look == LOOK_TONGUE_OUT && !has_own) ? IMPORTANCE_HIDDEN
                                                                      : IMPORTANCE_LIPS;
}

static bool needs_in_between(MouthLook from, MouthLook to, const bool drawn[LOOK_COUNT])
{
    return JUMPS[from][to] &&
           (drawn[LOOK_ROUNDED] ||
            (drawn[LOOK_OPEN] && !JUMPS[from][LOOK_OPEN] && !JUMPS[LOOK_OPEN][to]));
}

static void compare(Drawings *drawings, const MouthLook *looks)
{
    bool drawn[LOOK_COUNT] = {false};
    for (size_t i = 0; i < drawings->count; i++)
        drawn[looks[i]] = true;
    for (size_t i = 0; i < drawings->count; i++) {
        for (size_t j = 0; j < drawings->count; j++) {
            const int apart = abs(LOOKS[looks[i]].opening - LOOKS[looks[j]].opening) +
                              abs(LOOKS[looks[i]].rounding - LOOKS[looks[j]].rounding);
            drawings->distances[i][j] =
                (uint8_t)(i == j ? 0 : 1 + apart + (LOOKS[looks[j]].misleads ? 2 : 0));
            drawings->jumps[i][j] = needs_in_between(looks[i], looks[j], drawn);
        }
    }
}

void drawings_init(Drawings *drawings, const Rig *rig, const char *extended_shapes)
{
    size_t shapes[SOUND_COUNT];
    bool is_used[MAX_RIG_SHAPES] = {false};
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        shapes[sound] = drawings_shape(rig, sound, extended_shapes);
        is_used[shapes[sound]] = true;
    }
    MouthLook looks[SOUND_COUNT];
    uint8_t drawing_of_shape[MAX_RIG_SHAPES] = {0};
    drawings->count = 0;
    for (size_t shape = 0; shape < rig->shape_count; shape++) {
        if (!is_used[shape])
            continue;
        drawing_of_shape[shape] = (uint8_t)drawings->count;
        looks[drawings->count] = LOOK_OF_SOUND[rig->first_sounds[shape]];
        drawings->names[drawings->count++] = rig->shapes[shape];
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        drawings->of_sound[sound] = drawing_of_shape[shapes[sound]];
        drawings->importances[sound] = importance_of(sound, shapes[sound] != shapes[PH_T]);
    }
    compare(drawings, looks);
}
