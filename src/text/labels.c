#include "text/labels.h"

#include "text/english.h"
#include "text/spelling.h"
#include "text/tokens.h"
#include "text/transliterate.h"

#include <string.h>

enum { MAX_LABEL_TOKENS = 4, MAX_DIRECTION_BYTES = 80 };

/* A word in lower case belongs to a label only from this length on: "Radio operator", but not "I
 * told you". Whether a shorter one was spoken is too hard to hear. */
enum { MIN_LOWER_CASE_LETTERS = 5 };

typedef struct {
    size_t first_token;
    size_t end_token;
    size_t start_offset;
    size_t end_offset; /* past the colon and the spaces after it */
} Label;

static const WrittenWord *token_at(const Tokens *tokens, size_t index)
{
    return &g_array_index(tokens->tokens, WrittenWord, index);
}

static const char *token_end(const char *transcript, const WrittenWord *token)
{
    return transcript + token->end_offset;
}

/* A line may start with a label. Further in, it takes the end of a sentence, and capitals. */
static bool may_start_label(const char *transcript, const Tokens *tokens, size_t index)
{
    if (index == 0)
        return true;
    const WrittenWord *token = token_at(tokens, index);
    const char *gap = token_end(transcript, token_at(tokens, index - 1));
    const size_t length = (size_t)MAX(transcript + token->offset - gap, 0);
    return memchr(gap, '\n', length) ||
           (length > 0 && strchr(".!?", *gap) && spelling_is_capitals(token->text));
}

/* Past the colon that follows a word, with or without a direction between, as in "KANE (radio):".
 * NULL when there is none. */
static const char *skip_colon(const char *at)
{
    static const char *const SPACES[] = {" ", "\u00A0", "\u202F", ".", "*", "</b>", "</i>"};
    for (const char *before = NULL; at != before;) {
        before = at;
        for (size_t i = 0; i < G_N_ELEMENTS(SPACES); i++)
            if (strncmp(at, SPACES[i], strlen(SPACES[i])) == 0)
                at += strlen(SPACES[i]);
        const char *closer = *at == '(' || *at == '[' ? memchr(at, *at == '(' ? ')' : ']',
                                                               strnlen(at, MAX_DIRECTION_BYTES))
                                                      : NULL;
        at = closer ? closer + 1 : at;
    }
    const gunichar character = g_utf8_get_char(at);
    if (character != ':' && character != 0xFF1A)
        return NULL;
    return g_utf8_next_char(at);
}

/* Takes in the stars of "**Kane:**", and the spaces after the colon. */
static void set_offsets(Label *label, const char *transcript, const char *start, const char *end)
{
    if (start > transcript && start[-1] == '*') {
        end += strspn(end, "*");
        const bool is_closed = memchr(start, '*', (size_t)(end - start)) != NULL;
        while (is_closed && start > transcript && start[-1] == '*')
            start--;
    }
    while (*end != '\n' && g_unichar_isspace(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    label->start_offset = (size_t)(start - transcript);
    label->end_offset = (size_t)(end - transcript);
}

static bool continues_name(const char *transcript, const WrittenWord *previous,
                           const WrittenWord *token)
{
    const char *gap = token_end(transcript, previous);
    const size_t length = (size_t)MAX(transcript + token->offset - gap, 0);
    const bool ends_sentence =
        *gap == '.' && g_utf8_strlen(previous->text, -1) > 1 && !english_is_abbreviation(previous);
    if (g_unichar_islower(g_utf8_get_char(token->text)))
        return strspn(gap, " ,") >= length &&
               g_utf8_strlen(token->text, -1) >= MIN_LOWER_CASE_LETTERS;
    return strspn(gap, " ._#/") >= length && !ends_sentence;
}

static bool find_label(const char *transcript, const Tokens *tokens, size_t first, Label *label)
{
    const size_t count = tokens->tokens->len;
    if (!may_start_label(transcript, tokens, first))
        return false;
    for (size_t i = first; i < MIN(first + MAX_LABEL_TOKENS, count); i++) {
        if (i > first && !continues_name(transcript, token_at(tokens, i - 1), token_at(tokens, i)))
            return false;
        const char *end = skip_colon(token_end(transcript, token_at(tokens, i)));
        if (end) {
            *label = (Label){.first_token = first, .end_token = i + 1};
            set_offsets(label, transcript, transcript + token_at(tokens, first)->offset, end);
            return i + 1 < count || tokens->ends_with_direction;
        }
    }
    return false;
}

static GArray *find_labels(const char *transcript, const Tokens *tokens)
{
    GArray *labels = g_array_new(false, false, sizeof(Label));
    for (size_t i = 0; i < tokens->tokens->len; i++) {
        Label label;
        if (find_label(transcript, tokens, i, &label)) {
            g_array_append_val(labels, label);
            i = label.end_token; /* a word that is surely spoken stands between two labels */
        }
    }
    return labels;
}

static bool has_colon(const char *transcript)
{
    return strchr(transcript, ':') || strstr(transcript, "：");
}

void labels_mark(const char *transcript, const Tokens *tokens)
{
    g_autoptr(GArray) labels = has_colon(transcript) ? find_labels(transcript, tokens) : NULL;
    for (guint i = 0; labels && i < labels->len; i++) {
        const Label *label = &g_array_index(labels, Label, i);
        for (size_t token = label->first_token; token < label->end_token; token++)
            g_array_index(tokens->tokens, WrittenWord, token).is_label = true;
    }
}

bool labels_exist(const char *transcript)
{
    if (!has_colon(transcript))
        return false;
    g_autoptr(Tokens) tokens = tokens_split(transcript);
    g_autoptr(GArray) labels = find_labels(transcript, tokens);
    return labels->len > 0;
}

/* What a word keeps of itself in a viseme string: its letters and digits, in ASCII. */
static void append_letters(GString *letters, const char *word)
{
    g_autofree char *ascii = transliterate_to_ascii(word);
    for (const char *at = ascii; *at; at++)
        if (g_ascii_isalnum(*at))
            g_string_append_c(letters, g_ascii_tolower(*at));
}

/* `index` may be past the last token. */
static char *letters_of(const Tokens *tokens, size_t index)
{
    GString *letters = g_string_new(NULL);
    if (index < tokens->tokens->len)
        append_letters(letters, token_at(tokens, index)->text);
    return g_string_free(letters, false);
}

/* Moves `heard` past the token's letters, if it goes on with them. */
static bool pass_token(const char **heard, const Tokens *tokens, size_t index)
{
    g_autofree char *letters = letters_of(tokens, index);
    const bool matches = strncmp(*heard, letters, strlen(letters)) == 0;
    *heard += matches ? strlen(letters) : 0;
    return matches;
}

/* Moves `heard` past the label's words, and says whether over half of its letters were among them.
 * In "KANE: Kane here", one "Kane" that was heard is the line's, not the label. */
static bool pass_label(const char **heard, const Tokens *tokens, const Label *label)
{
    const char *without = *heard;
    const char *with = *heard;
    size_t written_count = 0;
    for (size_t i = label->first_token; i < label->end_token; i++) {
        g_autofree char *letters = letters_of(tokens, i);
        written_count += strlen(letters);
        pass_token(&with, tokens, i);
    }
    const char *after = with;
    if (!pass_token(&after, tokens, label->end_token) &&
        pass_token(&without, tokens, label->end_token))
        return false;
    const size_t heard_count = (size_t)(with - *heard);
    *heard = with;
    return heard_count == written_count || 2 * heard_count > written_count;
}

char *labels_remove_unspoken(const char *transcript, const Timeline *timeline)
{
    if (!has_colon(transcript))
        return g_strdup(transcript);
    g_autoptr(Tokens) tokens = tokens_split(transcript);
    g_autoptr(GArray) labels = find_labels(transcript, tokens);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (size_t i = 0; timeline && i < timeline->word_count; i++)
        append_letters(letters, timeline->words[i].text);

    GString *result = g_string_new(NULL);
    const char *heard = letters->str;
    size_t copied = 0;
    for (size_t i = 0, token = 0; i < labels->len; i++) {
        const Label *label = &g_array_index(labels, Label, i);
        for (; token < label->first_token; token++)
            pass_token(&heard, tokens, token);
        const size_t start = label->start_offset;
        if ((!timeline || !pass_label(&heard, tokens, label)) && start >= copied) {
            g_string_append_len(result, transcript + copied, (gssize)(start - copied));
            copied = label->end_offset;
        }
        token = label->end_token;
    }
    return g_string_free(g_string_append(result, transcript + copied), false);
}
