#include "quake/language_file.h"

#include "files/path.h"
#include "quake/code_page.h"
#include "quake/game_text.h"
#include "quake/stamp.h"
#include "text/language.h"

#include <string.h>

/* The game goes by how the path below strings/ starts, as in english001.lang or english/a.lang. */
static char *language_of(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    const char *folder = g_strrstr(lower, "strings/");
    const char *known = folder ? language_at_start(folder + strlen("strings/")) : NULL;
    const char *name = path_name(lower);
    known = known ? known : language_at_start(name);
    return known ? g_strdup(known) : g_strndup(name, strspn(name, G_CSET_a_2_z));
}

static bool is_utf8(const GameFile *source)
{
    return !g_str_is_ascii(source->start) && g_utf8_validate(source->start, -1, NULL);
}

/* Returns the next pair. */
static const Token *read_pair(LanguageFile *file, const Token *key)
{
    const Token *value = key + 1;
    g_autofree char *reference = token_value(key);
    if (!g_str_has_prefix(reference, REFERENCE_PREFIX)) {
        /* The text before may have run over several lines. */
        bool begins_line = memchr(key[-1].end, '\n', (size_t)(key->start - key[-1].end)) != NULL;
        bool is_pair = key->kind == TOKEN_STRING && value->kind == TOKEN_STRING && begins_line &&
                       key->line == value->line;
        game_file_add_flaw(file->source, key->line, !is_pair,
                           is_pair ? "the game skips an entry that does not begin with #str_"
                                   : "expected a #str_ reference, so the game pairs the entries "
                                     "from here on wrongly; a quote in a subtitle is written \\\"");
        return key + 1 + is_pair;
    }
    if (value->kind == TOKEN_END || value->kind == TOKEN_SIGN ||
        (value->line != key->line && g_str_has_prefix(value->start, "\"" REFERENCE_PREFIX))) {
        game_file_add_flaw(file->source, key->line, true,
                           "a reference has no text, so the game pairs the entries from here on "
                           "wrongly");
        return value;
    }
    g_hash_table_insert(file->values, g_steal_pointer(&reference), (void *)(uintptr_t)value);
    return value + 1;
}

static void read_pairs(LanguageFile *file)
{
    const Token *token = game_file_tokens(file->source);
    if (token->kind == TOKEN_END)
        return;
    if (!token_is_sign(token, '{')) {
        game_file_add_flaw(file->source, token->line, true,
                           "a language file begins with {, or the game misreads its entries");
        return;
    }
    for (token++; token->kind != TOKEN_END && !token_is_sign(token, '}');)
        token = read_pair(file, token);
    file->closing = token;
    if (token->kind == TOKEN_END)
        game_file_add_flaw(file->source, token->line, false, "the closing brace is missing");
    else if (token[1].kind != TOKEN_END)
        game_file_add_flaw(file->source, token[1].line, false,
                           "the game ignores what follows the closing brace");
}

LanguageFile *language_file_parse(const char *path, GBytes *bytes)
{
    LanguageFile *file = g_new0(LanguageFile, 1);
    file->source = game_file_new(path, bytes, true);
    file->language = language_of(path);
    file->code_page = is_utf8(file->source) ? "UTF-8" : code_page_of(file->language);
    file->values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (game_file_has_utf8_mark(file->source))
        game_file_add_flaw(file->source, 1, false,
                           "a byte-order mark, with which openQ4 loads the file and Quake 4 does "
                           "not");
    if (text_is_garbled(file->source->start))
        game_file_add_flaw(file->source, 1, false,
                           "letters have been lost, as when an editor takes the file for UTF-8; "
                           "restore it, and open it in its language's code page");
    read_pairs(file);
    return file;
}

void language_file_free(LanguageFile *file)
{
    if (!file)
        return;
    g_hash_table_unref(file->values);
    g_free(file->language);
    game_file_free(file->source);
    g_free(file);
}

char *language_file_text(const LanguageFile *file, const char *reference)
{
    const Token *value = g_hash_table_lookup(file->values, reference);
    g_autofree char *bytes = value ? token_value(value) : NULL;
    return bytes ? code_page_decode(bytes, file->code_page) : NULL;
}

/* An entry's stamp stands between it and the entry before. */
const Token *language_file_stamp(const LanguageFile *file, const char *reference)
{
    const Token *value = g_hash_table_lookup(file->values, reference);
    return value ? stamp_find(file->source, &(Block){NULL, value - 2, value - 1}, "line=") : NULL;
}

char *language_file_quote(const LanguageFile *file, const char *subtitle, char **read_back)
{
    g_autofree char *line = text_on_one_line(subtitle);
    g_autofree char *bytes = code_page_encode(line, file->code_page);
    *read_back = code_page_decode(bytes, file->code_page);
    GString *quoted = g_string_new("\"");
    for (const char *next = bytes; *next; next++) {
        if (*next == '"' || *next == '\\')
            g_string_append_c(quoted, '\\');
        g_string_append_c(quoted, *next);
    }
    return g_string_free(g_string_append_c(quoted, '"'), FALSE);
}
