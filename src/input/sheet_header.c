#include "input/sheet_header.h"

#include "base/error.h"
#include "text/language.h"

#include <string.h>

enum { MAX_TITLE_BYTES = 100, MAX_SHOWN_TITLES = 12, MAX_SHOWN_CHARACTERS = 30 };

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Spaces do not count. The first is the column's own title. */
static const char *const *const TITLES[COLUMN_COUNT] = {
    [COLUMN_AUDIO] =
        LIST("audio", "file", "file name", "file path", "path", "audio file", "audio file name",
             "audio path", "recording", "sound", "sound file", "wav", "wav file"),
    [COLUMN_TEXT] = LIST("text", "transcript", "transcription", "dialogue", "dialog", "line text",
                         "sentence", "subtitle", "line"),
    [COLUMN_NAME] = LIST("name", "line name"),
    [COLUMN_LANGUAGE] = LIST("language", "lang"),
    [COLUMN_STRING] = LIST("string", "string id"),
    [COLUMN_START] = LIST("start", "begin"),
    [COLUMN_END] = LIST("end", "stop"),
    [COLUMN_DURATION] = LIST("duration"),
    [COLUMN_ID] = LIST("id", "key", "line id", "line key"),
    [COLUMN_TAKE] = LIST("take"),
    [COLUMN_TAKES] = LIST("takes"),
    [COLUMN_FOUND] = LIST("split found"),
};

/* "Line" often titles a number, so any other title of a text column beats it. */
typedef enum { TITLE_OTHER, TITLE_DOUBTFUL, TITLE_SYNONYM, TITLE_OWN } TitleMatch;

/* The rest of a cell that starts with `words`, or NULL. Only letters and digits count, in either
 * case. */
static const char *skip_words(const char *cell, const char *words)
{
    for (; *cell; cell = g_utf8_next_char(cell)) {
        words += *words == ' ';
        if (!g_unichar_isalnum(g_utf8_get_char(cell)))
            continue;
        if (!*words)
            break;
        if (g_ascii_tolower(*cell) != *words++)
            return NULL;
    }
    return *words ? NULL : cell;
}

static bool is_title(const char *cell, const char *title)
{
    const char *rest = skip_words(cell, title);
    return rest && !*rest;
}

/* The milliseconds in a 1 below a title such as "Start time (s)", or 0 for any other title. */
static uint32_t unit_of_title(const char *cell, Column column)
{
    static const char *const SECONDS[] = {"", "s", "sec", "secs", "seconds"};
    for (const char *const *title = TITLES[column]; *title; title++) {
        const char *unit = skip_words(cell, *title);
        if (!unit)
            continue;
        const char *after_time = skip_words(unit, "time");
        unit = after_time ? after_time : unit;
        for (size_t i = 0; i < G_N_ELEMENTS(SECONDS); i++)
            if (is_title(unit, SECONDS[i]))
                return 1000;
        if (is_title(unit, "ms") || is_title(unit, "milliseconds"))
            return 1;
    }
    return 0;
}

static TitleMatch match_title(const char *cell, Column column)
{
    if (!*cell || strnlen(cell, MAX_TITLE_BYTES) == MAX_TITLE_BYTES)
        return TITLE_OTHER;
    for (size_t i = 0; TITLES[column][i]; i++) {
        if (!is_title(cell, TITLES[column][i]))
            continue;
        if (g_str_equal(TITLES[column][i], "line"))
            return strchr(cell, '#') ? TITLE_OTHER : TITLE_DOUBTFUL;
        return i == 0 ? TITLE_OWN : TITLE_SYNONYM;
    }
    const bool holds_times = column >= COLUMN_START && column <= COLUMN_DURATION;
    return holds_times && unit_of_title(cell, column) ? TITLE_SYNONYM : TITLE_OTHER;
}

/* The first cell from `start` on that titles the column best, or -1. */
static int find_column(const GPtrArray *row, Column column, guint start, TitleMatch *best)
{
    int position = -1;
    *best = TITLE_OTHER;
    for (guint i = start; i < row->len; i++) {
        const TitleMatch match = match_title(row->pdata[i], column);
        if (match > *best) {
            *best = match;
            position = (int)i;
        }
    }
    return position;
}

static bool has_column(const GPtrArray *row, Column column)
{
    TitleMatch match = TITLE_OTHER;
    return find_column(row, column, 0, &match) >= 0;
}

static bool is_known_title(const char *title)
{
    for (Column column = COLUMN_AUDIO; column < COLUMN_COUNT; column++)
        if (match_title(title, column) != TITLE_OTHER)
            return true;
    return false;
}

static const char *language_of_title(const char *title)
{
    if (strnlen(title, MAX_TITLE_BYTES) == MAX_TITLE_BYTES || is_known_title(title))
        return NULL;
    return language_named_by(title, LIST("text", "line", "lines", "dialogue", "dialog",
                                         "transcript", "subtitle", "translation", "script"));
}

bool sheet_header_fits(const GPtrArray *row, HeaderKind kind)
{
    const bool has_audio = has_column(row, COLUMN_AUDIO);
    const bool has_text = has_column(row, COLUMN_TEXT);
    if (kind == HEADER_AUDIO_AND_TEXT)
        return has_audio && has_text;
    if (kind == HEADER_NAMED_TEXT && !has_audio && !has_column(row, COLUMN_ID) &&
        !has_column(row, COLUMN_NAME))
        return false;
    for (guint i = 0; !has_text && i < row->len; i++)
        if (language_of_title(row->pdata[i]))
            return true;
    return has_text;
}

static bool refuse_rivals(const GPtrArray *row, int first, int second, const char *title,
                          GError **error)
{
    g_set_error(
        error, FAULT_DOMAIN, FAULT_INPUT,
        "the columns \"%s\" and \"%s\" could each be the %s; title only the right one \"%s\"",
        row_cell(row, first), row_cell(row, second), title, title);
    return false;
}

static bool read_translations(SheetHeader *header, GError **error)
{
    for (int i = 0; i < (int)header->titles->len; i++) {
        const Translation translation = {language_of_title(header->titles->pdata[i]), i};
        if (!translation.language)
            continue;
        const int rival = sheet_header_text_position(header, translation.language);
        if (rival != header->positions[COLUMN_TEXT])
            return refuse_rivals(header->titles, rival, i, translation.language, error);
        g_array_append_val(header->translations, translation);
    }
    return true;
}

static bool read_positions(SheetHeader *header, GError **error)
{
    const GPtrArray *titles = header->titles;
    int *positions = header->positions;
    for (Column column = COLUMN_AUDIO; column < COLUMN_COUNT; column++) {
        TitleMatch match = TITLE_OTHER;
        TitleMatch rival_match = TITLE_OTHER;
        positions[column] = find_column(titles, column, 0, &match);
        const int rival = find_column(titles, column, (guint)(positions[column] + 1), &rival_match);
        if (rival >= 0 && rival_match == match && column <= COLUMN_END)
            return refuse_rivals(titles, positions[column], rival, TITLES[column][0], error);
    }
    return true;
}

/* Beside a key such as gate_010, an ID that is a mere number names nothing. */
static void prefer_named_id(SheetHeader *header, const GPtrArray *first_row)
{
    int *position = &header->positions[COLUMN_ID];
    for (int i = 0; i < (int)header->titles->len && row_cell_is_number(first_row, *position); i++)
        if (match_title(header->titles->pdata[i], COLUMN_ID) != TITLE_OTHER &&
            *row_cell(first_row, i) && !row_cell_is_number(first_row, i))
            *position = i;
}

/* A "Line" column of numbers is no text, if the words may well stand in another column. */
static bool check_line_numbers(SheetHeader *header, const GPtrArray *first_row, GError **error)
{
    if (!row_cell_is_number(first_row, header->positions[COLUMN_TEXT]))
        return true;
    if (header->translations->len > 0) {
        header->positions[COLUMN_TEXT] = -1;
        return true;
    }
    for (int i = 0; i < (int)header->titles->len; i++) {
        if (!is_known_title(header->titles->pdata[i]) && strchr(row_cell(first_row, i), ' ')) {
            g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                        "the column \"%s\" starts with a number; title the column that holds the "
                        "words \"text\"",
                        sheet_header_cell(header, header->titles, COLUMN_TEXT));
            return false;
        }
    }
    return true;
}

bool sheet_header_read(SheetHeader *header, GPtrArray *titles, const GPtrArray *first_row,
                       GError **error)
{
    *header = (SheetHeader){.titles = g_ptr_array_ref(titles),
                            .translations = g_array_new(false, false, sizeof(Translation))};
    if (!read_positions(header, error))
        return false;
    if (first_row)
        prefer_named_id(header, first_row);
    const int *positions = header->positions;
    const TitleMatch text_match =
        match_title(row_cell(titles, positions[COLUMN_TEXT]), COLUMN_TEXT);
    /* Beside a recording and its text, another language's column is only a gloss. */
    if (text_match > TITLE_DOUBTFUL && positions[COLUMN_AUDIO] >= 0 && positions[COLUMN_FOUND] < 0)
        return true;
    return read_translations(header, error) && (text_match != TITLE_DOUBTFUL || !first_row ||
                                                check_line_numbers(header, first_row, error));
}

void sheet_header_clear(SheetHeader *header)
{
    g_clear_pointer(&header->titles, g_ptr_array_unref);
    g_clear_pointer(&header->translations, g_array_unref);
}

size_t sheet_header_likeness(const GPtrArray *row)
{
    size_t known = 0;
    size_t filled = 0;
    for (Column column = COLUMN_AUDIO; column < COLUMN_COUNT; column++)
        known += has_column(row, column);
    for (guint i = 0; i < row->len; i++)
        filled += *row_cell(row, (int)i) != '\0';
    return 3 * known + MIN(filled, 2);
}

static void append_titles(GString *message, const char *const *titles, size_t count)
{
    size_t shown = 0;
    for (size_t i = 0; i < count && titles[i] && shown <= MAX_SHOWN_TITLES; i++) {
        const bool is_long = g_utf8_strlen(titles[i], -1) > MAX_SHOWN_CHARACTERS;
        g_autofree char *start =
            is_long ? g_utf8_substring(titles[i], 0, MAX_SHOWN_CHARACTERS) : g_strdup(titles[i]);
        if (*start)
            g_string_append_printf(message, "%s\"%s%s\"", shown++ ? ", " : "",
                                   g_strdelimit(start, "\n", ' '), is_long ? "..." : "");
    }
}

void sheet_header_fail(const GPtrArray *row, HeaderKind kind, GError **error)
{
    g_autoptr(GString) message = g_string_new("no header row was found");
    if (row) {
        g_string_append(message, "; the likeliest has ");
        append_titles(message, (void *)row->pdata, row->len);
    }
    g_string_append(message, ". Title the words with their language, or ");
    append_titles(message, TITLES[COLUMN_TEXT], SIZE_MAX);
    if (kind != HEADER_TEXT_ALONE) {
        g_string_append(message, ". Title the recording ");
        append_titles(message, TITLES[COLUMN_AUDIO], SIZE_MAX);
        g_string_append(message, "; or, if a column holds its name, ");
        append_titles(message, TITLES[COLUMN_ID], SIZE_MAX);
    }
    g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT, message->str);
}

const char *sheet_column_title(Column column)
{
    return TITLES[column][0];
}

const char *sheet_header_cell(const SheetHeader *header, const GPtrArray *row, Column column)
{
    return row_cell(row, header->positions[column]);
}

int sheet_header_text_position(const SheetHeader *header, const char *language)
{
    for (guint i = 0; i < header->translations->len; i++) {
        const Translation *translation = &g_array_index(header->translations, Translation, i);
        if (g_str_equal(translation->language, language))
            return translation->position;
    }
    return header->positions[COLUMN_TEXT];
}

uint32_t sheet_header_unit_ms(const SheetHeader *header, Column column)
{
    const uint32_t unit_ms =
        unit_of_title(sheet_header_cell(header, header->titles, column), column);
    return unit_ms ? unit_ms : 1000;
}

bool sheet_header_repeats(const SheetHeader *header, const GPtrArray *row)
{
    size_t repeats = 0;
    for (Column column = COLUMN_AUDIO; column < COLUMN_COUNT; column++)
        repeats += match_title(sheet_header_cell(header, row, column), column) != TITLE_OTHER;
    for (guint i = 0; i < header->translations->len; i++) {
        const int position = g_array_index(header->translations, Translation, i).position;
        repeats += g_str_equal(row_cell(row, position), row_cell(header->titles, position));
    }
    return repeats >= 2;
}
