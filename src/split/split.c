#include "split/split.h"

#include "base/error.h"
#include "files/file.h"
#include "files/path.h"
#include "split/casting.h"
#include "split/listen.h"
#include "split/second_look.h"

/* Every recording is opened before any is heard, so that a mistake shows at once. */
static bool measure(const SplitJob *job, Extent *extents, Progress *progress, GError **error)
{
    for (guint i = 0; i < job->recordings->len; i++) {
        const char *path = job->recordings->pdata[i];
        if (!listen_measure(path, &extents[i], error)) {
            g_prefix_error(error, "%s: ", path);
            return false;
        }
        progress->total_cs += extents[i].length_cs;
    }
    return true;
}

static GArray *find_takes(const Engine *engine, const SplitJob *job, const Wordings *wordings,
                          GError **error)
{
    Progress progress = {job->show_progress, 0, 0};
    g_autofree Extent *extents = g_new0(Extent, job->recordings->len);
    if (!measure(job, extents, &progress, error))
        return NULL;
    g_autoptr(GPtrArray) surveys = g_ptr_array_new_with_free_func((GDestroyNotify)survey_free);
    for (guint i = 0; i < job->recordings->len; i++) {
        const char *path = job->recordings->pdata[i];
        g_autoptr(Hearing) hearing =
            listen_to(engine, path, extents[i], job->thread_count, &progress, error);
        if (!hearing) {
            g_prefix_error(error, "%s: ", path);
            return NULL;
        }
        g_ptr_array_add(surveys,
                        second_look_survey(engine, path, hearing, wordings, job->thread_count));
    }
    if (job->show_progress)
        job->show_progress(progress.total_cs / 100 + 1, progress.total_cs / 100 + 1);
    return found_takes_choose(surveys, wordings->transcriptions);
}

/* Whether the row has a take from an earlier run, in a recording that this one has not heard. */
static bool lies_elsewhere(const TakeSheet *sheet, const TakeRow *row, GHashTable *heard)
{
    const char *audio = take_sheet_cell(sheet, row->cells, COLUMN_AUDIO);
    g_autofree char *path = path_join(g_path_is_absolute(audio) ? "" : sheet->folder, audio);
    g_autofree char *identity = *audio ? file_identity(path) : NULL;
    return identity && !g_hash_table_contains(heard, identity);
}

static void set_count(const TakeSheet *sheet, TakeRow *row, Column column, unsigned count,
                      bool shows_zero)
{
    g_autofree char *text = g_strdup_printf("%u", count);
    take_sheet_set(sheet, row->cells, column, count > 0 || shows_zero ? text : "");
}

/* `doubtful` is where the line may be, or NULL. */
static void explain_absence(const SplitJob *job, TakeRow *row, int wording, guint take_count,
                            const FoundTake *doubtful)
{
    if (row->fault)
        return;
    if (row->has_own_place)
        g_set_error_literal(
            &row->fault, FAULT_DOMAIN, FAULT_INPUT,
            "its audio cell was emptied; delete the row to have it looked for again");
    else if (wording == NO_WORDING)
        g_set_error_literal(&row->fault, FAULT_DOMAIN, FAULT_INPUT,
                            "it has no words to listen for; fill in its audio, start and end");
    else if (take_count > 0)
        g_set_error(&row->fault, FAULT_DOMAIN, FAULT_INPUT, "take %u was not found, only %u",
                    row->mark.take, take_count);
    else if (doubtful)
        g_set_error(&row->fault, FAULT_DOMAIN, FAULT_INPUT,
                    "no reading was clear enough; listen to %s from %.2f to %.2f s",
                    (const char *)job->recordings->pdata[doubtful->recording],
                    doubtful->cut.start_cs / 100.0, doubtful->cut.end_cs / 100.0);
    else
        g_set_error_literal(&row->fault, FAULT_DOMAIN, FAULT_INPUT,
                            "no complete reading was found");
}

/* The last of the wording's takes, if that is doubtful. */
static const FoundTake *doubtful_take(const GArray *takes, int wording)
{
    for (guint i = takes->len; i-- > 0;) {
        const FoundTake *take = &g_array_index(takes, FoundTake, i);
        if ((int)take->wording == wording)
            return take->is_sure ? NULL : take;
    }
    return NULL;
}

static void fill_row(const SplitJob *job, const TakeSheet *sheet, TakeRow *row,
                     const GPtrArray *takes, GHashTable *heard)
{
    const bool is_last = row->mark.chooser == CHOSEN_AS_LAST;
    const guint take = is_last ? takes->len : row->mark.take;
    const FoundTake *found = take > 0 && take <= takes->len ? takes->pdata[take - 1] : NULL;
    if (row->has_own_place || (!found && lies_elsewhere(sheet, row, heard))) {
        if (is_last)
            take_sheet_read_take(take_sheet_cell(sheet, row->cells, COLUMN_TAKE), &row->mark.take,
                                 NULL);
    } else {
        take_sheet_put(sheet, row, found ? job->recordings->pdata[found->recording] : NULL,
                       found ? found->cut.start_cs : 0, found ? found->cut.end_cs : 0);
        row->mark.take = take;
        set_count(sheet, row, COLUMN_TAKES, takes->len, true);
    }
    set_count(sheet, row, COLUMN_TAKE, row->mark.take, false);
}

bool split_run(const Engine *engine, const SplitJob *job, TakeSheet *sheet, GError **error)
{
    g_autoptr(Wordings) wordings = wordings_new();
    g_autofree int *row_wordings = g_new(int, sheet->rows->len);
    for (guint i = 0; i < sheet->rows->len; i++) {
        TakeRow *row = sheet->rows->pdata[i];
        row_wordings[i] = row->fault ? NO_WORDING
                                     : wordings_add(wordings, engine, take_sheet_text(sheet, row),
                                                    row->language, &row->fault);
    }
    g_autoptr(GArray) takes = find_takes(engine, job, wordings, error);
    if (!takes)
        return false;

    g_autoptr(GHashTable) heard = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < job->recordings->len; i++) {
        char *identity = file_identity(job->recordings->pdata[i]);
        g_hash_table_add(heard, identity ? identity : g_strdup(""));
    }
    g_autoptr(GPtrArray) shares = casting_share(row_wordings, sheet->rows->len, takes);
    for (guint i = 0; i < sheet->rows->len; i++) {
        TakeRow *row = sheet->rows->pdata[i];
        const GPtrArray *own = shares->pdata[i];
        fill_row(job, sheet, row, own, heard);
        if (!*take_sheet_cell(sheet, row->cells, COLUMN_AUDIO))
            explain_absence(job, row, row_wordings[i], own->len,
                            doubtful_take(takes, row_wordings[i]));
    }
    return true;
}
