#include "batch/exports.h"

#include "base/error.h"
#include "batch/recording.h"
#include "files/file.h"
#include "files/output.h"
#include "quake/name.h"

#include <string.h>

typedef struct {
    const ExportRequest *request;
    bool fills_folder;
} Run;

static void work(Batch *batch, Task *task, void *pointer)
{
    const ExportRequest *request = ((const Run *)pointer)->request;
    const Line *line = task->line;
    g_autoptr(Audio) audio = recording_decode(task);
    Timeline *timeline = batch_align(batch, task, audio);
    if (!timeline)
        return;
    ExportLine exported = {task->entry->name, line->language,
                           line->audio_path,  line->transcript,
                           timeline,          &(AudioSource){.path = line->audio_path}};
    task->product = g_string_new(NULL);
    if (!request->format->write(task->product, &exported, &request->options, &task->line->fault))
        g_string_free(g_steal_pointer(&task->product), TRUE);
    batch_release(batch, task, timeline);
}

/* A safe name has no dots, so it can neither leave the folder nor be taken for a language. */
static char *path_in_folder(const ExportRequest *request, const Task *task)
{
    bool is_english = strcmp(task->line->language, "english") == 0;
    g_autofree char *name = name_make_safe(task->entry->name);
    g_autofree char *file =
        g_strconcat(name, is_english ? "" : ".", is_english ? "" : task->line->language, ".",
                    request->format->extension, NULL);
    return g_build_filename(request->path, file, NULL);
}

static bool holds_already(const char *path, const GString *contents)
{
    g_autoptr(GBytes) old =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_read(path, contents->len, NULL) : NULL;
    g_autoptr(GBytes) new = g_bytes_new_static(contents->str, contents->len);
    return old && g_bytes_equal(old, new);
}

static bool deliver(Task *task, void *pointer, GError **error)
{
    const Run *run = pointer;
    const ExportRequest *request = run->request;
    g_autoptr(GString) contents = g_steal_pointer(&task->product);
    if (!contents)
        return true;
    if (!request->path)
        return output_write(NULL, contents->str, contents->len, error);
    g_autofree char *path =
        run->fills_folder ? path_in_folder(request, task) : g_strdup(request->path);
    const char *extension = run->fills_folder ? NULL : request->format->extension;
    if (!guard_allows(request->guard, path, extension, contents->str,
                      run->fills_folder ? &task->line->fault : error))
        return run->fills_folder;
    if (holds_already(path, contents)) {
        task->status = STATUS_UNCHANGED;
        return true;
    }
    if (!request->revisions->is_dry && !output_write(path, contents->str, contents->len, error))
        return false;
    g_ptr_array_add(request->revisions->changed, g_steal_pointer(&path));
    return true;
}

bool exports_write(Batch *batch, const Project *project, const ExportRequest *request,
                   GError **error)
{
    const char *path = request->path;
    bool is_folder = path && g_file_test(path, G_FILE_TEST_IS_DIR);
    bool is_several = project->tasks->len > 1;
    if (is_several && !is_folder && (!path || g_file_test(path, G_FILE_TEST_EXISTS))) {
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "there are %u lines, and %s takes a file for each; name a folder with -o",
                    project->tasks->len, request->format->name);
        return false;
    }
    Run run = {request, is_several || is_folder || (path && g_str_has_suffix(path, "/"))};
    return batch_run(batch, project->tasks, &(Job){work, deliver, false, &run}, error);
}
