#include "update/update.h"

#include "base/error.h"
#include "files/output.h"
#include "update/declarations.h"
#include "update/references.h"
#include "update/revision.h"
#include "update/sound_shaders.h"
#include "update/subtitles.h"

typedef struct {
    const UpdateRequest *request;
    Runner *runner;
    const GPtrArray *results;
    GArray *steps;  /* of LineStep, one for each result */
    GArray *drafts; /* of Draft */
    StepContext context;
} Update;

static void clear_draft(void *draft)
{
    g_free(((Draft *)draft)->reference);
}

static GArray *steps_new(const GPtrArray *results)
{
    GArray *steps = g_array_sized_new(FALSE, FALSE, sizeof(LineStep), results->len);
    g_array_set_clear_func(steps, (GDestroyNotify)step_clear);
    for (guint i = 0; i < results->len; i++)
        g_array_append_vals(steps, &(LineStep){.result = results->pdata[i]}, 1);
    return steps;
}

static GArray *drafts_new(const GPtrArray *results, GArray *steps)
{
    GArray *drafts = g_array_new(FALSE, FALSE, sizeof(Draft));
    g_array_set_clear_func(drafts, clear_draft);
    for (guint i = 0; i < steps->len;) {
        LineStep *first = &g_array_index(steps, LineStep, i);
        const Entry *entry = first->result->entry;
        Draft draft = {.entry = entry,
                       .results = &results->pdata[i],
                       .steps = first,
                       .step_count = entry->lines->len};
        g_array_append_val(drafts, draft);
        i += entry->lines->len;
    }
    return drafts;
}

static void take_step(Runner *runner, size_t index, void *pointer)
{
    const Update *update = pointer;
    step_take(&g_array_index(update->steps, LineStep, index), runner, &update->context);
}

/* A declaration that the game would never play is not written. */
static void fail_hidden_lines(const GPtrArray *results, const Store *store)
{
    for (guint i = 0; i < results->len; i++) {
        Result *result = results->pdata[i];
        bool hides = false;
        const Declaration *duplicate = store_duplicate(store, result->entry, &hides);
        if (duplicate && hides && !result->fault)
            g_set_error(&result->fault, FAULT_DOMAIN, FAULT_OUTPUT,
                        "%s:%u declares it too, and the game plays that one; rename the line, or "
                        "use --mod to update that declaration",
                        duplicate->file->path, duplicate->block.name->line);
    }
}

/* The files that the lines change, as an array of Revision. NULL if the model cannot be opened. */
static GArray *revise(Update *update, Store *store, bool is_dry, GError **error)
{
    const UpdateRequest *request = update->request;
    update->context = (StepContext){store, request->policy, is_dry, request->amendment};
    fail_hidden_lines(update->results, store);
    references_assign(update->drafts, store);
    if (!runner_run(update->runner, update->results, &(Job){.work = take_step, .context = update},
                    error))
        return NULL;
    GArray *revisions = revisions_new();
    declarations_revise(update->drafts, store, revisions);
    if (store->outputs.strings)
        subtitles_revise(update->drafts, store, revisions);
    if (store->outputs.shaders)
        sound_shaders_revise(update->drafts, store, revisions);
    return revisions;
}

/* Before any line is aligned. A file that cannot be written is no fault while it is up to date. */
static bool check_writable(Update *update, Store *store, GError **error)
{
    bool is_doubtful = false;
    for (guint i = 0; i < store->targets->len && !store->outputs.is_printed; i++)
        is_doubtful |= !output_check(((const Target *)store->targets->pdata[i])->path, NULL);
    if (!is_doubtful)
        return true;
    g_autoptr(GArray) revisions = revise(update, store, true, error);
    for (guint i = 0; i < update->steps->len; i++)
        step_reset(&g_array_index(update->steps, LineStep, i));
    return revisions && revisions_check(revisions, error);
}

static bool write_files(const UpdateRequest *request, const GArray *revisions, GPtrArray *changed,
                        GError **error)
{
    if (!request->is_dry && !revisions_check(revisions, error))
        return false;
    for (guint i = 0; i < revisions->len; i++) {
        const Revision *revision = &g_array_index(revisions, Revision, i);
        const char *path = *revision->path ? revision->path : request->outputs.declarations;
        if (!request->is_dry && !revision_write(revision, path, error))
            return false;
        if (*revision->path)
            g_ptr_array_add(changed, g_strdup(path));
    }
    return true;
}

/* Most runs meet no other, so the lock is taken only to write. If a person or another run has
 * changed a file meanwhile, the lines are planned again, and only those that it concerns redone. */
bool update_run(const UpdateRequest *request, Runner *runner, const GPtrArray *results,
                GPtrArray *changed, GError **error)
{
    g_autoptr(GArray) steps = steps_new(results);
    g_autoptr(GArray) drafts = drafts_new(results, steps);
    Update update = {request, runner, results, steps, drafts, {0}};
    g_autoptr(Store) store = store_read(request->project, results, &request->outputs, error);
    if (!store || (!request->is_dry && !check_writable(&update, store, error)))
        return false;
    g_autoptr(GArray) revisions = revise(&update, store, request->is_dry, error);
    if (!revisions || request->is_dry || revisions->len == 0)
        return revisions && write_files(request, revisions, changed, error);

    G_GNUC_UNUSED g_autoptr(OutputLock) lock = revisions_lock(revisions);
    if (!store_is_current(store)) {
        g_array_unref(g_steal_pointer(&revisions));
        store_free(store);
        store = store_read(request->project, results, &request->outputs, error);
        revisions = store ? revise(&update, store, false, error) : NULL;
    }
    return revisions && write_files(request, revisions, changed, error);
}
