#include "project/dictionary.h"

#include "base/error.h"
#include "input/text_file.h"
#include "text/tokens.h"

#include <string.h>

enum { MAX_DICTIONARY_BYTES = 32 * 1024 * 1024 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

Overrides *dictionary_read(const char *path, const char *encoding, GError **error)
{
    g_autofree char *text = text_file_read(path, encoding, MAX_DICTIONARY_BYTES, error);
    return text ? overrides_parse(text, path, error) : NULL;
}

static bool defines(const char *line, size_t size, const char *key)
{
    g_autofree char *text = g_utf8_normalize(line, (gssize)size, G_NORMALIZE_NFC);
    g_autoptr(Overrides) entry = text ? overrides_parse(text, "", NULL) : NULL;
    return overrides_have(entry, key);
}

/* NULL unless it reads back as one entry for the word. */
static char *make_entry(const char *word, const char *phonemes, char **key, GError **error)
{
    g_autoptr(Tokens) split = tokens_split(word);
    *key =
        split->tokens->len == 1 ? g_strdup(g_array_index(split->tokens, WrittenWord, 0).key) : NULL;
    g_autofree char *entry = g_strconcat(word, " ", phonemes, NULL);
    if (*key && !strpbrk(entry, "\r\n") && defines(entry, strlen(entry), *key))
        return g_steal_pointer(&entry);
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "a dictionary cannot hold the entry \"%s\"",
                entry);
    return NULL;
}

static GString *replace_entries(const char *text, const char *key, const char *entry)
{
    const size_t mark_size = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    GString *revised = g_string_new_len(text, (gssize)mark_size);
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    for (const char *line = text + mark_size; *line;) {
        const size_t size = strcspn(line, "\r\n");
        const size_t ending = g_str_has_prefix(line + size, "\r\n") ? 2 : line[size] != '\0';
        if (!defines(line, size, key)) {
            g_string_append_len(revised, line, (gssize)(size + ending));
            g_string_append(revised, ending ? "" : newline);
        }
        line += size + ending;
    }
    return g_string_append(g_string_append(revised, entry), newline);
}

GBytes *dictionary_with_entry(GBytes *file, const char *encoding, const char *word,
                              const char *phonemes, GError **error)
{
    g_autofree char *key = NULL;
    g_autofree char *entry = make_entry(word, phonemes, &key, error);
    gsize size = g_bytes_get_size(file);
    const char *bytes = size ? g_bytes_get_data(file, NULL) : "";
    encoding = text_encoding_of(bytes, size, encoding);
    g_autofree char *text =
        entry ? g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, NULL, error) : NULL;
    if (!text)
        return NULL;
    g_autoptr(GString) revised = replace_entries(text, key, entry);
    char *result =
        g_convert(revised->str, (gssize)revised->len, encoding, "UTF-8", NULL, &size, NULL);
    if (!result)
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "the dictionary is in %s, which lacks some of these letters; save it as UTF-8",
                    encoding);
    return result ? g_bytes_new_take(result, size) : NULL;
}
