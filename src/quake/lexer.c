#include "quake/lexer.h"

#include "quake/game_text.h"

#include <string.h>

static const char SIGNS[] = "{}(),";

bool is_name_byte(char byte)
{
    guchar code = (guchar)byte;
    if (code >= 0xC0)
        return code != 0xD7 && code != 0xF7;
    if (code >= 0x80)
        return strchr("\x8A\x8C\x8D\x8E\x8F\x9A\x9C\x9D\x9E\x9F\xA3\xA5\xAF\xB3\xB9\xBF", byte);
    return g_ascii_isalnum(byte) || byte == '_';
}

bool has_capitals(const char *start, const char *end)
{
    while (start < end && !g_ascii_isupper(*start))
        start++;
    return start < end;
}

static const char *skip_space(const char *next)
{
    while (*next && (guchar)*next <= ' ')
        next++;
    return next;
}

static bool opens_comment(const char *next)
{
    return next[0] == '/' && (next[1] == '/' || next[1] == '*');
}

/* At the closing quote, or else at the end of the line. */
static const char *closing_quote(const char *opening, bool has_escapes)
{
    const char stops[] = {*opening, '\n', has_escapes ? '\\' : '\0', '\0'};
    const char *next = opening + 1;
    while (next += strcspn(next, stops), *next == '\\')
        next += next[1] && next[1] != '\n' ? 2 : 1;
    return next;
}

/* The opening quote of the piece that a backslash joins on, as in "a" \ "b"; or NULL. */
static const char *next_piece(const char *closing)
{
    const char *next = skip_space(closing + 1);
    if (*closing != '"' || *next != '\\')
        return NULL;
    next = skip_space(next + 1);
    return *next == '"' ? next : NULL;
}

static void read_string(Token *token)
{
    token->kind = TOKEN_STRING;
    for (const char *opening = token->start; opening;) {
        const char *closing = closing_quote(opening, token->has_escapes);
        token->unclosed = *closing != *opening;
        token->end = token->unclosed ? closing : closing + 1;
        opening = token->unclosed ? NULL : next_piece(closing);
    }
}

static void read_comment(Token *token)
{
    token->kind = TOKEN_COMMENT;
    if (token->start[1] == '/') {
        token->end = token->start + strcspn(token->start, "\n");
        token->end -= token->end[-1] == '\r';
        return;
    }
    const char *star = strchr(token->start + 1, '*');
    while (star && star[1] != '/')
        star = strchr(star + 1, '*');
    token->unclosed = !star;
    token->end = star ? star + 2 : token->start + strlen(token->start);
}

/* A comment ends a number, but the slashes in a name belong to it. */
static void read_word(Token *token)
{
    bool is_number = g_ascii_isdigit(*token->start) || *token->start == '-';
    const char *next = token->start;
    while ((guchar)*next > ' ' && *next != '"' && !strchr(SIGNS, *next) &&
           !(is_number && opens_comment(next)))
        next++;
    token->kind = TOKEN_WORD;
    token->end = next;
}

static void advance(Lexer *lexer, const char *end)
{
    for (const char *next = lexer->next; (next = memchr(next, '\n', (size_t)(end - next))); next++)
        lexer->line++;
    lexer->next = end;
}

Token lexer_next(Lexer *lexer)
{
    advance(lexer, skip_space(lexer->next));
    Token token = {.start = lexer->next,
                   .end = lexer->next,
                   .line = lexer->line,
                   .has_escapes = lexer->has_escapes};
    if (!*token.start)
        return token;
    if (opens_comment(token.start)) {
        read_comment(&token);
    } else if (*token.start == '"' || *token.start == '\'') {
        read_string(&token);
    } else if (strchr(SIGNS, *token.start)) {
        token.kind = TOKEN_SIGN;
        token.end++;
    } else {
        read_word(&token);
    }
    advance(lexer, token.end);
    return token;
}

/* `next` is after the backslash. Unlike C's, a plain number is decimal. */
static const char *append_escape(GString *value, const char *next)
{
    static const char LETTERS[] = "nrtvbfa";
    const char *letter = strchr(LETTERS, *next);
    if (*next != 'x' && !g_ascii_isdigit(*next)) {
        g_string_append_len(value, letter ? &"\n\r\t\v\b\f\a"[letter - LETTERS] : next, 1);
        return next + 1;
    }
    int base = *next == 'x' ? 16 : 10;
    int code = 0;
    for (next += *next == 'x'; g_ascii_isxdigit(*next) && g_ascii_xdigit_value(*next) < base;
         next++)
        code = MIN(code * base + g_ascii_xdigit_value(*next), G_MAXUINT8);
    g_string_append_c(value, (char)code);
    return next;
}

static void append_piece(GString *value, const char *next, const char *end, bool has_escapes)
{
    const char *escape;
    while (has_escapes && (escape = memchr(next, '\\', (size_t)(end - next))) && escape + 1 < end) {
        g_string_append_len(value, next, escape - next);
        next = append_escape(value, escape + 1);
    }
    g_string_append_len(value, next, end - next);
}

char *token_bytes(const Token *token)
{
    return g_strndup(token->start, (size_t)(token->end - token->start));
}

char *token_value(const Token *token)
{
    if (token->kind != TOKEN_STRING)
        return token_bytes(token);
    GString *value = g_string_sized_new((size_t)(token->end - token->start));
    for (const char *opening = token->start; opening;) {
        const char *closing = closing_quote(opening, token->has_escapes);
        append_piece(value, opening + 1, closing, token->has_escapes);
        opening = closing + 1 < token->end ? next_piece(closing) : NULL;
    }
    return g_string_free(value, FALSE);
}

char *token_text(const Token *token)
{
    g_autofree char *bytes = token_value(token);
    return game_text_decode(bytes);
}

bool token_is(const Token *token, const char *word)
{
    size_t quote_length = token->kind == TOKEN_STRING;
    size_t length = strlen(word);
    return (size_t)(token->end - token->start) == length + 2 * quote_length &&
           g_ascii_strncasecmp(token->start + quote_length, word, length) == 0;
}

bool token_is_sign(const Token *token, char sign)
{
    return token->kind == TOKEN_SIGN && *token->start == sign;
}
