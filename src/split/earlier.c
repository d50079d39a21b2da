#include "split/earlier.h"

#include "text/language.h"

bool earlier_is_ours(const Sheet *earlier)
{
    const int *positions = earlier->header.positions;
    return positions[COLUMN_FOUND] >= 0 ||
           (positions[COLUMN_TAKES] >= 0 && positions[COLUMN_START] >= 0);
}

/* For each earlier column, its position in `sheet`, which gains those that it lacks. */
static int *match_columns(TakeSheet *sheet, const SheetHeader *earlier)
{
    GPtrArray *titles = sheet->header.titles;
    const guint width = titles->len;
    g_autofree bool *is_matched = g_new0(bool, width);
    int *positions = g_new(int, earlier->titles->len);
    for (guint i = 0; i < earlier->titles->len; i++) {
        const char *title = earlier->titles->pdata[i];
        guint position = 0;
        while (position < width &&
               (is_matched[position] || !g_str_equal(titles->pdata[position], title)))
            position++;
        if (position < width) {
            is_matched[position] = true;
        } else {
            position = titles->len;
            g_ptr_array_add(titles, g_strdup(title));
        }
        positions[i] = (int)position;
    }
    for (Column column = COLUMN_AUDIO; column < COLUMN_COUNT; column++)
        if (sheet->header.positions[column] < 0 && earlier->positions[column] >= 0 &&
            column != COLUMN_TEXT)
            sheet->header.positions[column] = positions[earlier->positions[column]];
    return positions;
}

static void copy_cell(const TakeSheet *sheet, TakeRow *row, const GPtrArray *cells, Column column)
{
    take_sheet_set(sheet, row->cells, column, take_sheet_cell(sheet, cells, column));
}

static void carry_place(const TakeSheet *sheet, TakeRow *row, const GPtrArray *cells,
                        const RowMark *old)
{
    const bool is_own = old->place != take_sheet_place(sheet, cells);
    if (row->has_own_place && !is_own)
        return;
    for (const Column *column = (const Column[]){COLUMN_AUDIO, COLUMN_START, COLUMN_END,
                                                 COLUMN_TAKE, COLUMN_TAKES, COLUMN_COUNT};
         *column != COLUMN_COUNT; column++)
        copy_cell(sheet, row, cells, *column);
    row->has_own_place = is_own && (old->chooser || *take_sheet_cell(sheet, cells, COLUMN_AUDIO));
    row->mark.place = old->place;
}

static void carry_take(const TakeSheet *sheet, TakeRow *row, const GPtrArray *cells,
                       const RowMark *old)
{
    unsigned take = 0;
    take_sheet_read_take(take_sheet_cell(sheet, cells, COLUMN_TAKE), &take,
                         row->fault ? NULL : &row->fault);
    if (take > 0 && (old->chooser == CHOSEN_BY_USER || (old->chooser && take != old->take))) {
        row->mark.chooser = CHOSEN_BY_USER;
        row->mark.take = take;
    }
}

/* A row that only one of the two sheets has changed takes that change. */
static void carry_row(TakeSheet *sheet, TakeRow *row, const GPtrArray *cells)
{
    RowMark old = {.content = row->mark.content};
    row_mark_parse(take_sheet_cell(sheet, cells, COLUMN_FOUND), &old);
    const uint32_t content = take_sheet_content(sheet, cells);
    const bool is_edited = content != old.content && content != row->mark.content;
    const bool keeps_edit = is_edited && row->mark.content == old.content;
    if (is_edited && !keeps_edit)
        g_ptr_array_add(sheet->conflicts, row);
    for (int i = 0; i < (int)cells->len; i++)
        if (!take_sheet_fills(sheet, i) &&
            (keeps_edit || (i >= (int)sheet->script_width && *row_cell(cells, i))))
            row_set_cell(row->cells, i, row_cell(cells, i));
    carry_place(sheet, row, cells, &old);
    carry_take(sheet, row, cells, &old);
}

/* Whether nobody has touched the row since split wrote it. */
static bool is_untouched(const TakeSheet *sheet, const GPtrArray *cells)
{
    RowMark mark;
    if (!row_mark_parse(take_sheet_cell(sheet, cells, COLUMN_FOUND), &mark))
        return false;
    for (int i = (int)sheet->script_width; i < (int)cells->len; i++)
        if (*row_cell(cells, i) && !take_sheet_fills(sheet, i))
            return false;
    return mark.content == take_sheet_content(sheet, cells) &&
           mark.place == take_sheet_place(sheet, cells);
}

/* A key for a name in a language, counted in `seen`, since a name may stand twice. */
static char *key_of(GHashTable *seen, const char *name, const char *language)
{
    char *key = g_strconcat(language, "/", name, NULL);
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(seen, key));
    g_hash_table_insert(seen, key, GUINT_TO_POINTER(count + 1));
    return g_strdup_printf("%u/%s/%s", count, language, name);
}

static GPtrArray *rearranged(const GPtrArray *cells, const int *positions, guint width,
                             guint new_width)
{
    GPtrArray *result = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < cells->len; i++)
        if (*row_cell(cells, (int)i))
            row_set_cell(result, i < width ? positions[i] : (int)(i - width + new_width),
                         cells->pdata[i]);
    return result;
}

void earlier_carry_over(TakeSheet *sheet, const Sheet *earlier)
{
    g_autofree int *positions = match_columns(sheet, &earlier->header);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) languages = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < sheet->rows->len; i++) {
        TakeRow *row = sheet->rows->pdata[i];
        g_hash_table_insert(rows, key_of(seen, row->name, row->language), row);
        g_hash_table_add(languages, (void *)(uintptr_t)row->language);
        take_sheet_set(sheet, row->cells, COLUMN_NAME, row->name);
        if (!*take_sheet_cell(sheet, row->cells, COLUMN_LANGUAGE))
            take_sheet_set(sheet, row->cells, COLUMN_LANGUAGE, row->language);
    }
    g_hash_table_remove_all(seen);
    sheet->delimiter = earlier->rows.delimiter;
    g_auto(SheetRow) source = {0};
    for (RowReader reader = earlier->rows; sheet_next_row(earlier, &reader, &source);) {
        g_autoptr(GPtrArray) cells = rearranged(
            source.cells, positions, earlier->header.titles->len, sheet->header.titles->len);
        const char *name = take_sheet_cell(sheet, cells, COLUMN_NAME);
        const char *stated = take_sheet_cell(sheet, cells, COLUMN_LANGUAGE);
        const char *resolved = *stated ? language_resolve(stated, NULL) : NULL;
        const char *language = resolved ? resolved : ENGLISH;
        g_autofree char *key =
            key_of(seen, *name ? name : take_sheet_cell(sheet, cells, COLUMN_ID), language);
        TakeRow *row = g_hash_table_lookup(rows, key);
        if (row)
            carry_row(sheet, row, cells);
        else if (!is_untouched(sheet, cells) || (!g_hash_table_contains(languages, language) &&
                                                 *take_sheet_cell(sheet, cells, COLUMN_AUDIO)))
            g_ptr_array_add(sheet->leftovers, g_steal_pointer(&cells));
    }
}
