/* Splits declarations, sound shaders and language files into tokens, as the game does. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TOKEN_END,
    TOKEN_WORD, /* also what the game would split further, such as `a-b`, so that lint can tell */
    TOKEN_STRING,
    TOKEN_SIGN, /* one of { } ( ) , */
    TOKEN_COMMENT,
} TokenKind;

typedef struct {
    const char *start; /* in the file's bytes; quotes and comment marks are included */
    const char *end;
    uint32_t line;
    uint8_t kind;     /* a TokenKind; a large file has millions of tokens */
    bool unclosed;    /* a string that its line ends, or a comment that the file ends */
    bool has_escapes; /* only language files have */
} Token;

typedef struct {
    const char *next; /* the bytes end at a NUL */
    uint32_t line;
    bool has_escapes;
} Lexer;

Token lexer_next(Lexer *lexer);

/* As the file has it, quotes included. The caller's to g_free. */
char *token_bytes(const Token *token);

/* A string's bytes without quotes or escapes, or another token's own. The caller's to g_free. */
char *token_value(const Token *token);

/* token_value as UTF-8, for the tokens of declarations and shaders. */
char *token_text(const Token *token);

/* Ignores letter case and quotes, as the game does. */
bool token_is(const Token *token, const char *word);

bool token_is_sign(const Token *token, char sign);

/* What the game's lexer takes for a letter, a digit or `_`. */
bool is_name_byte(char byte);

bool has_capitals(const char *start, const char *end);
