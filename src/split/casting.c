#include "split/casting.h"

#include <math.h>

/* Equal rows get their readings in order. Of the ways to do that, the best leaves fewest rows
 * empty, keeps retakes together, and gives a row the take whose neighbours are its own. */
static const float ROW_FILLED = 100;
static const float NEIGHBOUR_SHARED = 2;
static const float RETAKE_ADJACENT = 3;
static const float PAUSE_PER_S = 0.001F;

/* A row or a take, with the nearest other wordings before and after it. */
typedef struct {
    guint index;
    int before;
    int after;
} Setting;

/* For each wording, an array of Setting. */
static GPtrArray *list_settings(const int *wordings, size_t count, size_t wording_count)
{
    GPtrArray *lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (size_t i = 0; i < wording_count; i++)
        g_ptr_array_add(lists, g_array_new(false, false, sizeof(Setting)));
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && wordings[end] == wordings[first])
            end++;
        for (size_t i = first; i < end && wordings[i] != NO_WORDING; i++) {
            const Setting setting = {(guint)i, first > 0 ? wordings[first - 1] : NO_WORDING,
                                     end < count ? wordings[end] : NO_WORDING};
            g_array_append_val((GArray *)lists->pdata[wordings[i]], setting);
        }
    }
    return lists;
}

/* What it is worth that a take and the one before it of its wording are of one row. */
static float retake_worth(const GArray *takes, const Setting *take)
{
    const FoundTake *earlier = &g_array_index(takes, FoundTake, take[-1].index);
    const FoundTake *later = &g_array_index(takes, FoundTake, take->index);
    if (take->index != take[-1].index + 1 || earlier->recording != later->recording)
        return 0;
    const float pause_s = ((float)later->cut.start_cs - (float)earlier->cut.end_cs) / 100;
    return RETAKE_ADJACENT - PAUSE_PER_S * MIN(pause_s, 600);
}

static void share_wording(const GArray *rows, const GArray *own, const GArray *takes,
                          GPtrArray *shares)
{
    g_autofree float *scores = g_new0(float, rows->len);
    /* For each take and row, the row that has the take before. */
    g_autofree guint16 *origins = g_new(guint16, (gsize)own->len * rows->len);
    for (guint t = 0; t < own->len; t++) {
        const Setting *take = &g_array_index(own, Setting, t);
        float entering = t == 0 ? 0 : -INFINITY;
        guint entering_row = 0;
        for (guint r = 0; r < rows->len; r++) {
            const Setting *row = &g_array_index(rows, Setting, r);
            const float old = t == 0 ? -INFINITY : scores[r];
            const float staying = t == 0 ? old : old + retake_worth(takes, take);
            origins[(gsize)t * rows->len + r] =
                (guint16)(staying > entering + ROW_FILLED ? r : entering_row);
            scores[r] = MAX(staying, entering + ROW_FILLED) +
                        NEIGHBOUR_SHARED *
                            (float)((row->before == take->before) + (row->after == take->after));
            if (old > entering) {
                entering = old;
                entering_row = r;
            }
        }
    }
    guint row = 0;
    for (guint r = 0; r < rows->len; r++)
        row = scores[r] > scores[row] ? r : row;
    for (guint t = own->len; t-- > 0; row = origins[(gsize)t * rows->len + row])
        g_ptr_array_insert(shares->pdata[g_array_index(rows, Setting, row).index], 0,
                           &g_array_index(takes, FoundTake, g_array_index(own, Setting, t).index));
}

GPtrArray *casting_share(const int *wordings, size_t row_count, const GArray *takes)
{
    GPtrArray *shares = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (size_t i = 0; i < row_count; i++)
        g_ptr_array_add(shares, g_ptr_array_new());
    g_autofree int *heard = g_new(int, takes->len);
    for (guint i = 0; i < takes->len; i++) {
        const FoundTake *take = &g_array_index(takes, FoundTake, i);
        heard[i] = take->is_sure ? (int)take->wording : NO_WORDING;
    }
    g_autoptr(GPtrArray) row_lists = list_settings(wordings, row_count, row_count);
    g_autoptr(GPtrArray) take_lists = list_settings(heard, takes->len, row_count);
    for (size_t i = 0; i < row_count; i++)
        if (((GArray *)take_lists->pdata[i])->len > 0)
            share_wording(row_lists->pdata[i], take_lists->pdata[i], takes, shares);
    return shares;
}
