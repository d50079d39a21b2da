/* liblipsmith: lip sync from a recording and its transcript.
 *
 * Every function is safe from many threads, and any number of them may share one model. None
 * prints or exits. All text is UTF-8 unless it says otherwise. A function that fails returns NULL
 * and fills in `error`, which may itself be NULL. A calling thread needs LIPSMITH_STACK_BYTES of
 * free stack. */
#ifndef LIPSMITH_H
#define LIPSMITH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define LIPSMITH_STACK_BYTES (256 * 1024)

typedef enum {
    LIPSMITH_ERROR_USAGE = 1, /* a wrong argument, such as an unknown language */
    LIPSMITH_ERROR_INPUT,     /* a missing, unreadable or malformed recording, dictionary or rig */
    LIPSMITH_ERROR_LIMIT,     /* a recording or a transcript that is too long */
    LIPSMITH_ERROR_MEMORY,
    LIPSMITH_ERROR_MODEL /* PocketSphinx's or eSpeak NG's data is missing or damaged */
} LipsmithErrorCode;

typedef struct {
    LipsmithErrorCode code;
    char message[2048]; /* the cause and, where there is one, the remedy */
} LipsmithError;

typedef struct {
    const char *name; /* as CMUdict spells it, without stress; "SIL" is the mouth at rest */
    uint32_t start_ms;
    uint32_t end_ms;
    float intensity; /* 0 to 1: loudness relative to the line */
} LipsmithPhoneme;

typedef struct {
    const char *text;
    uint32_t start_ms;
    uint32_t end_ms;
    float confidence; /* 0 to 1 */
} LipsmithWord;

/* A cue such as {happy} in the transcript. It lasts until the next. */
typedef struct {
    const char *name;
    uint32_t start_ms;
} LipsmithEmotion;

typedef enum {
    LIPSMITH_BASIS_TRANSCRIPT,  /* the words that were given */
    LIPSMITH_BASIS_RECOGNITION, /* see lipsmith_model_recognize_words */
    LIPSMITH_BASIS_PHONEMES,    /* no usable words: phonemes that follow the audio */
    LIPSMITH_BASIS_VOCALISATION /* the transcript holds only directions, such as (scream) */
} LipsmithBasis;

/* Only the library makes one, so later versions may add members at the end. It owns all that it
 * points to, and may outlive its model. Arrays are in order of time. */
typedef struct {
    uint32_t length_ms;
    const LipsmithPhoneme *phonemes; /* at least one; they cover the length without a gap */
    size_t phoneme_count;
    const LipsmithWord *words; /* a word that was not spoken is absent */
    size_t word_count;
    const LipsmithEmotion *emotions;
    size_t emotion_count;
    const char *const *notes; /* for the user: "guessed the pronunciation of Strogg" */
    size_t note_count;
    const char *visemes; /* Quake 4's viseme string, in the game's single-byte encoding */
    LipsmithBasis basis;
    float confidence; /* 0 to 1: that the recording says the words */
    bool suspect;     /* the recording probably says something else than its transcript */
} LipsmithTimeline;

/* Smooth weights for a 3D rig. Like a timeline, it owns all that it points to, and may grow. */
typedef struct {
    double frame_rate_hz;
    const char *const *shapes; /* the rig's names */
    size_t shape_count;
    const float *weights; /* 0 to 1, at [frame * shape_count + shape] */
    size_t frame_count;   /* the first is at time 0; the last is rest, at or just after the end */
} LipsmithCurves;

typedef struct {
    const char *shape; /* the rig's name for it */
    uint32_t start_ms;
    uint32_t end_ms;
} LipsmithMouth;

/* Drawn mouths for a 2D rig. It too owns all that it points to, and may grow. */
typedef struct {
    const LipsmithMouth *cues; /* at least one; they cover the length without a gap */
    size_t cue_count;
} LipsmithMouths;

typedef struct LipsmithModel LipsmithModel;
typedef struct LipsmithRig LipsmithRig;

/* Such as "0.2.0". */
const char *lipsmith_version(void);

/* `folder` holds PocketSphinx's en-us/ and cmudict-en-us.dict; NULL means $LIPSMITH_MODEL, else
 * wherever PocketSphinx is installed. `pronunciations` is NULL, or rows in CMUdict's form, such as
 * "strogg S T R AA G\n", that override the dictionary. */
LipsmithModel *lipsmith_model_open(const char *folder, const char *pronunciations,
                                   LipsmithError *error);

/* Takes NULL too. No other call may be using the model. */
void lipsmith_model_free(LipsmithModel *model);

/* Whether English with no transcript also gets words, from PocketSphinx. That is far slower, and
 * off at first. No other call may be using the model. */
void lipsmith_model_recognize_words(LipsmithModel *model, bool recognizes);

/* The file is WAV, Ogg Vorbis, Opus, FLAC, MP3 or AIFF. `transcript` is NULL when there is none.
 * `language` is a name or a code, such as "french" or "fr"; NULL is English. */
LipsmithTimeline *lipsmith_align_file(const LipsmithModel *model, const char *path,
                                      const char *transcript, const char *language,
                                      LipsmithError *error);

/* The same, for a whole file that is in memory. */
LipsmithTimeline *lipsmith_align_bytes(const LipsmithModel *model, const void *bytes, size_t size,
                                       const char *transcript, const char *language,
                                       LipsmithError *error);

/* The same, for `frame_count` times `channel_count` interleaved samples, nominally -1 to 1. */
LipsmithTimeline *lipsmith_align_samples(const LipsmithModel *model, const float *samples,
                                         size_t frame_count, uint32_t channel_count,
                                         uint32_t rate_hz, const char *transcript,
                                         const char *language, LipsmithError *error);

/* Takes NULL too. */
void lipsmith_timeline_free(LipsmithTimeline *timeline);

/* "oculus", "vrm", "arkit", "live2d", "rhubarb" or "preston-blair". */
LipsmithRig *lipsmith_rig_built_in(const char *name, LipsmithError *error);

/* From the text of a table, such as "shape,sounds\nopen,AA AE\n". The manual's rigs.md has its
 * form. */
LipsmithRig *lipsmith_rig_parse(const char *table, LipsmithError *error);

/* `frame_rate_hz` is from 1 to 1000, or 0 for 60. */
LipsmithCurves *lipsmith_curves(const LipsmithTimeline *timeline, const LipsmithRig *rig,
                                double frame_rate_hz, LipsmithError *error);

/* The rig must have a shape for every sound. Cues start on frames of `frame_rate_hz` (0 for 24) and
 * last `min_hold_frames`, up to 100, or longer. With a hold of 0 the rate is not used: cues start
 * at any time, and last 60 ms or longer. */
LipsmithMouths *lipsmith_mouths(const LipsmithTimeline *timeline, const LipsmithRig *rig,
                                double frame_rate_hz, uint32_t min_hold_frames,
                                LipsmithError *error);

/* These take NULL too. */
void lipsmith_rig_free(LipsmithRig *rig);
void lipsmith_curves_free(LipsmithCurves *curves);
void lipsmith_mouths_free(LipsmithMouths *mouths);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
