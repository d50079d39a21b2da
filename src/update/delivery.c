#include "update/delivery.h"

#include "base/error.h"
#include "files/file.h"
#include "files/output.h"
#include "files/portable_name.h"
#include "input/text_file.h"
#include "mod/conversion.h"
#include "mod/kinds.h"
#include "mod/playable.h"
#include "mod/recordings.h"
#include "mod/takes.h"
#include "project/recording.h"
#include "text/language.h"

#include <string.h>

typedef struct Delivery {
    Result *result;
    Line line;         /* the result's, whose strings it shares, but for the path and the bytes */
    const Take *take;  /* what the mod has in the line's place, or NULL */
    bool is_in_place;  /* the line's own recording is that one */
    bool is_converted; /* in this run */
    const struct Delivery *twin; /* an earlier one with the same recording and place, or NULL */
    GError *fault;               /* the line's, if it arose here */
} Delivery;

typedef struct {
    const DeliveryRequest *request;
    const Mod *mod;
    GArray *deliveries;
    GHashTable *claims; /* a takes_place -> the first Delivery that has it */
} Round;

static void clear_delivery(void *pointer)
{
    Delivery *delivery = pointer;
    g_free(delivery->line.audio_path);
    g_bytes_unref(delivery->line.audio_bytes);
    g_clear_error(&delivery->fault);
}

G_GNUC_PRINTF(2, 3) static void fail(Result *result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    result->fault = g_error_new_valist(FAULT_DOMAIN, FAULT_OUTPUT, format, arguments);
    va_end(arguments);
}

static bool is_playable(const Line *line)
{
    AudioInfo info;
    if (!recording_probe(line, &info, NULL))
        return false;
    g_autofree char *fault = playable_find_fault(line->audio_path, &info);
    return !fault && !playable_find_doubt(&info);
}

static bool is_whole_file(const Line *line)
{
    const AudioSource source = recording_source(line);
    return !source.bytes && !audio_is_part(&source);
}

/* The sample by which the game would play the line's recording where it is, or NULL. */
static char *find_own_sample(const Mod *mod, const Line *line)
{
    g_autofree char *name = is_whole_file(line) ? mod_name_of(mod, line->audio_path) : NULL;
    g_autofree char *text = name && path_below(name, "sound") ? text_from_file_name(name) : NULL;
    if (!text)
        return NULL;
    g_autofree char *own_place = sample_key(text);
    g_autofree char *place = takes_place(text, line->language);
    const bool is_in_place = strcmp(own_place, place) == 0 && g_str_has_prefix(place, "sound/vo_");
    return is_in_place && is_playable(line) ? takes_key(text) : NULL;
}

static bool is_sample_ours(const Shader *shader)
{
    const Token *stamp = stamp_find(shader->file, &shader->block, "shader=");
    return shader->sample && stamp_digest(stamp, "sample") == digest_of_token(shader->sample);
}

/* A shader decides, unless we wrote its sample and a recording stands ready elsewhere. */
static char *choose_sample(const Round *round, const Entry *entry, const Shader *shader)
{
    char *own = NULL;
    for (guint i = 0; (!shader || is_sample_ours(shader)) && i < entry->lines->len; i++) {
        const Line *line = entry->lines->pdata[i];
        const bool leads = language_is_english(line->language);
        char *found = line->fault || (shader && !leads) ? NULL : find_own_sample(round->mod, line);
        if (found && (!own || leads)) {
            g_free(own);
            own = g_steal_pointer(&found);
        }
        g_free(found);
    }
    if (own)
        return own;
    if (shader)
        return shader->sample ? token_text(shader->sample) : NULL;
    g_autofree char *name = portable_name(entry->key + strspn(entry->key, "/"));
    return g_strconcat(VOICE_PREFIX, round->request->subfolder, "/", name, NULL);
}

static const Take *find_take(const Mod *mod, const char *sample, const char *language)
{
    g_autofree char *key = takes_key(sample);
    const GArray *takes = g_hash_table_lookup(mod->takes, key);
    for (guint i = 0; takes && i < takes->len; i++)
        if (strcmp(g_array_index(takes, Take, i).language, language) == 0)
            return &g_array_index(takes, Take, i);
    return NULL;
}

static bool is_same_recording(const Line *first, const Line *second)
{
    return first->start_ms == second->start_ms && first->end_ms == second->end_ms &&
           file_is_same(first->audio_path, second->audio_path);
}

/* Each language has its own place only below sound/vo/. */
static bool has_room(const char *place, const char *language)
{
    return !strstr(place, "/.") && !strchr(place, ':') && g_str_has_prefix(place, "sound/") &&
           (g_str_has_prefix(place, "sound/vo_") || language_is_english(language));
}

static void claim_place(const Round *round, Delivery *delivery, const char *sample)
{
    Result *result = delivery->result;
    const Line *line = result->line;
    g_autofree char *place = takes_place(sample, line->language);
    const Delivery *holder = g_hash_table_lookup(round->claims, place);
    if (!has_room(place, line->language)) {
        fail(result, "its shader plays %s, which is not below sound/vo/; change the shader",
             sample);
        return;
    }
    if (holder && !is_same_recording(holder->result->line, line)) {
        fail(result, "its shader plays %s, as that of %s does; give both one recording", sample,
             holder->result->entry->name);
        return;
    }
    g_autofree char *name = g_strconcat(place, ".ogg", NULL);
    const Take *take = delivery->take = find_take(round->mod, sample, line->language);
    delivery->twin = holder;
    delivery->is_in_place = take && is_whole_file(line) &&
                            (file_is_same(line->audio_path, take->path) ||
                             file_is_same(line->audio_path, take->other_path));
    delivery->line.audio_path = search_path_writable(round->mod->search_path, name);
    if (!holder)
        g_hash_table_insert(round->claims, g_steal_pointer(&place), delivery);
}

static void plan_entry(const Round *round, Delivery *deliveries)
{
    const Entry *entry = deliveries->result->entry;
    const Shader *shader = g_hash_table_lookup(round->mod->shaders, entry->key);
    g_autofree char *sample = choose_sample(round, entry, shader);
    for (guint i = 0; i < entry->lines->len; i++) {
        Result *result = deliveries[i].result;
        if (result->fault)
            continue;
        if (shader && shader->sample_count != 1)
            fail(result, "its shader at %s:%u must have one sample, and has %zu",
                 shader->file->path, shader->block.name->line, shader->sample_count);
        else
            claim_place(round, &deliveries[i], sample);
    }
}

static void use_file(Delivery *delivery, const char *path)
{
    char *copy = g_strdup(path); /* first, as it may be the same string */
    g_free(delivery->line.audio_path);
    delivery->line.audio_path = copy;
}

/* As when the user has copied it there. */
static bool holds_a_copy(const Delivery *delivery, uint64_t source_digest)
{
    const Line *line = delivery->result->line;
    uint64_t digest = 0;
    return is_whole_file(line) && file_digest(delivery->take->path, &digest, NULL) &&
           digest == source_digest && is_playable(&(Line){.audio_path = delivery->take->path});
}

/* A recording in the line's place that writing ours would destroy, or leave as its rival. */
static const char *find_obstacle(const Delivery *delivery, GBytes *present)
{
    const Take *take = delivery->take;
    const char *const paths[] = {take ? take->path : NULL, take ? take->other_path : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        if (paths[i] && path_has_suffix(paths[i], ".wav"))
            return paths[i];
    const char *path = delivery->line.audio_path;
    return file_exists(path) && !(present && conversion_is_ours(present)) ? path : NULL;
}

static void convert(Delivery *delivery, bool is_dry)
{
    Result *result = delivery->result;
    const AudioSource source = recording_source(result->line);
    const char *path = delivery->line.audio_path;
    uint64_t digest = 0;
    if (!audio_digest(&source, &digest, &result->fault))
        return;
    result->original = digest;
    const char *present_path = delivery->take && !file_exists(path) ? delivery->take->path : path;
    g_autoptr(GBytes) present = file_read(present_path, MAX_CONVERSION_BYTES, NULL);
    if ((present && conversion_is_of(present, digest)) ||
        (delivery->take && holds_a_copy(delivery, digest))) {
        const bool is_ours = !delivery->take || (present && conversion_is_ours(present));
        use_file(delivery, is_ours ? present_path : delivery->take->path);
        return;
    }
    const char *obstacle = find_obstacle(delivery, present);
    if (obstacle) {
        fail(result,
             "%s is in its place, and is not a file that lipsmith made; delete that, or name it as "
             "the line's recording",
             obstacle);
        return;
    }
    g_autoptr(GBytes) bytes = conversion_make(&source, digest, &result->fault);
    if (!bytes)
        return;
    if (present && g_bytes_equal(present, bytes))
        use_file(delivery, present_path);
    else if (is_dry)
        delivery->line.audio_bytes = g_steal_pointer(&bytes);
    else
        delivery->is_converted = output_write(path, g_bytes_get_data(bytes, NULL),
                                              g_bytes_get_size(bytes), &result->fault);
    delivery->is_converted |= delivery->line.audio_bytes != NULL;
}

static void deliver(Runner *runner, size_t index, void *context)
{
    (void)runner;
    const Round *round = context;
    Delivery *delivery = &g_array_index(round->deliveries, Delivery, index);
    Result *result = delivery->result;
    AudioInfo info;
    if (result->fault || delivery->twin)
        return;
    if (!delivery->is_in_place)
        convert(delivery, round->request->is_dry);
    else if (is_playable(result->line))
        use_file(delivery, result->line->audio_path);
    else if (result_probe(result, &info))
        fail(result, "the game cannot play it, and it stands where its conversion must; move it "
                     "out of the mod's sound/ folder");
}

/* A string with no stamp, whose shader is nowhere, came in a copy of the base game's file. */
static bool check_base(const Mod *mod, const GPtrArray *results, GError **error)
{
    for (guint i = 0; !mod->has_base && i < results->len; i++) {
        const Result *result = results->pdata[i];
        const Declaration *declaration = g_hash_table_lookup(mod->declarations, result->entry->key);
        if (!declaration_track(declaration, ENGLISH) ||
            track_stamp(declaration, ENGLISH).inputs != NO_DIGEST)
            continue;
        g_autofree char *own = result->fault ? NULL : find_own_sample(mod, result->line);
        if (!own)
            return mod_check_base(mod, error);
    }
    return true;
}

static void follow_twin(Delivery *delivery)
{
    const Delivery *twin = delivery->twin;
    use_file(delivery, twin->line.audio_path);
    delivery->line.audio_bytes =
        twin->line.audio_bytes ? g_bytes_ref(twin->line.audio_bytes) : NULL;
    delivery->result->original = twin->result->original;
    delivery->result->fault = twin->fault ? g_error_copy(twin->fault) : NULL;
}

static void finish(Delivery *delivery, GPtrArray *changed)
{
    Result *result = delivery->result;
    if (delivery->twin)
        follow_twin(delivery);
    if (result->fault) {
        use_file(delivery, result->line->audio_path);
        delivery->line.fault = delivery->fault = g_error_copy(result->fault);
    }
    if (!delivery->is_in_place)
        delivery->line.other_audio_path = NULL;
    if (delivery->is_converted)
        g_ptr_array_add(changed, g_strdup(delivery->line.audio_path));
    result->line = &delivery->line;
}

GArray *deliveries_run(const DeliveryRequest *request, Runner *runner, const GPtrArray *results,
                       GPtrArray *changed, GError **error)
{
    g_autoptr(Mod) mod = mod_open(&request->mod, error);
    if (!mod || !mod_check_sources(mod, error) || !check_base(mod, results, error))
        return NULL;
    g_autoptr(GArray) deliveries = g_array_sized_new(FALSE, FALSE, sizeof(Delivery), results->len);
    g_array_set_clear_func(deliveries, clear_delivery);
    for (guint i = 0; i < results->len; i++) {
        Delivery delivery = {.result = results->pdata[i]};
        delivery.line = *delivery.result->line;
        delivery.line.audio_path = NULL;
        delivery.line.audio_bytes = NULL;
        delivery.line.start_ms = delivery.line.end_ms = 0;
        g_array_append_val(deliveries, delivery);
    }
    g_autoptr(GHashTable) claims = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Round round = {request, mod, deliveries, claims};
    for (guint i = 0; i < results->len; i += ((Result *)results->pdata[i])->entry->lines->len)
        plan_entry(&round, &g_array_index(deliveries, Delivery, i));
    if (!runner_run(runner, results, &(Job){.work = deliver, .context = &round}, error))
        return NULL;
    for (guint i = 0; i < results->len; i++)
        finish(&g_array_index(deliveries, Delivery, i), changed);
    return g_steal_pointer(&deliveries);
}
