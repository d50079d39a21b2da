#include "update/export_step.h"

#include "files/file.h"
#include "files/output.h"
#include "project/recording.h"
#include "quake/spoken_form.h"
#include "update/acceptance.h"
#include "update/choice.h"
#include "update/look.h"
#include "update/soundness.h"

#include <string.h>
#include <xxhash.h>

enum { MAX_EXPORT_BYTES = 1 << 30 };

/* Without carriage returns, which Git may add to text or take away. A file with a NUL is no text.
 */
static Digest digest_of_contents(const char *bytes, size_t size)
{
    if (memchr(bytes, '\0', size) || !memchr(bytes, '\r', size))
        return XXH3_64bits(bytes, size);
    g_autofree char *kept = g_malloc(size);
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != '\r')
            kept[count++] = bytes[i];
    return XXH3_64bits(kept, count);
}

/* NULL, with no error, for a file that is missing or empty. */
static GBytes *read_present(const char *path, Digest *digest, GError **error)
{
    FileStatus status = file_status(path);
    bool has_contents = status.kind == NODE_FILE && status.size > 0;
    GBytes *bytes = has_contents ? file_read(path, MAX_EXPORT_BYTES, error) : NULL;
    if (has_contents && !bytes)
        g_prefix_error(error, "%s: ", path);
    *digest = bytes ? digest_of_contents(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))
                    : NO_DIGEST;
    return bytes;
}

static Digest digest_onto(Digest seed, const char *text)
{
    return text ? XXH3_64bits_withSeed(text, strlen(text), seed) : seed;
}

/* `speech` covers what the mouth is made from, and `inputs` the name and path that a file may
 * quote. */
static TrackStamp stamp_of_inputs(const Result *result, const LineTexts *texts, Runner *runner,
                                  const ExportContext *context)
{
    const Line *line = result->line;
    Performance performance = {result->recording, line->language, runner_overrides(runner)};
    Digest speech = digest_of_speech(&performance, texts->likelier.transcript) ^ context->options;
    if (texts->rival.transcript)
        speech += digest_of_speech(&performance, texts->rival.transcript);
    const Track *track =
        declaration_track(store_declaration(context->store, result->entry), line->language);
    speech += digest_of_token(track ? track->data : NULL);
    return (TrackStamp){
        .speech = speech,
        .inputs = digest_onto(digest_of(result->entry->name), line->audio_path),
    };
}

/* Whether the file tells of a recording's path, a transcript or a suspicion that has changed. */
static bool has_old_quote(const ExportStep *step, const char *contents, const Token *comment,
                          const LineTexts *texts)
{
    const char *extension = strrchr(step->result->line->audio_path, '.');
    g_autofree char *former = stamp_text(comment, "transcript");
    const TrackStamp stamp = track_stamp_read(comment);
    if (stamp.inputs != step->stamp.inputs && extension && strstr(contents, extension))
        return true;
    if (stamp.verdict.suspect && stamp.is_accepted != step->stamp.is_accepted &&
        strstr(contents, "\"suspect\""))
        return true;
    return former && !texts->rival.transcript &&
           g_strcmp0(former, texts->likelier.transcript) != 0 && strstr(contents, "\"transcript\"");
}

static void find_standing(ExportStep *step, const ExportContext *context, const Token *comment,
                          const LineTexts *texts)
{
    const TrackStamp stamp = track_stamp_read(comment);
    const ExportRequest *request = context->request;
    GError **fault = &step->result->fault;
    g_autoptr(GBytes) bytes = step->name ? read_present(step->path, &step->present, fault) : NULL;
    if (!bytes) {
        step->standing = STANDING_ABSENT;
    } else if (stamp.speech == NO_DIGEST) {
        step->standing = STANDING_FOREIGN;
        guard_check_kind(request->guard, step->path,
                         export_recognises(request->format, g_bytes_get_data(bytes, NULL),
                                           g_bytes_get_size(bytes)),
                         fault);
    } else {
        bool is_edited = step->present != stamp.string;
        step->standing = standing_of(
            is_edited,
            stamp.speech != step->stamp.speech ||
                (!is_edited && has_old_quote(step, g_bytes_get_data(bytes, NULL), comment, texts)));
    }
}

static Timeline *align(Runner *runner, const Store *store, Result *result, LineTexts *texts)
{
    g_autoptr(Audio) audio = result_decode(result);
    bool is_swapped;
    Timeline *timeline = choice_align(runner, store, result, audio, texts, &is_swapped);
    if (timeline)
        runner_record(runner, result, timeline);
    return timeline;
}

/* A line that the file of --lipsync lacks is aligned. */
static Timeline *take_as_it_stands(Runner *runner, const Store *store, Result *result)
{
    g_auto(Look) look = {0};
    look_take(&look, runner, store, result, LOOK_AT_ALL);
    g_clear_pointer(&result->transcript, g_free);
    Timeline *timeline = result->fault ? NULL : g_steal_pointer(&look.timeline);
    if (!timeline)
        return NULL;
    if (!look.is_stored)
        result_note(result, "%s has no string for it, so it was aligned", look.file);
    if (look.plan.standing == STANDING_STALE || look.plan.standing == STANDING_STALE_EDITED)
        result_warn(result, "its string in %s is for another recording or text", look.file);
    if (look.is_broken)
        result_warn(result, "its string in %s is broken; lint tells how", look.file);
    timeline->basis = result->is_aligned ? look.aligned->basis : BASIS_TRANSCRIPT;
    timeline->confidence = result->verdict.confidence;
    result->verdict.suspect |= look.is_accepted && look.plan.stamp.verdict.suspect;
    return timeline;
}

static bool is_accepted(Result *result, const LineTexts *texts, const Runner *runner,
                        const Store *store)
{
    return acceptance_is_in(store_declaration(store, result->entry), result, texts, runner) ||
           acceptance_is_elsewhere(store, result, texts, runner);
}

static void generate(ExportStep *step, Runner *runner, const ExportContext *context,
                     LineTexts *texts)
{
    const ExportRequest *request = context->request;
    Result *result = step->result;
    const Line *line = result->line;
    Timeline *timeline = request->lipsync ? take_as_it_stands(runner, context->store, result)
                                          : align(runner, context->store, result, texts);
    if (!timeline)
        return;
    timeline->suspect = result->verdict.suspect && !step->stamp.is_accepted;
    AudioSource source = recording_source(line);
    ExportLine exported = {result->entry->name,        line->language, line->audio_path,
                           texts->likelier.transcript, timeline,       &source};
    step->contents = g_string_new(NULL);
    request->format->write(step->contents, &exported, &request->options, &result->fault);
    runner_release(runner, result, timeline);
    step->stamp.string = digest_of_contents(step->contents->str, step->contents->len);
    step->stamp.verdict = result->verdict;
    step->stamp.model = MODEL_VERSION;
    result->verdict.suspect &= !step->stamp.is_accepted;
}

/* A file may have held another recording's line, so its text is recalled only for the same one. */
static void recall_text(ExportStep *step, LineTexts *texts, const Token *comment, Runner *runner,
                        const ExportContext *context)
{
    g_auto(LineTexts) former = {.likelier = {stamp_text(comment, "transcript"), TEXT_REMEMBERED}};
    TrackStamp stamp = stamp_of_inputs(step->result, &former, runner, context);
    if (former.likelier.transcript && stamp.speech == stamp_digest(comment, "speech"))
        texts->likelier = (Text){g_steal_pointer(&former.likelier.transcript), TEXT_REMEMBERED};
}

void export_step_take(ExportStep *step, Runner *runner, const ExportContext *context)
{
    const ExportRequest *request = context->request;
    const Store *store = context->store;
    Result *result = step->result;
    const Token *comment = step->name ? ledger_find(context->ledger, step->name) : NULL;
    TrackStamp stamp = track_stamp_read(comment);
    g_autofree char *reference =
        declaration_reference(store_text_declaration(store, result->entry));
    g_auto(LineTexts) texts = text_resolve(store, result->entry, reference, result->line->language);
    g_autofree char *former = stamp_text(comment, "transcript");
    Digest takes = NO_DIGEST;
    result_hold_recording(result);
    if (soundness_check_text(result, texts.likelier.transcript, &(const char *){former}, 1) &&
        soundness_check_takes(result, stamp.takes, &takes) && step->name && result_digest(result)) {
        if (!texts.likelier.transcript)
            recall_text(step, &texts, comment, runner, context);
        step->stamp = stamp_of_inputs(result, &texts, runner, context);
        step->stamp.takes = takes;
    }
    step->stamp.is_accepted = is_accepted(result, &texts, runner, store);
    if (step->name && !result->fault)
        find_standing(step, context, comment, &texts);
    /* Few of the formats can be read back, so a file with no stamp cannot be listened to. */
    step->action = policy_decide(&request->policy, step->standing);
    if (step->action == ACTION_JUDGE)
        step->action = policy_judge(false);
    result->status = action_status(step->action);
    AudioInfo info;
    if (step->action == ACTION_NONE) {
        result->verdict = stamp.verdict;
        result->verdict.suspect &= !step->stamp.is_accepted;
        result->is_by_older_model = stamp.model < MODEL_VERSION;
        runner_explain(runner, result);
    } else if (action_writes(step->action) && request->is_dry) {
        result->change = standing_describe_change(step->standing);
        result_probe(result, &info);
    } else if (action_writes(step->action)) {
        generate(step, runner, context, &texts);
    }
    result_drop_recording(result);
    choice_warn_if_remembered(result, &texts.likelier);
    result->transcript = g_steal_pointer(&texts.likelier.transcript);
}

/* Under a name that nothing which reads the folder by extension takes for an export. */
static bool save_beside(const ExportStep *step, GBytes *old, GError **error)
{
    g_autofree char *path = NULL;
    for (unsigned number = 1; !path || file_exists(path); number++) {
        g_free(path);
        path = g_strdup_printf("%s.replaced-%u", step->path, number);
    }
    result_warn(step->result, "%s; the old file stays as %s",
                standing_describe_loss(step->standing), path);
    return output_write(path, g_bytes_get_data(old, NULL), g_bytes_get_size(old), error);
}

bool export_step_write(ExportStep *step, const ExportContext *context, GPtrArray *changed,
                       GError **error)
{
    Result *result = step->result;
    g_autoptr(GString) contents = g_steal_pointer(&step->contents);
    if (result->fault || !action_writes(step->action))
        return true;
    if (!step->name)
        return output_write(step->path, contents->str, contents->len, error);
    if (context->request->is_dry) {
        g_ptr_array_add(changed, g_strdup(step->path));
        return true;
    }
    Digest present = NO_DIGEST;
    g_autoptr(GBytes) old = read_present(step->path, &present, &result->fault);
    if (result->fault)
        return true;
    bool is_edited_meanwhile = present != step->present;
    if (present != step->stamp.string) {
        step->standing = is_edited_meanwhile ? STANDING_EDITED : step->standing;
        bool saves = old && (step->action == ACTION_REPLACE || is_edited_meanwhile);
        if ((saves && !save_beside(step, old, error)) ||
            !output_write(step->path, contents->str, contents->len, error))
            return false;
        g_ptr_array_add(changed, g_strdup(step->path));
    } else if (step->standing != STANDING_CURRENT) {
        result->status = STATUS_UNCHANGED;
    }
    ledger_set(context->ledger, step->name, &step->stamp, result->transcript);
    return true;
}

void export_step_clear(ExportStep *step)
{
    g_free(step->name);
    g_free(step->path);
    if (step->contents)
        g_string_free(step->contents, TRUE);
}
