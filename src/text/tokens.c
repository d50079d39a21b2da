#include "text/tokens.h"

#include "text/formatting.h"
#include "text/markup.h"

#include <string.h>

static const char APOSTROPHES[] = "'’‘ʼ´`′";
static const char HYPHENS[] = "-‐‑−";
static const char DASHES[] = "-‐‑‒–—―";
static const char CLAUSE_ENDS[] = ".,;:!?…‒–—―\n。、，！？؟،।";
static const char SPOKEN_SYMBOLS[] = "&+=@%°×±§№½¼¾";
static const char SPACES[] = " \u00A0\u2009\u202F";

static bool is_in(const char *set, gunichar character)
{
    if (character < 0x80)
        return character != 0 && strchr(set, (int)character) != NULL;
    return g_utf8_strchr(set, -1, character) != NULL;
}

static gunichar peek(const char *at, const char *end)
{
    return at < end ? g_utf8_get_char(at) : 0;
}

static bool is_invisible(gunichar character)
{
    return character >= 0x80 && g_unichar_type(character) == G_UNICODE_FORMAT;
}

static bool is_word_character(gunichar character)
{
    return character < 0x80 ? g_ascii_isalnum(character)
                            : g_unichar_isalpha(character) || g_unichar_isdigit(character);
}

static bool is_currency(gunichar character)
{
    return g_unichar_type(character) == G_UNICODE_CURRENCY_SYMBOL;
}

static size_t count_digits(const char *at, const char *end)
{
    size_t count = 0;
    while (at + count < end && count <= 3 && g_ascii_isdigit(at[count]))
        count++;
    return count;
}

/* Whether what follows a full stop makes one word with the `run` letters before it, as in "U.S.S.",
 * "Ph.D." and "U.S.'s". */
static bool goes_on_with_initials(size_t run, const char *at, const char *end)
{
    if (at < end && is_in(APOSTROPHES, peek(at, end)))
        return run == 1 && peek(g_utf8_next_char(at), end) == 's';
    if (!g_unichar_isalpha(peek(at, end)))
        return false;
    const gunichar next = peek(g_utf8_next_char(at), end);
    return run == 1 ? !is_word_character(next) : next == '.';
}

/* Whether the character at `at`, neither letter nor digit, belongs to the word before it.
 * `run` counts the letters and digits right before it. */
static bool continues_word(gunichar previous, size_t run, const char *at, const char *end)
{
    const gunichar character = g_utf8_get_char(at);
    const char *after = g_utf8_next_char(at);
    const gunichar next = peek(after, end);
    if (g_unichar_ismark(character))
        return true;
    if (is_in(APOSTROPHES, character) || is_in(HYPHENS, character) || is_invisible(character))
        return character != 0x200B && (is_word_character(next) || is_currency(next));
    if (character == '&')
        return run <= 2 && is_word_character(next) && !formatting_length(at, end);
    if (character == '/' && !g_unichar_isdigit(previous)) /* "km/h", "м/с" */
        return is_in("mм", previous) && is_in("hsчс", next) &&
               !is_word_character(peek(g_utf8_next_char(after), end));
    if (is_in("°", character) && is_in("nN", previous)) /* "n°" */
        return run == 1;
    if (!g_unichar_isdigit(previous))
        return character == '.' && run <= 2 && goes_on_with_initials(run, after, end);
    if (is_in(SPACES, character) && is_currency(next))
        return !g_unichar_isdigit(peek(g_utf8_next_char(after), end));
    if (is_in(SPACES, character)) /* "10 000", but "2 100" may be two numbers */
        return run <= 3 && count_digits(after, end) == 3 && (character != ' ' || next == '0');
    return is_in("%°½¼¾", character) || is_currency(character) ||
           (is_in(".,:/–", character) && g_unichar_isdigit(next));
}

/* The sign, currency or point that leads a number, as in "-$.50". */
static const char *skip_number_prefix(const char *at, const char *end, bool after_space)
{
    const char *digit = at;
    if (after_space && is_in("-−#", peek(digit, end)))
        digit = g_utf8_next_char(digit);
    if (is_currency(peek(digit, end)))
        digit = g_utf8_next_char(digit);
    if ((after_space || digit > at) && peek(digit, end) == '.')
        digit++;
    return g_unichar_isdigit(peek(digit, end)) ? digit : at;
}

/* Where the word that starts at `start` ends; `start` when none does. */
static const char *word_end(const char *start, const char *end, bool after_space)
{
    const char *at = skip_number_prefix(start, end, after_space);
    gunichar previous = peek(at, end);
    if (!is_word_character(previous))
        return is_in(SPOKEN_SYMBOLS, previous) || is_currency(previous) ? g_utf8_next_char(at) : at;
    for (size_t count = 0, run = 0; at < end && count < MAX_TOKEN_CHARACTERS; count++) {
        const gunichar character = g_utf8_get_char(at);
        if (is_word_character(character))
            run++;
        else if (is_in(SPACES, previous) && is_currency(character))
            return g_utf8_next_char(at);
        else if (continues_word(previous, run, at, end))
            run = 0;
        else
            break;
        previous = character;
        at = g_utf8_next_char(at);
    }
    return at;
}

char *token_key(const char *text, size_t length)
{
    GString *key = g_string_sized_new(length);
    bool ascii = true;
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        ascii = ascii && character < 0x80;
        if (character < 0x80 && character != '`' && character != ' ')
            g_string_append_c(key, g_ascii_tolower(*at));
        else if (is_in(APOSTROPHES, character))
            g_string_append_c(key, '\'');
        else if (is_in(HYPHENS, character) || is_in("–", character))
            g_string_append_c(key, '-');
        else if (g_unichar_isdigit(character))
            g_string_append_c(key, (char)('0' + g_unichar_digit_value(character)));
        else if (!is_invisible(character) && !is_in(SPACES, character))
            g_string_append_unichar(key, g_unichar_tolower(character));
    }
    if (ascii)
        return g_string_free(key, false);
    char *composed = g_utf8_normalize(key->str, -1, G_NORMALIZE_NFC);
    g_string_free(key, true);
    return composed;
}

static bool repeats_after_hyphen(const char *at, gunichar letter)
{
    return *at == '-' && g_unichar_isalpha(letter) && g_utf8_get_char(at + 1) == letter;
}

/* "No-o-o" is "Nooo". A letter that starts its word, as in "n-n-no", is stuttered instead. */
static void join_held_letters(char *text)
{
    gunichar previous = 0;
    for (char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        char *after = g_utf8_next_char(at);
        const bool held = g_unichar_isalpha(previous) && repeats_after_hyphen(after, letter) &&
                          repeats_after_hyphen(g_utf8_next_char(after + 1), letter);
        for (; held && repeats_after_hyphen(after, letter); after = g_utf8_next_char(after))
            memmove(after, after + 1, strlen(after));
        previous = letter;
    }
}

static void add_token(Tokens *tokens, const char *transcript, const char *start, const char *end,
                      const char *speech_end)
{
    const gunichar next = peek(end, speech_end);
    const gunichar previous = start > transcript ? g_utf8_get_char(g_utf8_prev_char(start)) : 0;
    char *text = g_string_chunk_insert_len(tokens->strings, start, end - start);
    join_held_letters(text);
    g_autofree char *key = token_key(text, strlen(text));
    const WrittenWord token = {
        .text = text,
        .key = g_string_chunk_insert(tokens->strings, key),
        .offset = (size_t)(start - transcript),
        .end_offset = (size_t)(end - transcript),
        .after_direction = tokens->ends_with_direction,
        .before_dot = next == '.' && peek(end + 1, speech_end) != '.',
        .before_dash = is_in(DASHES, next),
        .after_apostrophe = is_in(APOSTROPHES, previous),
    };
    g_array_append_val(tokens->tokens, token);
    tokens->ends_with_direction = false;
}

static void add_speech(Tokens *tokens, const char *transcript, const Piece *speech)
{
    const char *speech_end = speech->start + speech->length;
    bool after_space = true;
    for (const char *at = speech->start; at < speech_end;) {
        const gunichar character = g_utf8_get_char(at);
        const size_t formatting = formatting_length(at, speech_end);
        if (formatting > 0) {
            at += formatting;
            continue;
        }
        const char *next = word_end(at, speech_end, after_space);
        if (next > at) {
            add_token(tokens, transcript, at, next, speech_end);
        } else {
            if (tokens->tokens->len > 0 && (character == '-' || is_in(CLAUSE_ENDS, character)))
                g_array_index(tokens->tokens, WrittenWord, tokens->tokens->len - 1).ends_clause =
                    true;
            next = g_utf8_next_char(at);
        }
        after_space = g_unichar_isspace(character) || is_in("\"“„«*", character);
        at = next;
    }
}

Tokens *tokens_split(const char *transcript)
{
    Tokens *tokens = g_new0(Tokens, 1);
    tokens->tokens = g_array_new(false, false, sizeof(WrittenWord));
    tokens->cues = g_array_new(false, false, sizeof(TokenCue));
    tokens->strings = g_string_chunk_new(512);
    g_autoptr(GArray) pieces = markup_split(transcript);
    for (size_t i = 0; i < pieces->len; i++) {
        const Piece *piece = &g_array_index(pieces, Piece, i);
        if (piece->kind == PIECE_SPEECH) {
            add_speech(tokens, transcript, piece);
        } else if (piece->kind == PIECE_DIRECTION) {
            tokens->ends_with_direction = true;
        } else {
            g_autofree char *name = markup_cue_name(piece);
            const TokenCue cue = {g_string_chunk_insert(tokens->strings, name),
                                  tokens->tokens->len};
            g_array_append_val(tokens->cues, cue);
        }
    }
    return tokens;
}

void tokens_free(Tokens *tokens)
{
    g_array_unref(tokens->tokens);
    g_array_unref(tokens->cues);
    g_string_chunk_free(tokens->strings);
    g_free(tokens);
}
