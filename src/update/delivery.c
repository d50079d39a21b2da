#include "update/delivery.h"

#include "base/error.h"
#include "files/file.h"
#include "files/output.h"
#include "mod/conversion.h"
#include "mod/kinds.h"
#include "mod/recordings.h"
#include "mod/takes.h"
#include "project/recording.h"
#include "text/language.h"
#include "update/sample.h"

#include <string.h>

typedef struct Delivery {
    Result *result;
    const Line *given; /* the result's line, as the project has it */
    Line line;         /* shares its strings, but for the path; its bytes are yet to be written */
    const Take *take;  /* what the mod has in the line's place, or NULL */
    char *other_path;  /* for `line` */
    bool is_in_place;  /* the line's own recording is that one */
    bool has_string;   /* which must stay in step with the recording in that place */
    bool is_written;   /* in this run */
    struct Delivery *twin; /* an earlier one with the same recording and place, or NULL */
    GError *fault;         /* the line's, if it arose here */
} Delivery;

typedef struct {
    const DeliveryRequest *request;
    const Mod *mod;
    SampleRule rule;
    GArray *deliveries;
    GHashTable *claims; /* a takes_place -> the first Delivery that has it */
} Round;

static void clear_delivery(void *pointer)
{
    Delivery *delivery = pointer;
    g_free(delivery->line.audio_path);
    g_free(delivery->other_path);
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

static bool is_whole_file(const Line *line)
{
    const AudioSource source = recording_source(line);
    return !source.bytes && !audio_is_part(&source);
}

static const Take *find_take(const Mod *mod, const char *sample, const char *language)
{
    g_autofree char *key = takes_key(sample);
    return takes_in(g_hash_table_lookup(mod->takes, key), language);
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
           (g_str_has_prefix(place, VOICE_FOLDER_PREFIX) || language_is_english(language));
}

static void claim_place(const Round *round, Delivery *delivery, const char *sample)
{
    Result *result = delivery->result;
    const Line *line = result->line;
    g_autofree char *place = takes_place(sample, line->language);
    Delivery *holder = g_hash_table_lookup(round->claims, place);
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

static void plan_entry(const Round *round, Delivery *deliveries, void *const *results)
{
    const Mod *mod = round->mod;
    const Entry *entry = deliveries->result->entry;
    const Shader *shader = g_hash_table_lookup(mod->shaders, entry->key);
    const Declaration *declaration = g_hash_table_lookup(mod->declarations, entry->key);
    const bool is_open = !shader || mod_owns(mod, shader->file);
    g_autofree char *sample =
        is_open ? sample_choose(&round->rule, results, shader, declaration) : NULL;
    if (!sample && shader && shader->sample)
        sample = token_text(shader->sample);
    for (guint i = 0; i < entry->lines->len; i++) {
        Result *result = deliveries[i].result;
        if (result->fault)
            continue;
        deliveries[i].has_string = declaration_track(declaration, result->line->language) != NULL;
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
           digest == source_digest &&
           recording_is_playable(&(Line){.audio_path = delivery->take->path});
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

static bool write_bytes(const char *path, GBytes *bytes, GError **error)
{
    return output_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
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
    else if (is_dry || (delivery->has_string && output_check(path, NULL)))
        delivery->line.audio_bytes = g_steal_pointer(&bytes);
    else
        delivery->is_written = write_bytes(path, bytes, &result->fault);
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
    else if (recording_is_playable(result->line))
        use_file(delivery, result->line->audio_path);
    else if (result_probe(result, &info))
        fail(result, "the game cannot play it, and it stands where its conversion must; move it "
                     "out of the mod's sound/ folder");
}

/* A string with no stamp, whose shader is nowhere, came in a copy of the base game's file. A new
 * shader will do for it only if the recording is in the mod already. */
static bool check_base(const Round *round, const GPtrArray *results, GError **error)
{
    const Mod *mod = round->mod;
    for (guint i = 0; !mod->has_base && i < results->len; i++) {
        const Result *result = results->pdata[i];
        const Declaration *declaration = g_hash_table_lookup(mod->declarations, result->entry->key);
        if (!declaration_track(declaration, ENGLISH) ||
            track_stamp(declaration, ENGLISH).inputs != NO_DIGEST)
            continue;
        g_autofree char *name = sample_name_recording(&round->rule, result->line);
        if (!name)
            return mod_check_base(mod, error);
    }
    return true;
}

/* Among dubs of the game's lines, a new line with no English is most likely a mistyped name. */
static void warn_of_strangers(const Mod *mod, const GPtrArray *results)
{
    g_autoptr(GPtrArray) strangers = g_ptr_array_new();
    bool dubs_the_game = false;
    for (guint i = 0; i < results->len; i++) {
        Result *result = results->pdata[i];
        const Shader *shader = g_hash_table_lookup(mod->shaders, result->entry->key);
        dubs_the_game |= shader && !mod_owns(mod, shader->file);
        if (!shader && !entry_line(result->entry, ENGLISH))
            g_ptr_array_add(strangers, result);
    }
    for (guint i = 0; dubs_the_game && i < strangers->len; i++)
        result_warn(strangers->pdata[i], "the game has no shader of this name, so it is a new "
                                         "line; if it is to dub one, check the name");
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

/* Where the mod has both a .wav and an .ogg, the one that the line does not use. */
static char *find_other_take(const Delivery *delivery)
{
    const Take *take = delivery->take;
    if (!take || !take->other_path)
        return NULL;
    return g_strdup(path_has_suffix(delivery->line.audio_path, ".wav") ? take->other_path
                                                                       : take->path);
}

static void hand_over(Delivery *delivery, GPtrArray *changed)
{
    Result *result = delivery->result;
    if (delivery->twin)
        follow_twin(delivery);
    if (result->fault) {
        use_file(delivery, result->line->audio_path);
        delivery->line.fault = delivery->fault = g_error_copy(result->fault);
    }
    delivery->line.other_audio_path = delivery->other_path = find_other_take(delivery);
    if (delivery->is_written)
        g_ptr_array_add(changed, g_strdup(delivery->line.audio_path));
    result->line = &delivery->line;
}

static GArray *deliveries_new(const GPtrArray *results)
{
    GArray *deliveries = g_array_sized_new(FALSE, FALSE, sizeof(Delivery), results->len);
    g_array_set_clear_func(deliveries, clear_delivery);
    for (guint i = 0; i < results->len; i++) {
        Result *result = results->pdata[i];
        Delivery delivery = {.result = result, .given = result->line, .line = *result->line};
        delivery.line.audio_path = NULL;
        delivery.line.audio_bytes = NULL;
        delivery.line.start_ms = delivery.line.end_ms = 0;
        g_array_append_val(deliveries, delivery);
    }
    return deliveries;
}

GArray *deliveries_begin(const DeliveryRequest *request, Runner *runner, const GPtrArray *results,
                         GPtrArray *changed, GError **error)
{
    g_autoptr(Mod) mod = mod_open(&request->mod, error);
    if (!mod || !mod_check_sources(mod, error))
        return NULL;
    g_autoptr(GArray) deliveries = deliveries_new(results);
    g_autoptr(GHashTable) claims = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(PathResolver) resolver = path_resolver_new();
    g_autofree char *folder = path_join(mod->root, "sound");
    g_autofree char *sound_folder = system_absolute_path(folder);
    Round round = {
        request, mod, {resolver, sound_folder, request->subfolder, true}, deliveries, claims};
    if (!check_base(&round, results, error))
        return NULL;
    warn_of_strangers(mod, results);
    for (guint i = 0; i < results->len; i += ((Result *)results->pdata[i])->entry->lines->len)
        plan_entry(&round, &g_array_index(deliveries, Delivery, i), &results->pdata[i]);
    if (!runner_run(runner, results, &(Job){.work = deliver, .context = &round}, error))
        return NULL;
    for (guint i = 0; i < results->len; i++)
        hand_over(&g_array_index(deliveries, Delivery, i), changed);
    return g_steal_pointer(&deliveries);
}

bool deliveries_end(GArray *deliveries, bool is_dry, GPtrArray *changed, GError **error)
{
    for (guint i = 0; i < deliveries->len; i++) {
        Delivery *delivery = &g_array_index(deliveries, Delivery, i);
        Delivery *first = delivery->twin ? delivery->twin : delivery;
        const Line *line = &first->line;
        if (delivery->result->fault) {
            delivery->result->line = delivery->given;
        } else if (line->audio_bytes && !first->is_written) {
            if (!is_dry && !write_bytes(line->audio_path, line->audio_bytes, error))
                return false;
            first->is_written = true;
            g_ptr_array_add(changed, g_strdup(line->audio_path));
        }
    }
    return true;
}
