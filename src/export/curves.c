/* Dominance blending, after Cohen and Massaro (1993): each sound pulls each part of the mouth
 * towards its own shapes, from before it starts until after it ends, and a frame is the mean of
 * those pulls. Contacts of the lips then overrule that mean, as in JALI (Edwards and others, 2016).
 */
#include "export/curves.h"

#include "base/error.h"
#include "export/gestures.h"

#include <math.h>
#include <string.h>

enum { MAX_WEIGHT_MILLIONS = 64 };

typedef enum {
    MANNER_REST,
    MANNER_GAP,
    MANNER_VOWEL,
    MANNER_ROUNDED,
    MANNER_CONTACT, /* lip on lip, or lip on teeth */
    MANNER_HISS,
    MANNER_HUSH, /* a hiss with the lips pushed out; also r */
    MANNER_DENTAL,
    MANNER_HIDDEN, /* made by the tongue behind the teeth */
    MANNER_COUNT
} Manner;

/* How hard a sound pulls the whole mouth, the jaw, the lips, their corners and the tongue; and how
 * long before and after its core it does. */
static const struct {
    float strengths[PART_COUNT];
    float lead_cs, trail_cs;
} PULLS[MANNER_COUNT] = {
    [MANNER_REST] = {{0.4F, 0.4F, 0.4F, 0.3F, 1}, 15, 15},
    [MANNER_GAP] = {{0.1F, 0.1F, 0.1F, 0.05F, 1}, 7, 7},
    [MANNER_VOWEL] = {{1, 1, 1, 1, 0.5F}, 12, 12},
    [MANNER_ROUNDED] = {{1.2F, 1, 1.2F, 2, 0.5F}, 18, 14},
    [MANNER_CONTACT] = {{0.3F, 0.5F, 0.3F, 0.1F, 1}, 8, 7},
    [MANNER_HISS] = {{1.4F, 3, 1, 0.3F, 1}, 9, 8},
    [MANNER_HUSH] = {{1.4F, 2, 1.5F, 1.2F, 1}, 11, 9},
    [MANNER_DENTAL] = {{2, 1.5F, 0.5F, 0.1F, 5}, 9, 8},
    [MANNER_HIDDEN] = {{0.6F, 0.8F, 0.15F, 0.05F, 2}, 8, 7},
};

/* No pull reaches further. Speech reaches this far into a pause, as a mouth opens and relaxes
 * slowly. */
static const float LONGEST_REACH_CS = 18;

/* A sound's core leaves out this much at each end, and its pull is full there. */
static const double EDGE_CS = 3;
static const double CONTACT_EDGE_CS = 1;
static const double REST_EDGE_CS = 11;

/* How long the lips take to meet or part, and the mouth to shut at the end of a line. */
static const double CONTACT_RAMP_CS = 6;
static const double ENDING_CS = 8;

/* How far the quietest vowel opens the mouth, as a share of the loudest's opening. */
static const float QUIETEST_OPENING = 0.35F;

typedef struct {
    const float *weights; /* the rig's */
    Manner manner;
    float opening; /* scales the weights of the mouth and the jaw */
    double core_start_cs, core_end_cs;
    float lead_cs, trail_cs;
} Pull;

static Manner manner_of(const Gesture *gesture)
{
    const Phoneme phoneme = sound_onset(gesture->sound);
    switch (phoneme) {
    case PH_REST:
        return gesture->is_gap ? MANNER_GAP : MANNER_REST;
    case PH_AO:
    case PH_UH:
    case PH_UW:
    case PH_W:
        return MANNER_ROUNDED;
    case PH_F:
    case PH_V:
        return MANNER_CONTACT;
    case PH_S:
    case PH_Z:
        return MANNER_HISS;
    case PH_CH:
    case PH_JH:
    case PH_SH:
    case PH_ZH:
    case PH_R:
        return MANNER_HUSH;
    case PH_TH:
    case PH_DH:
        return MANNER_DENTAL;
    default:
        if (phoneme_closes_lips(phoneme))
            return MANNER_CONTACT;
        return phoneme_is_vowel(phoneme) ? MANNER_VOWEL : MANNER_HIDDEN;
    }
}

static Pull pull_of(const Gesture *gesture, const Rig *rig, double frame_cs)
{
    const Manner manner = manner_of(gesture);
    const double middle_cs = (gesture->start_cs + gesture->end_cs) / 2.0;
    const double edge_cs = manner == MANNER_CONTACT ? CONTACT_EDGE_CS
                           : manner == MANNER_REST  ? REST_EDGE_CS
                                                    : EDGE_CS;
    Pull pull = {rig->weights[gesture->sound],
                 manner,
                 1,
                 MIN(gesture->start_cs + edge_cs, middle_cs),
                 MAX(gesture->end_cs - edge_cs, middle_cs),
                 PULLS[manner].lead_cs,
                 PULLS[manner].trail_cs};
    if (phoneme_is_vowel(sound_onset(gesture->sound)))
        pull.opening =
            QUIETEST_OPENING + (1 - QUIETEST_OPENING) * (float)gesture->intensity / MAX_INTENSITY;
    if (manner == MANNER_CONTACT) {
        /* However short it is, a contact gets a frame. */
        const double nearest_frame_cs = round(middle_cs / frame_cs) * frame_cs;
        pull.core_start_cs = MIN(pull.core_start_cs, nearest_frame_cs);
        pull.core_end_cs = MAX(pull.core_end_cs, nearest_frame_cs);
    }
    return pull;
}

/* 0 in the core, rising to 1 at `lead_cs` before it and `trail_cs` after it. */
static float remoteness(const Pull *pull, double time_cs, double lead_cs, double trail_cs)
{
    const double before = (pull->core_start_cs - time_cs) / lead_cs;
    const double after = (time_cs - pull->core_end_cs) / trail_cs;
    const double outside = MAX(before, after);
    return (float)CLAMP(outside, 0, 1);
}

/* From 1 at 0 to 0 at 1, and level at both. */
static float ease_out(float x)
{
    return 1 - x * x * (3 - 2 * x);
}

static void blend(float *frame, const Rig *rig, const Pull *pulls, size_t count, double time_cs)
{
    float totals[PART_COUNT] = {0};
    memset(frame, 0, rig->shape_count * sizeof *frame);
    for (const Pull *pull = pulls; pull < pulls + count; pull++) {
        const float ease = ease_out(remoteness(pull, time_cs, pull->lead_cs, pull->trail_cs));
        if (ease <= 0)
            continue;
        float gains[PART_COUNT];
        for (Part part = PART_MOUTH; part < PART_COUNT; part++) {
            gains[part] = ease * ease * PULLS[pull->manner].strengths[part];
            totals[part] += gains[part];
        }
        gains[PART_MOUTH] *= pull->opening;
        gains[PART_JAW] *= pull->opening;
        for (size_t shape = 0; shape < rig->shape_count; shape++)
            frame[shape] += gains[rig->parts[shape]] * pull->weights[shape];
    }
    /* Every moment of the line is within the reach of its own sound, so no total is 0. */
    for (size_t shape = 0; shape < rig->shape_count; shape++)
        frame[shape] /= totals[rig->parts[shape]];
}

/* The corners stay free, so that the lips are already round in the b of "boo". */
static void press(float *frame, const Rig *rig, const float *weights, float firmness)
{
    for (size_t shape = 0; shape < rig->shape_count; shape++) {
        if (rig->parts[shape] != PART_CORNERS)
            frame[shape] += firmness * (weights[shape] - frame[shape]);
    }
}

/* The nearest contact comes last, so that in "mf" each has the lips to itself. */
static void make_contacts(float *frame, const Rig *rig, const Pull *pulls, size_t count,
                          double time_cs)
{
    const Pull *nearest = NULL;
    float least = 1;
    for (const Pull *pull = pulls; pull < pulls + count; pull++) {
        if (pull->manner != MANNER_CONTACT)
            continue;
        const float remote = remoteness(pull, time_cs, CONTACT_RAMP_CS, CONTACT_RAMP_CS);
        if (remote < least) {
            if (nearest)
                press(frame, rig, nearest->weights, ease_out(least));
            nearest = pull;
            least = remote;
        } else if (remote < 1) {
            press(frame, rig, pull->weights, ease_out(remote));
        }
    }
    if (nearest)
        press(frame, rig, nearest->weights, ease_out(least));
}

static void settle(float *frame, const Rig *rig, double left_cs)
{
    const float rest = ease_out((float)MIN(left_cs / ENDING_CS, 1));
    for (size_t shape = 0; rest > 0 && shape < rig->shape_count; shape++)
        frame[shape] += rest * (rig->weights[PH_REST][shape] - frame[shape]);
}

static void fill_frames(Curves *curves, const Rig *rig, const Pull *pulls, size_t pull_count)
{
    const double frame_cs = 100 / curves->rate_hz;
    const double reach_cs = MAX(LONGEST_REACH_CS, frame_cs);
    const size_t last = curves->frame_count - 1;
    size_t first = 0;
    size_t end = 0;
    for (size_t index = 0; index < last; index++) {
        const double time_cs = (double)index * frame_cs;
        while (end < pull_count && pulls[end].core_start_cs < time_cs + reach_cs)
            end++;
        while (first < end && pulls[first].core_end_cs < time_cs - reach_cs)
            first++;
        float *frame = &curves->weights[index * rig->shape_count];
        blend(frame, rig, pulls + first, end - first, time_cs);
        settle(frame, rig, (double)(last - index) * frame_cs);
        make_contacts(frame, rig, pulls + first, end - first, time_cs);
        for (size_t shape = 0; shape < rig->shape_count; shape++)
            frame[shape] = CLAMP(frame[shape], 0, 1);
    }
    memcpy(&curves->weights[last * rig->shape_count], rig->weights[PH_REST],
           rig->shape_count * sizeof(float));
}

Curves *curves_make(const Timeline *timeline, const Rig *rig, double rate_hz, GError **error)
{
    if (rate_hz == 0)
        rate_hz = DEFAULT_CURVE_RATE_HZ;
    const size_t frame_count = 1 + (size_t)ceil(timeline_length_cs(timeline) * rate_hz / 100);
    const size_t weight_count = frame_count * rig->shape_count;
    if (weight_count > (size_t)MAX_WEIGHT_MILLIONS * 1000000) {
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT,
                    "the curves would hold over %d million weights; lower the frame rate, or "
                    "split the recording",
                    MAX_WEIGHT_MILLIONS);
        return NULL;
    }
    Curves *curves = g_try_malloc(sizeof *curves + weight_count * sizeof(float));
    if (!curves) {
        fail_for_memory(error);
        return NULL;
    }
    *curves = (Curves){rate_hz, frame_count, rig->shape_count};
    g_autoptr(GArray) gestures = gestures_find(timeline);
    g_autofree Pull *pulls = g_new(Pull, gestures->len);
    for (guint i = 0; i < gestures->len; i++)
        pulls[i] = pull_of(&g_array_index(gestures, Gesture, i), rig, 100 / rate_hz);
    for (guint i = 1; i < gestures->len; i++) {
        if (pulls[i - 1].manner == MANNER_REST)
            pulls[i].lead_cs = LONGEST_REACH_CS;
        if (pulls[i].manner == MANNER_REST)
            pulls[i - 1].trail_cs = LONGEST_REACH_CS;
    }
    fill_frames(curves, rig, pulls, gestures->len);
    return curves;
}
