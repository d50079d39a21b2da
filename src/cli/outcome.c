#include "cli/outcome.h"

#include <string.h>

static void warn_of_no_transcript(Task *task, bool is_mod)
{
    const Line *line = task->line;
    g_autofree char *place = line->transcript_path
                                 ? g_strconcat(" in ", line->transcript_path, NULL)
                             : is_mod ? g_strdup(" in the language files or a description")
                                      : g_strdup("");
    if (task->heard)
        task_add_warning(task, "no transcript%s, so the words were recognised: \"%s\"", place,
                         task->heard);
    else
        task_add_warning(task, "no transcript%s, so the mouth follows the sounds", place);
}

static void warn_of_lost_edit(Task *task)
{
    static const char *const CAUSES[] = {
        [STANDING_UNSTAMPED] = "replaced a string that had no stamp",
        [STANDING_EDITED] = "replaced a hand edit",
        [STANDING_STALE_EDITED] = "replaced a hand edit, as the recording or text has changed",
    };
    task_add_warning(task, "%s; the old string stays as a comment", CAUSES[task->standing]);
}

void outcome_add_warnings(const Project *project, const Options *options)
{
    for (guint i = 0; i < project->tasks->len; i++) {
        Task *task = project->tasks->pdata[i];
        if (task_has_failed(task))
            continue;
        if (!task->line->transcript && task->is_aligned)
            warn_of_no_transcript(task, project->is_mod);
        else if (!task->line->transcript)
            task_add_note(task, "no transcript");
        if (task_replaces_edit(task) && !options->check)
            warn_of_lost_edit(task);
    }
}

static void append_about(GString *messages, const Task *task, const char *severity,
                         const char *text)
{
    const Line *line = task->line;
    append_message(messages, "%s: %s: %s (%s): %s", line->origin, severity, task->entry->name,
                   line->language, text);
}

static void append_failure(GString *messages, const Task *task)
{
    const Line *line = task->line;
    bool names_recording = *line->audio_path && strcmp(line->origin, line->audio_path) != 0;
    g_autofree char *text = names_recording
                                ? g_strconcat(line->audio_path, ": ", line->fault->message, NULL)
                                : g_strdup(line->fault->message);
    append_about(messages, task, "error", text);
}

static void append_suspicion(GString *messages, const Task *task, const Options *options)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "suspect: the recording may not say its transcript (confidence %.2f)",
                    (double)task->verdict.confidence);
    if (task->heard)
        g_string_append_printf(text, "; heard \"%s\"", task->heard);
    else
        g_string_append(text, "; listen to it");
    append_about(messages, task, options->strict ? "error" : "warning", text->str);
}

typedef struct {
    size_t by_status[STATUS_FAILED + 1];
    size_t suspect;
    size_t without_transcript;
} Tally;

static void tell_task(GString *messages, Tally *tally, const Task *task, const Options *options)
{
    tally->by_status[task_status(task)]++;
    if (task_has_failed(task)) {
        append_failure(messages, task);
        return;
    }
    tally->without_transcript += !task->line->transcript;
    tally->suspect += task->verdict.suspect;
    if (task->verdict.suspect && (options->strict || !options->quiet))
        append_suspicion(messages, task, options);
    for (guint i = 0; i < task->warnings->len && !options->quiet; i++)
        append_about(messages, task, "warning", task->warnings->pdata[i]);
}

static void append_count(GString *summary, const char **separator, size_t count, const char *what)
{
    if (count == 0)
        return;
    g_string_append_printf(summary, "%s%zu %s", *separator, count, what);
    *separator = ", ";
}

static void append_summary(GString *messages, const Tally *tally, const Project *project,
                           const Options *options, const GPtrArray *written)
{
    g_autoptr(GString) summary = g_string_new(NULL);
    g_string_printf(summary, "%u line%s", project->tasks->len, plural(project->tasks->len));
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
    append_count(summary, &separator, project->base_game_count, "left to the base game");
    if (written && written->len == 1)
        g_string_append_printf(summary, "; wrote %s", (char *)written->pdata[0]);
    else if (written && written->len > 1)
        g_string_append_printf(summary, "; wrote %u files", written->len);
    append_message(messages, "%s", summary->str);
}

ExitStatus outcome_tell(const Project *project, const Options *options, const GPtrArray *written)
{
    g_autoptr(GString) messages = g_string_new(NULL);
    Tally tally = {0};
    for (guint i = 0; i < project->warnings->len && !options->quiet; i++)
        append_message(messages, "lipsmith: warning: %s", (char *)project->warnings->pdata[i]);
    for (guint i = 0; i < project->tasks->len; i++)
        tell_task(messages, &tally, project->tasks->pdata[i], options);
    if (!options->quiet)
        append_summary(messages, &tally, project, options, written);
    terminal_say(messages);
    size_t failed = tally.by_status[STATUS_FAILED];
    if (failed > 0 && failed == project->tasks->len && !options->check)
        return EXIT_NOTHING_DONE;
    return failed > 0 || (options->strict && tally.suspect > 0) ? EXIT_FAULTS : EXIT_DONE;
}

static const char *describe_change(const Task *task)
{
    static const char *const CHANGES[] = {
        [STANDING_ABSENT] = "would be generated",
        [STANDING_UNSTAMPED] = "would be generated, replacing a string that has no stamp",
        [STANDING_CURRENT] = "would be aligned again",
        [STANDING_EDITED] = "would be generated, replacing a hand edit",
        [STANDING_STALE] = "would be generated, as its recording or text has changed",
        [STANDING_STALE_EDITED] = ("would be generated, as its recording or text has changed, "
                                   "replacing a hand edit"),
    };
    if (task_status(task) == STATUS_KEPT && task->standing == STANDING_UNSTAMPED)
        return "would be kept, and stamped as a hand edit";
    return task_status(task) == STATUS_GENERATED ? CHANGES[task->standing] : NULL;
}

GString *outcome_list_changes(const Project *project, const GPtrArray *paths)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < project->tasks->len; i++) {
        const Task *task = project->tasks->pdata[i];
        const char *change = describe_change(task);
        if (change)
            append_message(list, "%s (%s) %s", task->entry->name, task->line->language, change);
    }
    for (guint i = 0; i < paths->len; i++)
        append_message(list, "%s would change", (char *)paths->pdata[i]);
    return list;
}
