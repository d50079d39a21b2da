#include "batch/task.h"

#include <string.h>

Task *task_new(Line *line, const Entry *entry)
{
    Task *task = g_new0(Task, 1);
    task->line = line;
    task->entry = entry;
    task->notes = g_ptr_array_new_with_free_func(g_free);
    task->warnings = g_ptr_array_new_with_free_func(g_free);
    return task;
}

void task_free(Task *task)
{
    line_free(task->line);
    g_free(task->visemes);
    g_free(task->heard);
    timeline_free(task->timeline);
    g_ptr_array_unref(task->notes);
    g_ptr_array_unref(task->warnings);
    if (task->product)
        g_string_free(task->product, TRUE);
    g_free(task);
}

bool task_has_failed(const Task *task)
{
    return task->line->fault != NULL;
}

Status task_status(const Task *task)
{
    return task_has_failed(task) ? STATUS_FAILED : task->status;
}

bool task_replaces_edit(const Task *task)
{
    Standing standing = task->standing;
    return task_status(task) == STATUS_GENERATED &&
           (standing == STANDING_UNSTAMPED || standing == STANDING_EDITED ||
            standing == STANDING_STALE_EDITED);
}

Digest task_digest_inputs(const Task *task, const char *transcript, const Overrides *overrides)
{
    const char *language = task->line->language;
    g_autofree char *entries = overrides_used(overrides, transcript ? transcript : "", language);
    return digest_of_inputs(task->recording, language, transcript, entries);
}

const char *status_name(Status status)
{
    static const char *const NAMES[] = {"generated", "unchanged", "kept", "failed"};
    return NAMES[status];
}

/* Takes `remark`. A file that changes during a run is worked through twice. */
static void add_once(GPtrArray *remarks, char *remark)
{
    if (g_ptr_array_find_with_equal_func(remarks, remark, g_str_equal, NULL))
        g_free(remark);
    else
        g_ptr_array_add(remarks, remark);
}

void task_add_note(Task *task, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_once(task->notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void task_add_warning(Task *task, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_once(task->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

Task *entry_lead(const Entry *entry)
{
    Task *lead = NULL;
    for (guint i = 0; i < entry->tasks->len; i++) {
        Task *task = entry->tasks->pdata[i];
        if (task->line->transcript && strcmp(task->line->language, "english") == 0)
            return task;
        if (task->line->transcript && !lead)
            lead = task;
    }
    return lead;
}

bool entry_has_result(const Entry *entry)
{
    for (guint i = 0; i < entry->tasks->len; i++)
        if (!task_has_failed(entry->tasks->pdata[i]))
            return true;
    return false;
}
