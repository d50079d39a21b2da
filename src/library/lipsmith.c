/* The library's calls: they check what a caller gives, and hand it to the engine. */
#include "lipsmith.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "engine/engine.h"
#include "library/arguments.h"
#include "library/result.h"
#include "text/language.h"

#include <string.h>

struct LipsmithModel {
    Overrides *overrides;
    Engine *engine;
    bool recognizes_words;
};

/* What each way of aligning has in common. */
typedef struct {
    const LipsmithModel *model;
    const char *transcript;
    const char *language;
} AlignRequest;

const char *lipsmith_version(void)
{
    return LIPSMITH_VERSION;
}

static bool is_text_or_null(const char *text)
{
    return !text || g_utf8_validate(text, -1, NULL);
}

/* As the program has a text file: composed, with no byte-order mark. */
static char *clean_text(const char *text)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    if (!text)
        return NULL;
    text += g_str_has_prefix(text, MARK) ? strlen(MARK) : 0;
    return unicode_compose(text, strlen(text));
}

static bool load(LipsmithModel *model, const char *folder, const char *pronunciations,
                 GError **fault)
{
    if (!require(is_text_or_null(pronunciations), "the pronunciations are not UTF-8", fault))
        return false;
    if (pronunciations) {
        g_autofree char *text = clean_text(pronunciations);
        model->overrides = overrides_parse(text, "pronunciations", fault);
        if (!model->overrides)
            return false;
    }
    model->engine = engine_open(folder, model->overrides, 1, fault);
    return model->engine != NULL;
}

LipsmithModel *lipsmith_model_open(const char *folder, const char *pronunciations,
                                   LipsmithError *error)
{
    g_autoptr(GError) fault = NULL;
    LipsmithModel *model = g_new0(LipsmithModel, 1);
    if (load(model, folder, pronunciations, &fault))
        return model;
    publish_error(fault, error);
    lipsmith_model_free(model);
    return NULL;
}

void lipsmith_model_free(LipsmithModel *model)
{
    if (!model)
        return;
    g_clear_pointer(&model->engine, engine_free);
    g_clear_pointer(&model->overrides, overrides_free);
    g_free(model);
}

void lipsmith_model_recognize_words(LipsmithModel *model, bool recognizes)
{
    if (model)
        model->recognizes_words = recognizes;
}

/* Also resolves the request's language. */
static bool check_request(AlignRequest *request, GError **fault)
{
    if (!require_short(request->transcript, "transcript", MAX_TRANSCRIPT_BYTES, fault) ||
        !require(request->model != NULL, "the model is NULL", fault) ||
        !require(is_text_or_null(request->transcript), "the transcript is not UTF-8", fault) ||
        !require(is_text_or_null(request->language), "the language is not UTF-8", fault))
        return false;
    request->language = language_resolve(request->language ? request->language : ENGLISH, fault);
    return request->language != NULL;
}

/* `audio` is NULL when `fault` says why. */
static LipsmithTimeline *finish(const AlignRequest *request, const Audio *audio, GError **fault,
                                LipsmithError *error)
{
    Timeline *timeline = NULL;
    if (audio) {
        const LipsmithModel *model = request->model;
        g_autofree char *transcript = clean_text(request->transcript);
        timeline = (model->recognizes_words ? engine_run_recognizing : engine_run)(
            model->engine, audio, transcript, request->language, fault);
    }
    publish_error(*fault, error);
    return timeline ? publish_timeline(timeline) : NULL;
}

LipsmithTimeline *lipsmith_align_file(const LipsmithModel *model, const char *path,
                                      const char *transcript, const char *language,
                                      LipsmithError *error)
{
    AlignRequest request = {model, transcript, language};
    g_autoptr(GError) fault = NULL;
    g_autoptr(Audio) audio = NULL;
    if (require(path != NULL, "the path is NULL", &fault) && check_request(&request, &fault)) {
        audio = audio_decode(&(AudioSource){.path = path}, &fault);
        g_prefix_error(&fault, "%s: ", path);
    }
    return finish(&request, audio, &fault, error);
}

LipsmithTimeline *lipsmith_align_bytes(const LipsmithModel *model, const void *bytes, size_t size,
                                       const char *transcript, const char *language,
                                       LipsmithError *error)
{
    AlignRequest request = {model, transcript, language};
    g_autoptr(GError) fault = NULL;
    g_autoptr(Audio) audio = NULL;
    if (require(bytes != NULL, "the bytes are NULL", &fault) && check_request(&request, &fault)) {
        g_autoptr(GBytes) file = g_bytes_new_static(bytes, size);
        audio = audio_decode(&(AudioSource){.path = "recording", .bytes = file}, &fault);
    }
    return finish(&request, audio, &fault, error);
}

LipsmithTimeline *lipsmith_align_samples(const LipsmithModel *model, const float *samples,
                                         size_t frame_count, uint32_t channel_count,
                                         uint32_t rate_hz, const char *transcript,
                                         const char *language, LipsmithError *error)
{
    AlignRequest request = {model, transcript, language};
    g_autoptr(GError) fault = NULL;
    g_autoptr(Audio) audio = NULL;
    if (require(samples != NULL, "the samples are NULL", &fault) && check_request(&request, &fault))
        audio = audio_from_samples(samples, frame_count, channel_count, rate_hz, &fault);
    return finish(&request, audio, &fault, error);
}
