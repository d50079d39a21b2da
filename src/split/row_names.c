#include "split/row_names.h"

#include "input/file_name.h"
#include "text/labels.h"
#include "text/transcript.h"
#include "text/transliterate.h"

#include <string.h>

enum { MAX_NAME_WORDS = 4, MAX_NAME_BYTES = 60 };

struct RowNames {
    const Sheet *script;
    NameSource source;
    GHashTable *counts; /* a name that was made -> how often */
};

/* "Name" is the speaker's where it repeats, or stands beside IDs that are names themselves. */
static NameSource choose_source(const Sheet *script)
{
    const SheetHeader *header = &script->header;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(SheetRow) row = {0};
    size_t repeats = 0;
    bool has_worded_ids = false;
    bool ids_suffice = true;
    for (RowReader reader = script->rows; sheet_next_row(script, &reader, &row);) {
        const char *name = sheet_header_cell(header, row.cells, COLUMN_NAME);
        const char *id = sheet_header_cell(header, row.cells, COLUMN_ID);
        const char *language = sheet_header_cell(header, row.cells, COLUMN_LANGUAGE);
        repeats += *name && !g_hash_table_add(seen, g_strconcat(language, "/", name, NULL));
        has_worded_ids |= id[strspn(id, "0123456789")] != '\0';
        ids_suffice &= *id && (header->positions[COLUMN_START] >= 0 ||
                               !*sheet_header_cell(header, row.cells, COLUMN_AUDIO));
    }
    const bool is_speaker = header->positions[COLUMN_AUDIO] < 0 &&
                            (has_worded_ids || 2 * repeats >= g_hash_table_size(seen));
    if (header->positions[COLUMN_NAME] >= 0 && !is_speaker)
        return NAMES_STATED;
    return ids_suffice ? NAMES_IDS : NAMES_MADE;
}

RowNames *row_names_new(const Sheet *script)
{
    const RowNames names = {script, choose_source(script),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return g_memdup2(&names, sizeof names);
}

void row_names_free(RowNames *names)
{
    g_hash_table_unref(names->counts);
    g_free(names);
}

NameSource row_names_source(const RowNames *names)
{
    return names->source;
}

/* As in "script_open_fire", and then "script_open_fire_2". */
static char *name_from_words(RowNames *names, const char *text)
{
    g_autofree char *stem = file_name_line(names->script->path);
    g_autofree char *unlabelled = labels_remove_unspoken(text, NULL);
    g_autofree char *spoken = transcript_subtitle(unlabelled);
    g_autofree char *ascii = transliterate_to_ascii(*spoken ? spoken : text);
    GString *name = g_string_new(stem);
    size_t word_count = 0;
    bool starts_word = true;
    for (const char *at = ascii; *at && name->len < strlen(stem) + MAX_NAME_BYTES; at++) {
        if (g_ascii_isalnum(*at) && starts_word && ++word_count > MAX_NAME_WORDS)
            break;
        if (g_ascii_isalnum(*at))
            g_string_append_printf(name, "%s%c", starts_word ? "_" : "", g_ascii_tolower(*at));
        starts_word = !g_ascii_isalnum(*at) && (*at != '\'' || starts_word);
    }
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(names->counts, name->str)) + 1;
    g_hash_table_insert(names->counts, g_strdup(name->str), GUINT_TO_POINTER(count));
    if (count > 1)
        g_string_append_printf(name, "_%u", count);
    return g_string_free(name, false);
}

char *row_names_next(RowNames *names, const GPtrArray *cells, const char *text)
{
    const SheetHeader *header = &names->script->header;
    const char *name = sheet_header_cell(header, cells, COLUMN_NAME);
    const char *audio = sheet_header_cell(header, cells, COLUMN_AUDIO);
    const char *id = sheet_header_cell(header, cells, COLUMN_ID);
    if (*name && names->source == NAMES_STATED)
        return g_strdup(name);
    if (*audio && header->positions[COLUMN_START] < 0) {
        g_autofree char *path = g_strdelimit(g_strdup(audio), "\\", '/');
        return file_name_line(path);
    }
    return *id ? g_strdup(id) : name_from_words(names, text);
}
