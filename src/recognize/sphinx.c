#include "recognize/sphinx.h"

#include "base/error.h"
#include "base/shared_library.h"

#include <pocketsphinx.h>

#ifdef OLD_POCKETSPHINX
#include <sphinxbase/err.h>
#define LIBRARY "libpocketsphinx.so.3"
#define VERSION_FUNCTIONS(each) \
    each(err_set_logfp) each(ps_args) each(cmd_ln_parse_r) each(cmd_ln_free_r)
#else
#define LIBRARY "libpocketsphinx.so.5"
#define VERSION_FUNCTIONS(each) \
    each(err_set_loglevel) each(ps_config_init) each(ps_config_set_str) each(ps_config_free)
#endif
// clang-format off
#define FUNCTIONS(each)                                                          \
    VERSION_FUNCTIONS(each) each(ps_init) each(ps_free) each(ps_start_stream)    \
    each(ps_start_utt) each(ps_process_raw) each(ps_end_utt) each(ps_get_hyp)
// clang-format on
#define AS_MEMBER(name) SHARED_MEMBER(name);
#define AS_FUNCTION(name) SHARED_FUNCTION(sphinx, name),

static struct {
    GMutex lock; /* setting a decoder up touches the library's globals */
    bool loaded;
    FUNCTIONS(AS_MEMBER)
} sphinx;

/* Three times as fast as the defaults, and no less accurate. */
static const char SEARCH_SETTINGS[] =
    "-fwdflat no -maxhmmpf 2000 -topn 2 -wbeam 1e-24 -lponlybeam 1e-24";

#ifdef OLD_POCKETSPHINX
static SphinxDecoder *start_decoder(GPtrArray *settings)
{
    sphinx.err_set_logfp(NULL);
    g_ptr_array_add(settings, g_strdup("-remove_silence"));
    g_ptr_array_add(settings, g_strdup("no"));
    cmd_ln_t *config = sphinx.cmd_ln_parse_r(NULL, sphinx.ps_args(), (int32)settings->len,
                                             (char **)settings->pdata, false);
    SphinxDecoder *decoder = config ? sphinx.ps_init(config) : NULL;
    sphinx.cmd_ln_free_r(config);
    return decoder;
}
#else
static SphinxDecoder *start_decoder(GPtrArray *settings)
{
    sphinx.err_set_loglevel(ERR_FATAL);
    ps_config_t *config = sphinx.ps_config_init(NULL);
    for (size_t i = 0; i < settings->len; i += 2)
        sphinx.ps_config_set_str(config, (const char *)settings->pdata[i] + 1,
                                 settings->pdata[i + 1]);
    SphinxDecoder *decoder = sphinx.ps_init(config);
    sphinx.ps_config_free(config);
    return decoder;
}
#endif

static GPtrArray *list_settings(const char *model_folder)
{
    static const char *const FILES[][2] = {
        {"-hmm", "en-us"}, {"-lm", "en-us.lm.bin"}, {"-dict", "cmudict-en-us.dict"}};
    GPtrArray *settings = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_ptr_array_add(settings, g_strdup(FILES[i][0]));
        g_ptr_array_add(settings, g_build_filename(model_folder, FILES[i][1], NULL));
    }
    g_autofree char **search = g_strsplit(SEARCH_SETTINGS, " ", -1);
    for (char **word = search; *word; word++)
        g_ptr_array_add(settings, *word);
    return settings;
}

/* PocketSphinx ends the process when an allocation fails, so ask for its share first. */
static bool has_room_for_decoder(void)
{
    enum { DECODER_BYTES = 160 << 20 };
    g_autofree void *room = g_try_malloc(DECODER_BYTES);
    return room != NULL;
}

SphinxDecoder *sphinx_open(const char *model_folder, GError **error)
{
    static const SharedFunction WANTED[] = {FUNCTIONS(AS_FUNCTION)};
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&sphinx.lock);
    (void)locker;
    sphinx.loaded =
        sphinx.loaded || shared_library_load(LIBRARY, WANTED, G_N_ELEMENTS(WANTED),
                                             "install PocketSphinx to recognise speech", error);
    if (!sphinx.loaded)
        return NULL;
    if (!has_room_for_decoder()) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_MEMORY,
                            "there is not enough memory to recognise the speech; use fewer jobs, "
                            "or give the line a transcript");
        return NULL;
    }
    g_autoptr(GPtrArray) settings = list_settings(model_folder);
    SphinxDecoder *decoder = start_decoder(settings);
    if (!decoder)
        g_set_error(error, FAULT_DOMAIN, FAULT_MODEL,
                    "PocketSphinx cannot load en-us.lm.bin or another model in %s; install its US "
                    "English model again",
                    model_folder);
    return decoder;
}

void sphinx_free(SphinxDecoder *decoder)
{
    sphinx.ps_free(decoder);
}

const char *sphinx_decode(SphinxDecoder *decoder, const int16_t *samples, size_t count,
                          GError **error)
{
    /* A new stream forgets the noise of the last one, and a whole utterance brings its own mean. */
    sphinx.ps_start_stream(decoder);
    const bool heard = sphinx.ps_start_utt(decoder) >= 0 &&
                       sphinx.ps_process_raw(decoder, samples, count, false, true) >= 0;
    if (sphinx.ps_end_utt(decoder) < 0 || !heard) {
        g_set_error(error, FAULT_DOMAIN, FAULT_MODEL,
                    "PocketSphinx failed to recognise the speech");
        return NULL;
    }
    const char *words = sphinx.ps_get_hyp(decoder, NULL);
    return words ? words : "";
}
