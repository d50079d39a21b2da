#include "input/sheet_lines.h"

#include "base/error.h"
#include "files/file.h"
#include "input/clock_time.h"
#include "input/file_name.h"
#include "input/line_text.h"
#include "input/recording_index.h"
#include "text/language.h"

#include <string.h>

typedef struct {
    const Sheet *sheet;
    const char *folder;
    const char *default_language;
    bool has_recordings_folder;
    FileFinder *finder;
    RecordingIndex *index;
    GHashTable *part_counts; /* a language and a stem -> how many unnamed parts it has had */
    GPtrArray *lines;
    SheetRow row;
} LineReader;

static bool has_column(const LineReader *reader, Column column)
{
    return reader->sheet->header.positions[column] >= 0;
}

static const char *cell(const LineReader *reader, Column column)
{
    return sheet_header_cell(&reader->sheet->header, reader->row.cells, column);
}

static bool is_part(const LineReader *reader)
{
    return *cell(reader, COLUMN_START) || *cell(reader, COLUMN_END);
}

static bool read_time(const Sheet *sheet, const GPtrArray *row, Column column, uint32_t *time_ms,
                      GError **error)
{
    const char *text = sheet_header_cell(&sheet->header, row, column);
    *time_ms = 0;
    if (!*text ||
        clock_time_parse(text, sheet_header_unit_ms(&sheet->header, column), time_ms, error))
        return true;
    g_prefix_error(error, "its %s ", sheet_column_title(column));
    return false;
}

/* Reads a row's start and end, of which 0 is the recording's edge. */
static bool read_part(const Sheet *sheet, const GPtrArray *row, uint32_t *start_ms,
                      uint32_t *end_ms, GError **error)
{
    /* In any other row, a duration only describes the recording. */
    const bool has_only_start = *sheet_header_cell(&sheet->header, row, COLUMN_START) &&
                                !*sheet_header_cell(&sheet->header, row, COLUMN_END);
    const Column last = has_only_start ? COLUMN_DURATION : COLUMN_END;
    if (!read_time(sheet, row, COLUMN_START, start_ms, error) ||
        !read_time(sheet, row, last, end_ms, error))
        return false;
    if (!*sheet_header_cell(&sheet->header, row, last))
        return true;
    *end_ms += last == COLUMN_DURATION ? *start_ms : 0;
    if (*end_ms > *start_ms)
        return true;
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "its end, %.3f s, is not after its start, %.3f s",
                *end_ms / 1000.0, *start_ms / 1000.0);
    return false;
}

/* What the row itself calls its line, or "". In a sheet of ID, Name and Line, the name is usually
 * the speaker's, so the ID counts. In one of ID, File and Line, the ID is usually a running number,
 * so it counts only where the file cannot name the line. */
static const char *stated_name(const LineReader *reader)
{
    const char *name = cell(reader, COLUMN_NAME);
    const char *id = cell(reader, COLUMN_ID);
    if (!has_column(reader, COLUMN_AUDIO))
        return has_column(reader, COLUMN_ID) ? id : name;
    const bool is_own_recording = *cell(reader, COLUMN_AUDIO) &&
                                  !has_column(reader, COLUMN_START) &&
                                  !has_column(reader, COLUMN_END);
    return *name || is_own_recording ? name : id;
}

/* Parts of one recording that have no names are "scene", "scene_2" and so on. */
static char *name_of(LineReader *reader, const Line *line)
{
    if (*stated_name(reader))
        return g_strdup(stated_name(reader));
    if (!*cell(reader, COLUMN_AUDIO))
        return g_strdup_printf("row_%zu", reader->row.number);
    g_autofree char *stem =
        file_name_line(*line->audio_path ? line->audio_path : cell(reader, COLUMN_AUDIO));
    if (!is_part(reader))
        return g_steal_pointer(&stem);
    char *key = g_strconcat(line->language, "/", stem, NULL);
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(reader->part_counts, key)) + 1;
    g_hash_table_insert(reader->part_counts, key, GUINT_TO_POINTER(count));
    return count == 1 ? g_steal_pointer(&stem) : g_strdup_printf("%s_%u", stem, count);
}

/* The file that the audio cell names: relative to the sheet, or else below --recordings. */
static char *find_audio(const LineReader *reader, const char *language, GError **error)
{
    const char *audio = cell(reader, COLUMN_AUDIO);
    g_autofree char *path = file_finder_find(reader->finder, reader->folder, audio);
    if (!reader->has_recordings_folder || file_exists(path))
        return g_steal_pointer(&path);
    return recording_index_find(reader->index, audio, language, false, error);
}

static char *find_recording(const LineReader *reader, const char *language, bool is_one_of_several,
                            GError **error)
{
    const char *audio = cell(reader, COLUMN_AUDIO);
    if (*audio && !is_one_of_several)
        return find_audio(reader, language, error);
    const char *name = *audio ? audio : stated_name(reader);
    const bool is_unfound = has_column(reader, COLUMN_FOUND) && !*audio;
    char *path = *name ? recording_index_find(reader->index, name, language, is_one_of_several,
                                              is_unfound ? NULL : error)
                       : NULL;
    if (!path && is_unfound)
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT,
                            "split found no take of it; record it and split again, or fill in the "
                            "row's audio, start and end");
    else if (!*name)
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "the row names no recording; fill in its %s cell",
                    has_column(reader, COLUMN_AUDIO) ? "audio"
                    : has_column(reader, COLUMN_ID)  ? "id"
                                                     : "name");
    return path;
}

/* Takes `fault`, which may be NULL. */
static void add_line(LineReader *reader, const char *language, bool is_one_of_several,
                     GError *fault)
{
    const Sheet *sheet = reader->sheet;
    const int position = sheet_header_text_position(&sheet->header, language);
    const char *text = row_cell(reader->row.cells, position);
    const char *string_id = cell(reader, COLUMN_STRING);
    g_autoptr(Line) line = g_new0(Line, 1);
    line->language = language;
    line->fault = fault;
    line->origin = g_strdup_printf("%s:%zu", sheet->path, reader->row.number);
    line->sheet_path = g_strdup(sheet->path);
    line->sheet_row = reader->row.number;
    line->string_id = *string_id ? g_strdup(string_id) : NULL;
    if (!line->fault && sheet_check_row(sheet, reader->row.cells, position, &line->fault))
        read_part(sheet, reader->row.cells, &line->start_ms, &line->end_ms, &line->fault);
    line->audio_path =
        find_recording(reader, language, is_one_of_several, line->fault ? NULL : &line->fault);
    if (!line->audio_path && !*text &&
        (is_one_of_several || !sheet_row_is_filled(sheet, reader->row.cells)))
        return; /* neither written nor recorded yet, or a heading such as "Act 2" */
    if (!line->audio_path)
        line->audio_path = g_strdup("");
    if (file_name_kind(cell(reader, COLUMN_AUDIO)) == FILE_UNKNOWN)
        line_find_other_take(line);
    line->name = name_of(reader, line);
    if (!line->fault)
        line_set_transcript(line, text);
    g_ptr_array_add(reader->lines, g_steal_pointer(&line));
}

static void add_row(LineReader *reader)
{
    const SheetHeader *header = &reader->sheet->header;
    const GArray *translations = header->translations;
    const int text_position = header->positions[COLUMN_TEXT];
    const bool has_plain_text =
        text_position >= 0 &&
        sheet_header_text_position(header, reader->default_language) == text_position;
    const bool has_several = translations->len + has_plain_text > 1;
    if (*cell(reader, COLUMN_LANGUAGE)) {
        GError *fault = NULL;
        const char *language = language_resolve(cell(reader, COLUMN_LANGUAGE), &fault);
        add_line(reader, language ? language : reader->default_language, false, fault);
        return;
    }
    const guint count = reader->lines->len;
    /* Times fit only one recording, so they leave no room for several languages. */
    if (!has_several || !is_part(reader)) {
        if (has_plain_text)
            add_line(reader, reader->default_language, has_several, NULL);
        for (guint i = 0; i < translations->len; i++)
            add_line(reader, g_array_index(translations, Translation, i).language, has_several,
                     NULL);
    }
    if (reader->lines->len == count)
        add_line(reader, reader->default_language, false, NULL);
}

GPtrArray *sheet_find_lines(const Sheet *sheet, const InputOptions *options)
{
    g_autofree char *folder = g_path_get_dirname(sheet->path);
    g_autoptr(FileFinder) finder = file_finder_new();
    g_autoptr(RecordingIndex) index =
        recording_index_new(options->recordings ? options->recordings : folder, options->copies);
    g_autoptr(GHashTable) part_counts =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    LineReader reader = {sheet,
                         folder,
                         options->language,
                         options->recordings != NULL,
                         finder,
                         index,
                         part_counts,
                         g_ptr_array_new_with_free_func((GDestroyNotify)line_free),
                         {0}};
    for (RowReader rows = sheet->rows; sheet_next_any_row(sheet, &rows, &reader.row);)
        if (sheet_row_is_filled(sheet, reader.row.cells) ||
            (!has_column(&reader, COLUMN_AUDIO) && *stated_name(&reader)))
            add_row(&reader);
    return reader.lines;
}
