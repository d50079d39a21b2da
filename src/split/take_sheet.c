#include "split/take_sheet.h"

#include "base/error.h"
#include "base/system.h"
#include "files/path.h"
#include "input/clock_time.h"
#include "input/file_finder.h"
#include "input/file_name.h"
#include "split/row_names.h"
#include "text/language.h"

#include <string.h>

static const Column FILLED_COLUMNS[] = {COLUMN_AUDIO, COLUMN_START, COLUMN_END,
                                        COLUMN_TAKE,  COLUMN_TAKES, COLUMN_FOUND};

static void take_row_free(gpointer pointer)
{
    TakeRow *row = pointer;
    g_ptr_array_unref(row->cells);
    g_free(row->name);
    g_free(row->origin);
    g_clear_error(&row->fault);
    g_free(row);
}

void take_sheet_free(TakeSheet *sheet)
{
    g_free(sheet->folder);
    sheet_header_clear(&sheet->header);
    g_ptr_array_unref(sheet->rows);
    g_ptr_array_unref(sheet->leftovers);
    g_ptr_array_unref(sheet->conflicts);
    g_free(sheet);
}

const char *take_sheet_cell(const TakeSheet *sheet, const GPtrArray *cells, Column column)
{
    return sheet_header_cell(&sheet->header, cells, column);
}

void take_sheet_set(const TakeSheet *sheet, GPtrArray *cells, Column column, const char *text)
{
    if (sheet->header.positions[column] >= 0)
        row_set_cell(cells, sheet->header.positions[column], text);
}

const char *take_sheet_text(const TakeSheet *sheet, const TakeRow *row)
{
    return row_cell(row->cells, sheet_header_text_position(&sheet->header, row->language));
}

bool take_sheet_read_take(const char *cell, unsigned *take, GError **error)
{
    const char *digits = cell + (g_ascii_strncasecmp(cell, "take", 4) == 0 ? 4 : 0);
    digits += strspn(digits, " #");
    char *end = NULL;
    const double number = g_ascii_strtod(digits, &end);
    const bool is_take = !*end && number >= 1 && number <= UINT16_MAX && number == (unsigned)number;
    *take = is_take ? (unsigned)number : 0;
    if (is_take || !*cell || g_ascii_strcasecmp(cell, "last") == 0)
        return true;
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                "its take is \"%s\"; write a number from 1, or nothing for the last", cell);
    return false;
}

bool take_sheet_fills(const TakeSheet *sheet, int position)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FILLED_COLUMNS); i++)
        if (sheet->header.positions[FILLED_COLUMNS[i]] == position)
            return true;
    return false;
}

uint32_t take_sheet_content(const TakeSheet *sheet, const GPtrArray *cells)
{
    uint32_t sum = 0;
    for (int i = 0; i < (int)sheet->script_width; i++)
        if (*row_cell(cells, i) && !take_sheet_fills(sheet, i))
            sum += row_mark_digest(row_cell(sheet->header.titles, i), row_cell(cells, i));
    return sum;
}

uint32_t take_sheet_place(const TakeSheet *sheet, const GPtrArray *cells)
{
    g_autoptr(GString) times = g_string_new(NULL);
    for (Column column = COLUMN_START; column <= COLUMN_END; column++) {
        const char *cell = take_sheet_cell(sheet, cells, column);
        uint32_t time_ms = 0;
        if (clock_time_parse(cell, sheet_header_unit_ms(&sheet->header, column), &time_ms, NULL))
            g_string_append_printf(times, "%u ", time_ms);
        else
            g_string_append_printf(times, "%s ", cell);
    }
    return row_mark_digest(path_name(take_sheet_cell(sheet, cells, COLUMN_AUDIO)), times->str);
}

/* Climbs out of the sheet's folder only where the two share more than the root. */
static char *relative_path(const char *folder, const char *path)
{
    g_autofree char *absolute = system_absolute_path(path);
    g_autofree char *base = g_strconcat(folder, g_str_has_suffix(folder, "/") ? "" : "/", NULL);
    size_t shared = 0;
    for (size_t i = 0; base[i] && base[i] == absolute[i]; i++)
        shared = base[i] == '/' ? i + 1 : shared;
    if (shared <= strcspn(base, "/") + 1)
        return g_steal_pointer(&absolute);
    GString *relative = g_string_new(NULL);
    for (const char *at = base + shared; *at; at++)
        g_string_append(relative, *at == '/' ? "../" : "");
    return g_string_free(g_string_append(relative, absolute + shared), false);
}

static void set_recording(const TakeSheet *sheet, GPtrArray *cells, const char *path)
{
    g_autofree char *relative = path ? relative_path(sheet->folder, path) : g_strdup("");
    take_sheet_set(sheet, cells, COLUMN_AUDIO, relative);
}

void take_sheet_put(const TakeSheet *sheet, TakeRow *row, const char *recording, uint32_t start_cs,
                    uint32_t end_cs)
{
    set_recording(sheet, row->cells, recording);
    for (Column column = COLUMN_START; column <= COLUMN_END; column++) {
        const uint32_t time_cs = column == COLUMN_START ? start_cs : end_cs;
        g_autofree char *time = sheet_header_unit_ms(&sheet->header, column) == 1
                                    ? g_strdup_printf("%u", 10 * time_cs)
                                    : g_strdup_printf("%u.%02u", time_cs / 100, time_cs % 100);
        take_sheet_set(sheet, row->cells, column, recording ? time : "");
    }
    row->mark.place = take_sheet_place(sheet, row->cells);
}

static void add_title(GPtrArray *titles, const Sheet *script, Column column)
{
    if (script->header.positions[column] < 0)
        g_ptr_array_add(titles, g_strdup(sheet_column_title(column)));
}

static bool make_header(TakeSheet *sheet, const Sheet *script, NameSource names, bool has_language,
                        GError **error)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < (int)script->header.titles->len; i++) {
        const bool is_displaced =
            i == script->header.positions[COLUMN_NAME] && names != NAMES_STATED;
        row_set_cell(titles, i,
                     is_displaced ? "name in script" : row_cell(script->header.titles, i));
    }
    if (names == NAMES_MADE)
        g_ptr_array_add(titles, g_strdup(sheet_column_title(COLUMN_NAME)));
    if (has_language || script->header.translations->len > 0)
        add_title(titles, script, COLUMN_LANGUAGE);
    sheet->script_width = titles->len;
    for (size_t i = 0; i < G_N_ELEMENTS(FILLED_COLUMNS); i++)
        add_title(titles, script, FILLED_COLUMNS[i]);
    RowReader reader = script->rows;
    g_autoptr(GPtrArray) next_row = row_reader_next(&reader);
    return sheet_header_read(&sheet->header, titles, next_row, error);
}

/* A script may be a sheet that split wrote, or hold times that were typed in. */
static void read_choices(const TakeSheet *sheet, TakeRow *row, FileFinder *finder,
                         const char *script_folder)
{
    const char *audio = take_sheet_cell(sheet, row->cells, COLUMN_AUDIO);
    RowMark old = {0};
    const bool is_marked = row_mark_parse(take_sheet_cell(sheet, row->cells, COLUMN_FOUND), &old);
    const bool is_timed = *take_sheet_cell(sheet, row->cells, COLUMN_START) ||
                          *take_sheet_cell(sheet, row->cells, COLUMN_END);
    row->has_own_place =
        is_marked ? old.place != take_sheet_place(sheet, row->cells) : *audio && is_timed;
    row->mark.place = old.place;
    if (*audio && (is_marked || is_timed)) {
        g_autofree char *path = file_finder_find(finder, script_folder, audio);
        set_recording(sheet, row->cells, path);
    } else if (!row->has_own_place) {
        take_sheet_put(sheet, row, NULL, 0, 0);
    }
    take_sheet_read_take(take_sheet_cell(sheet, row->cells, COLUMN_TAKE), &row->mark.take,
                         row->fault ? NULL : &row->fault);
    const bool is_ours = old.chooser == CHOSEN_AS_LAST && old.take == row->mark.take;
    row->mark.chooser = is_ours || row->mark.take == 0 ? CHOSEN_AS_LAST : CHOSEN_BY_SCRIPT;
}

/* NULL for a row that has no text in the language. */
static TakeRow *read_row(const TakeSheet *sheet, const Sheet *script, const SheetRow *source,
                         const char *language)
{
    TakeRow *row = g_new0(TakeRow, 1);
    row->cells = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < (int)script->header.titles->len; i++)
        row_set_cell(row->cells, i, row_cell(source->cells, i));
    row->origin = g_strdup_printf("%s:%zu", script->path, source->number);
    const char *stated = take_sheet_cell(sheet, row->cells, COLUMN_LANGUAGE);
    row->language = *stated ? language_resolve(stated, &row->fault) : NULL;
    if (!row->language)
        row->language = language;
    if (!*stated)
        take_sheet_set(sheet, row->cells, COLUMN_LANGUAGE, language);
    if (!row->fault)
        sheet_check_row(script, source->cells,
                        sheet_header_text_position(&sheet->header, row->language), &row->fault);
    if (!*take_sheet_text(sheet, row) && sheet->header.translations->len > 0)
        g_clear_pointer(&row, take_row_free);
    return row;
}

static bool read_rows(TakeSheet *sheet, const Sheet *script, RowNames *names, const char *language,
                      GError **error)
{
    g_autoptr(FileFinder) finder = file_finder_new();
    g_autofree char *script_folder = g_path_get_dirname(script->path);
    g_auto(SheetRow) source = {0};
    for (RowReader reader = script->rows;
         sheet->rows->len <= MAX_SCRIPT_ROWS && sheet_next_row(script, &reader, &source);) {
        TakeRow *row = read_row(sheet, script, &source, language);
        if (!row)
            continue;
        row->name = row_names_next(names, source.cells, take_sheet_text(sheet, row));
        take_sheet_set(sheet, row->cells, COLUMN_NAME, row->name);
        read_choices(sheet, row, finder, script_folder);
        row->mark.content = take_sheet_content(sheet, row->cells);
        g_ptr_array_add(sheet->rows, row);
    }
    if (sheet->rows->len == 0)
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "it has no text in %s; name the recordings' language with --language",
                    language);
    else if (sheet->rows->len > MAX_SCRIPT_ROWS)
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT,
                    "it has more lines than the limit of %d; give each actor's lines by themselves",
                    MAX_SCRIPT_ROWS);
    return sheet->rows->len > 0 && sheet->rows->len <= MAX_SCRIPT_ROWS;
}

TakeSheet *take_sheet_new(const Sheet *script, const char *path, const char *language,
                          GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path ? path : "");
    g_autoptr(TakeSheet) sheet = g_new0(TakeSheet, 1);
    sheet->folder = system_absolute_path(folder);
    sheet->delimiter = !path || path_has_suffix(path, ".csv") ? ',' : '\t';
    sheet->rows = g_ptr_array_new_with_free_func(take_row_free);
    sheet->leftovers = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    sheet->conflicts = g_ptr_array_new();

    const GArray *translations = script->header.translations;
    const bool is_implied = translations->len == 1 && script->header.positions[COLUMN_TEXT] < 0;
    const char *implied =
        is_implied ? g_array_index(translations, Translation, 0).language : ENGLISH;
    g_autoptr(RowNames) names = row_names_new(script);
    if (make_header(sheet, script, row_names_source(names), language != NULL, error) &&
        read_rows(sheet, script, names, language ? language : implied, error))
        return g_steal_pointer(&sheet);
    g_prefix_error(error, "%s: ", script->path);
    return NULL;
}

static void append_row(GString *text, const TakeSheet *sheet, GPtrArray *cells)
{
    const int last = (int)sheet->header.titles->len - 1;
    row_set_cell(cells, last, row_cell(cells, last)); /* so that the row is as wide as the header */
    row_append(text, cells, sheet->delimiter);
    g_string_append_c(text, '\n');
}

GString *take_sheet_format(const TakeSheet *sheet)
{
    GString *text = g_string_new(NULL);
    append_row(text, sheet, sheet->header.titles);
    for (guint i = 0; i < sheet->rows->len; i++) {
        const TakeRow *row = sheet->rows->pdata[i];
        g_autofree char *mark = row_mark_format(&row->mark);
        take_sheet_set(sheet, row->cells, COLUMN_FOUND, mark);
        append_row(text, sheet, row->cells);
    }
    for (guint i = 0; i < sheet->leftovers->len; i++)
        append_row(text, sheet, sheet->leftovers->pdata[i]);
    if (sheet->has_byte_order_mark && !g_str_is_ascii(text->str))
        g_string_prepend(text, "\uFEFF");
    return text;
}
