#include "update/exports.h"

#include "base/error.h"
#include "files/file.h"
#include "files/output.h"
#include "files/path.h"
#include "input/text_file.h"
#include "update/export_name.h"
#include "update/export_step.h"

typedef struct {
    ExportContext context;
    GArray *steps; /* of ExportStep, one for each result */
    GPtrArray *changed;
} Exports;

static void work(Runner *runner, size_t index, void *pointer)
{
    const Exports *exports = pointer;
    export_step_take(&g_array_index(exports->steps, ExportStep, index), runner, &exports->context);
}

static bool collect(size_t index, void *pointer, GError **error)
{
    const Exports *exports = pointer;
    return export_step_write(&g_array_index(exports->steps, ExportStep, index), &exports->context,
                             exports->changed, error);
}

/* `taken` maps each name so far to its line, in folded case as some file systems compare them. */
static void place_in_folder(ExportStep *step, const ExportRequest *request, GHashTable *taken)
{
    Result *result = step->result;
    step->name = export_name(result->entry, result->line, request->format->extension);
    step->path = path_join(request->path, step->name);
    if (result->fault || !guard_check_path(request->guard, step->path, &result->fault))
        return;
    g_autofree char *folded = g_utf8_casefold(step->name, -1);
    const Result *first = g_hash_table_lookup(taken, folded);
    if (first)
        g_set_error(&result->fault, FAULT_DOMAIN, FAULT_INPUT,
                    "%s and %s would both be %s; rename one", first->line->origin,
                    result->line->origin, step->path);
    else
        g_hash_table_insert(taken, g_steal_pointer(&folded), result);
}

static GArray *steps_new(const ExportRequest *request, const GPtrArray *results, bool fills_folder)
{
    GArray *steps = g_array_sized_new(FALSE, FALSE, sizeof(ExportStep), results->len);
    g_array_set_clear_func(steps, (GDestroyNotify)export_step_clear);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < results->len; i++) {
        ExportStep step = {.result = results->pdata[i]};
        if (fills_folder) {
            place_in_folder(&step, request, taken);
        } else if (request->path) {
            step.path = g_strdup(request->path);
            step.name =
                output_is_stream(step.path) ? NULL : text_from_file_name(path_name(step.path));
        }
        g_array_append_val(steps, step);
    }
    return steps;
}

/* --only and --exclude play no part, so that a path is not a file in one run and a folder in the
 * next. */
static bool is_folder(const ExportRequest *request)
{
    const char *path = request->path;
    return path && !output_is_stream(path) &&
           (request->project->line_count > 1 || file_is_folder(path) ||
            g_str_has_suffix(path, "/"));
}

static bool check_path(const ExportRequest *request, const GPtrArray *results, GError **error)
{
    bool fills_folder = is_folder(request);
    if (fills_folder ? file_is_regular(request->path) : results->len > 1) {
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "there are %zu lines, and %s takes a file for each; name a folder with -o",
                    request->project->line_count, request->format->name);
        return false;
    }
    return fills_folder || !request->path || guard_check_path(request->guard, request->path, error);
}

bool exports_write(const ExportRequest *request, Runner *runner, const GPtrArray *results,
                   GPtrArray *changed, GError **error)
{
    if (!check_path(request, results, error))
        return false;
    bool has_ledger = request->path && !output_is_stream(request->path);
    g_autofree char *folder = !has_ledger          ? NULL
                              : is_folder(request) ? g_strdup(request->path)
                                                   : g_path_get_dirname(request->path);
    g_autoptr(Ledger) ledger = folder ? ledger_read(folder, request->format->name, error) : NULL;
    Outputs source = {.declarations = request->lipsync, .is_printed = !request->lipsync};
    g_autoptr(Store) store =
        ledger || !folder ? store_read(request->project, results, &source, error) : NULL;
    if (!store)
        return false;
    g_autofree char *options = export_fingerprint(request->format, &request->options);
    g_autoptr(GArray) steps = steps_new(request, results, is_folder(request));
    Exports exports = {{request, store, ledger, digest_of(options)}, steps, changed};
    bool is_whole = runner_run(runner, results, &(Job){work, collect, false, &exports}, error);
    return (!ledger || ledger_write(ledger, is_whole ? error : NULL)) && is_whole;
}
