#include "recognize/recognizer.h"

#include "recognize/sphinx.h"
#include "recognize/utterances.h"

/* Each holds its own copy of the models, about 100 MB. */
enum { MAX_DECODERS = 4 };

struct Recognizer {
    char *model_folder;
    GMutex lock; /* guards the rest */
    GCond returned;
    GSList *idle;
    size_t lent_count;
};

Recognizer *recognizer_new(const char *model_folder)
{
    Recognizer *recognizer = g_new0(Recognizer, 1);
    recognizer->model_folder = g_strdup(model_folder);
    g_mutex_init(&recognizer->lock);
    g_cond_init(&recognizer->returned);
    return recognizer;
}

void recognizer_free(Recognizer *recognizer)
{
    if (!recognizer)
        return;
    for (const GSList *link = recognizer->idle; link; link = link->next)
        sphinx_free(link->data);
    g_slist_free(recognizer->idle);
    g_cond_clear(&recognizer->returned);
    g_mutex_clear(&recognizer->lock);
    g_free(recognizer->model_folder);
    g_free(recognizer);
}

/* To be followed by give_back, even when it fails. */
static SphinxDecoder *borrow(Recognizer *recognizer, GError **error)
{
    g_mutex_lock(&recognizer->lock);
    while (recognizer->lent_count == MAX_DECODERS)
        g_cond_wait(&recognizer->returned, &recognizer->lock);
    recognizer->lent_count++;
    SphinxDecoder *decoder = recognizer->idle ? recognizer->idle->data : NULL;
    recognizer->idle = g_slist_remove(recognizer->idle, decoder);
    g_mutex_unlock(&recognizer->lock);
    return decoder ? decoder : sphinx_open(recognizer->model_folder, error);
}

static void give_back(Recognizer *recognizer, SphinxDecoder *decoder)
{
    g_mutex_lock(&recognizer->lock);
    if (decoder)
        recognizer->idle = g_slist_prepend(recognizer->idle, decoder);
    recognizer->lent_count--;
    g_cond_signal(&recognizer->returned);
    g_mutex_unlock(&recognizer->lock);
}

static char *decode_all(SphinxDecoder *decoder, const Audio *audio, const GArray *utterances,
                        GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < utterances->len; i++) {
        const Utterance utterance = g_array_index(utterances, Utterance, i);
        g_autofree int16_t *samples = utterance_samples(audio, utterance);
        const char *words = sphinx_decode(
            decoder, samples, (utterance.end_cs - utterance.start_cs) * SAMPLES_PER_CS, error);
        if (!words)
            return NULL;
        g_string_append_printf(text, "%s%s", text->len > 0 && *words ? " " : "", words);
    }
    return g_strdup(text->str);
}

char *recognizer_listen(Recognizer *recognizer, const Audio *audio, GError **error)
{
    g_autoptr(GArray) utterances = utterances_find(audio);
    if (utterances->len == 0)
        return g_strdup("");
    SphinxDecoder *decoder = borrow(recognizer, error);
    char *text = decoder ? decode_all(decoder, audio, utterances, error) : NULL;
    give_back(recognizer, decoder);
    return text;
}
