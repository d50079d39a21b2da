#include "quake/stamp.h"

#include <string.h>
#include <xxhash.h>

static const char PREFIX[] = "// lipsmith 1";
enum { DIGEST_DIGITS = 16 };

Digest digest_of(const char *text)
{
    return XXH3_64bits(text, strlen(text));
}

Digest digest_of_token(const Token *token)
{
    g_autofree char *value = token ? token_value(token) : NULL;
    return value ? digest_of(value) : NO_DIGEST;
}

bool stamp_has_subject(const Token *comment, const char *subject)
{
    size_t prefix_length = strlen(PREFIX);
    size_t length = strlen(subject);
    if (strncmp(comment->start, PREFIX, prefix_length) != 0 || comment->start[prefix_length] != ' ')
        return false;
    const char *fields = comment->start + prefix_length + 1;
    return strncmp(fields, subject, length) == 0 &&
           (subject[length - 1] == '=' || (guchar)fields[length] <= ' ');
}

const Token *stamp_find(const GameFile *file, const Block *block, const char *subject)
{
    const Token *found = NULL;
    for (const Token *comment = game_file_comment_from(file, block->opening->end);
         comment && comment->start < block->closing->start;
         comment = game_file_comment_from(file, comment->end))
        if (stamp_has_subject(comment, subject))
            found = comment;
    return found;
}

char *stamp_field(const Token *stamp, const char *field)
{
    if (!stamp)
        return NULL;
    size_t length = strlen(field);
    for (const char *next = stamp->start; next < stamp->end; next += strcspn(next, " \n") + 1) {
        if (strncmp(next, field, length) == 0 && next[length] == '=') {
            const char *value = next + length + 1;
            return g_strndup(value, strcspn(value, " \t\r\n"));
        }
    }
    return NULL;
}

Digest stamp_digest(const Token *stamp, const char *field)
{
    g_autofree char *digits = stamp_field(stamp, field);
    return digits ? g_ascii_strtoull(digits, NULL, 16) : NO_DIGEST;
}

GString *stamp_new(const char *field, const char *value)
{
    GString *stamp = g_string_new(PREFIX);
    stamp_add_text(stamp, field, value);
    return stamp;
}

void stamp_add(GString *stamp, const char *field, const char *value)
{
    g_string_append(g_string_append_c(stamp, ' '), field);
    g_string_append(g_string_append_c(stamp, '='), value);
}

void stamp_add_digest(GString *stamp, const char *field, Digest digest)
{
    if (digest == NO_DIGEST)
        return;
    char digits[DIGEST_DIGITS + 1] = "";
    for (int i = DIGEST_DIGITS - 1; i >= 0; i--, digest >>= 4)
        digits[i] = "0123456789abcdef"[digest & 0xF];
    stamp_add(stamp, field, digits);
}

char *stamp_text(const Token *stamp, const char *field)
{
    g_autofree char *escaped = stamp_field(stamp, field);
    g_autofree char *text =
        escaped ? g_uri_unescape_string(g_strdelimit(escaped, "+", ' '), NULL) : NULL;
    return text && *text && g_utf8_validate(text, -1, NULL) ? g_steal_pointer(&text) : NULL;
}

/* Braces are escaped because the game counts those in comments too. */
void stamp_add_text(GString *stamp, const char *field, const char *text)
{
    g_autofree char *escaped = text ? g_uri_escape_string(text, " !'(),/:;?[]", FALSE) : NULL;
    if (escaped)
        stamp_add(stamp, field, g_strdelimit(escaped, " ", '+'));
}
