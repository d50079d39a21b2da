#include "input/text_file.h"

#include "base/error.h"
#include "base/unicode.h"
#include "files/file.h"

#include <stdbool.h>
#include <string.h>

#define UTF8_MARK "\xEF\xBB\xBF"

static bool starts_with(const char *bytes, size_t size, const char *prefix)
{
    return size >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

static bool is_office_document(const char *bytes, size_t size)
{
    return starts_with(bytes, size, "PK\x03\x04") || starts_with(bytes, size, "\xD0\xCF\x11\xE0") ||
           starts_with(bytes, size, "{\\rtf");
}

/* In place. */
static char *with_plain_line_endings(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++)
        if (*from != '\r' || from[1] != '\n')
            *to++ = (char)(*from == '\r' ? '\n' : *from);
    *to = '\0';
    return text;
}

static char *from_utf8(const char *text, size_t size)
{
    while (starts_with(text, size, UTF8_MARK)) {
        text += strlen(UTF8_MARK);
        size -= strlen(UTF8_MARK);
    }
    return with_plain_line_endings(unicode_compose(text, size));
}

/* Windows calls it ANSI. A file that is said to be Latin-1 is nearly always in it too, with quotes
 * and dashes where Latin-1 has control characters. */
static bool stands_for_windows_1252(const char *encoding)
{
    static const char *const NAMES[] = {"ansi",       "latin1",    "latin-1",    "l1",
                                        "iso-8859-1", "iso8859-1", "iso_8859-1", NULL};
    g_autofree char *name = g_ascii_strdown(encoding, -1);
    return g_strv_contains(NAMES, name);
}

const char *text_encoding_of(const char *bytes, size_t size, const char *option)
{
    if (starts_with(bytes, size, "\xFF\xFE"))
        return "UTF-16LE";
    if (starts_with(bytes, size, "\xFE\xFF"))
        return "UTF-16BE";
    if (!option || starts_with(bytes, size, UTF8_MARK) || g_utf8_validate_len(bytes, size, NULL))
        return "UTF-8";
    return stands_for_windows_1252(option) ? "windows-1252" : option;
}

/* The line on which the text stops being in its encoding. `size` is that of the part before. */
static size_t faulty_line(const char *bytes, size_t size, const char *encoding)
{
    g_autofree char *text = g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, NULL, NULL);
    size_t line = 1;
    for (const char *at = text; at && *at; at++)
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    return line;
}

char *text_from_bytes(const char *bytes, size_t size, const char *encoding, GError **error)
{
    if (is_office_document(bytes, size)) {
        g_set_error_literal(
            error, FAULT_DOMAIN, FAULT_INPUT,
            "this is an office document that lipsmith cannot read; use Save As, and choose \"CSV "
            "UTF-8\" or "
            ".xlsx with no password for a sheet, or \"Plain Text\" in UTF-8 for a transcript");
        return NULL;
    }
    if (g_utf8_validate_len(bytes, size, NULL))
        return from_utf8(bytes, size);

    encoding = text_encoding_of(bytes, size, encoding);
    g_autoptr(GError) cause = NULL;
    gsize converted = 0;
    gsize length = 0;
    g_autofree char *text =
        g_convert(bytes, (gssize)size, "UTF-8", encoding, &converted, &length, &cause);
    if (text && converted == size && g_utf8_validate_len(text, length, NULL))
        return from_utf8(text, length);
    if (g_error_matches(cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "unknown encoding \"%s\"; `iconv -l` lists those that --encoding takes",
                    encoding);
    else
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "the text is not %s on line %zu; save it as UTF-8, or name its encoding, as in "
                    "--encoding windows-1252",
                    encoding, faulty_line(bytes, converted, encoding));
    return NULL;
}

char *text_file_read(const char *path, const char *encoding, size_t max_bytes, GError **error)
{
    g_autoptr(GBytes) file = file_read(path, max_bytes, error);
    char *text = NULL;
    if (file)
        text =
            text_from_bytes(g_bytes_get_data(file, NULL), g_bytes_get_size(file), encoding, error);
    if (!text)
        g_prefix_error(error, "%s: ", path);
    return text;
}

char *text_trimmed(const char *text, size_t size)
{
    const char *end = text + size;
    while (text < end && g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    while (text < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(text, (gsize)(end - text));
}

char *text_from_file_name(const char *name)
{
    g_autoptr(GString) valid = g_string_new(NULL);
    for (const char *fault = NULL; !g_utf8_validate(name, -1, &fault); name = fault + 1)
        g_string_append_printf(valid, "%.*sx%02x", (int)(fault - name), name, (guchar)*fault);
    g_string_append(valid, name);
    return with_plain_line_endings(unicode_compose(valid->str, valid->len));
}
