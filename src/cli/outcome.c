#include "cli/outcome.h"

#include "align/remarks.h"
#include "files/file.h"

#include <string.h>

static void warn_of_no_transcript(Result *result, bool is_mod)
{
    const Line *line = result->line;
    g_autofree char *place = line->transcript_path
                                 ? g_strconcat(" in ", line->transcript_path, NULL)
                             : is_mod ? g_strdup(" in the language files or a description")
                                      : g_strdup("");
    if (result->heard)
        result_warn(result, "no transcript%s, so the words were recognised: \"%s\"", place,
                    result->heard);
    else
        result_warn(result, "no transcript%s, so the mouth follows the sounds", place);
}

void outcome_add_warnings(const Workspace *workspace)
{
    for (guint i = 0; i < workspace->results->len; i++) {
        Result *result = workspace->results->pdata[i];
        if (result->fault || result->transcript)
            continue;
        if (result->is_aligned)
            warn_of_no_transcript(result, workspace->project->mod);
        else
            result_note(result, "no transcript");
    }
}

static void append_about(GString *messages, const Result *result, const char *severity,
                         const char *text)
{
    const Line *line = result->line;
    append_message(messages, "%s: %s: %s (%s): %s", line->origin, severity, result->entry->name,
                   line->language, text);
}

static void append_failure(GString *messages, const Result *result, const Options *options)
{
    const Line *line = result->line;
    bool names_recording = *line->audio_path && strcmp(line->origin, line->audio_path) != 0;
    bool may_lie_elsewhere = line->sheet_path && !line->fault &&
                             !options->project.input.recordings && !file_exists(line->audio_path);
    const char *advice =
        may_lie_elsewhere ? "; if it is in another folder, name that with --recordings" : "";
    g_autofree char *text =
        names_recording ? g_strconcat(line->audio_path, ": ", result->fault->message, advice, NULL)
                        : g_strdup(result->fault->message);
    append_about(messages, result, "error", text);
}

enum { MOST_REMARKS_TOLD = 2 };

/* Where the take left its transcript, which only the run that aligns it knows. */
static void append_remarks(GString *text, const Result *result)
{
    size_t count = 0;
    for (guint i = 0; i < result->notes->len; i++)
        if (remarks_include(result->notes->pdata[i]) && ++count <= MOST_REMARKS_TOLD)
            g_string_append_printf(text, "; %s", (char *)result->notes->pdata[i]);
    if (count > MOST_REMARKS_TOLD)
        g_string_append_printf(text, "; and %zu more such", count - MOST_REMARKS_TOLD);
}

static void append_suspicion(GString *messages, const Result *result, const Options *options)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "suspect: the recording may not say its transcript (confidence %.2f)",
                    (double)result->verdict.confidence);
    append_remarks(text, result);
    if (result->heard)
        g_string_append_printf(text, "; heard \"%s\"", result->heard);
    else
        g_string_append(text, "; listen to it");
    append_about(messages, result, options->strict ? "error" : "warning", text->str);
}

typedef struct {
    size_t by_status[STATUS_FAILED + 1];
    size_t suspect;
    size_t without_transcript;
    size_t by_older_model;
} Tally;

static void tell_result(GString *messages, Tally *tally, const Result *result,
                        const Options *options)
{
    tally->by_status[result_status(result)]++;
    if (result->fault) {
        append_failure(messages, result, options);
        return;
    }
    tally->without_transcript += !result->transcript;
    tally->by_older_model += result->is_by_older_model;
    tally->suspect += result->verdict.suspect;
    if (result->verdict.suspect && (options->strict || !options->quiet))
        append_suspicion(messages, result, options);
    for (guint i = 0; i < result->warnings->len && !options->quiet; i++)
        append_about(messages, result, "warning", result->warnings->pdata[i]);
}

static void append_count(GString *summary, const char **separator, size_t count, const char *what)
{
    if (count == 0)
        return;
    g_string_append_printf(summary, "%s%zu %s", *separator, count, what);
    *separator = ", ";
}

static void append_summary(GString *messages, const Tally *tally, const Workspace *workspace,
                           const GPtrArray *written)
{
    const Options *options = workspace->options;
    const GPtrArray *results = workspace->results;
    g_autoptr(GString) summary = g_string_new(NULL);
    g_string_printf(summary, "%u line%s", results->len, plural(results->len));
    const char *separator = ": ";
    append_count(summary, &separator, tally->by_status[STATUS_GENERATED],
                 options->command == COMMAND_PREVIEW ? "shown"
                 : options->check                    ? "to generate"
                                                     : "generated");
    for (Status status = STATUS_UNCHANGED; status <= STATUS_FAILED; status++)
        append_count(summary, &separator, tally->by_status[status], status_name(status));
    separator = "; ";
    append_count(summary, &separator, tally->suspect, "suspect");
    append_count(summary, &separator, tally->without_transcript, "with no transcript");
    separator = "; ";
    append_count(summary, &separator, tally->by_older_model,
                 "made by an older model, which --force renews");
    separator = "; ";
    append_count(summary, &separator, workspace->project->base_game_count, "left to the base game");
    if (written && written->len == 1)
        g_string_append_printf(summary, "; wrote %s", (char *)written->pdata[0]);
    else if (written && written->len > 1)
        g_string_append_printf(summary, "; wrote %u files", written->len);
    append_message(messages, "%s", summary->str);
}

static void warn_of_idle_options(GString *messages, const Options *options)
{
    static const struct {
        ExportOption bit;
        const char *name;
    } NAMES[] = {
        {EXPORT_RIG, "rig"},
        {EXPORT_EXTENDED_SHAPES, "extended-shapes"},
        {EXPORT_FRAME_RATE, "frame-rate"},
        {EXPORT_MIN_HOLD, "min-hold"},
        {EXPORT_PRESTON_BLAIR, "preston-blair"},
    };
    unsigned idle = export_idle_options(options->format, &options->export);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        if (idle & NAMES[i].bit)
            append_message(messages, "lipsmith: warning: --%s does nothing here for the format %s",
                           NAMES[i].name, options->format->name);
}

ExitStatus outcome_tell(const Workspace *workspace, const GPtrArray *written)
{
    const Options *options = workspace->options;
    const Project *project = workspace->project;
    const GPtrArray *results = workspace->results;
    g_autoptr(GString) messages = g_string_new(NULL);
    Tally tally = {0};
    if (options->format && !options->quiet)
        warn_of_idle_options(messages, options);
    for (guint i = 0; i < project->warnings->len && !options->quiet; i++)
        append_message(messages, "lipsmith: warning: %s", (char *)project->warnings->pdata[i]);
    for (guint i = 0; i < results->len; i++)
        tell_result(messages, &tally, results->pdata[i], options);
    if (!options->quiet)
        append_summary(messages, &tally, workspace, written);
    terminal_say(messages);
    size_t failed = tally.by_status[STATUS_FAILED];
    if (failed > 0 && failed == results->len && !options->check)
        return EXIT_NOTHING_DONE;
    return failed > 0 || (options->strict && tally.suspect > 0) ? EXIT_FAULTS : EXIT_DONE;
}

GString *outcome_list_changes(const GPtrArray *results, const GPtrArray *paths)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < results->len; i++) {
        const Result *result = results->pdata[i];
        if (result->change && !result->fault)
            append_message(list, "%s (%s) %s", result->entry->name, result->line->language,
                           result->change);
    }
    for (guint i = 0; i < paths->len; i++)
        append_message(list, "%s would change", (char *)paths->pdata[i]);
    return list;
}
