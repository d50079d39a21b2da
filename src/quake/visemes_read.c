#include "quake/visemes.h"

#include "base/limits.h"
#include "quake/game_text.h"
#include "quake/lexer.h"

#include <string.h>

enum { MAX_LENGTH_CS = MAX_RECORDING_MINUTES * 60 * 100, MAX_QUOTED_BYTES = 40 };

/* The game's lexer reads a number with its dots, and then any letters that follow it. It takes
 * one with two dots for a network address, which it refuses. */
static bool is_one_token(const char *start, const char *end)
{
    const char *next = start;
    if (g_ascii_isdigit(*start)) {
        next += strspn(next, G_CSET_DIGITS ".");
        const char *dot = memchr(start, '.', (size_t)(next - start));
        if ((dot && memchr(dot + 1, '.', (size_t)(next - dot - 1))) ||
            (next < end && !is_name_byte(*next)))
            return false;
    } else if (start == end || (!is_name_byte(*start) && *start != '.')) {
        return false;
    }
    while (next < end && (is_name_byte(*next) || strchr("/\\:.", *next)))
        next++;
    return next == end;
}

static void read_marker(VisemeToken *token)
{
    bool is_word = *token->start == '<';
    const char *closing = token->start + 1 + strcspn(token->start + 1, is_word ? "<>" : "{}");
    if (*closing != (is_word ? '>' : '}')) {
        token->end = token->start + 1 + strcspn(token->start + 1, " <{");
        token->fault = "is a marker that is never closed: the game raises an error that drops the "
                       "level";
        return;
    }
    token->kind = is_word ? VISEME_WORD : VISEME_CUE;
    token->end = closing + 1;
    if (!is_one_token(token->start + 1, closing))
        token->fault = "is not exactly one token: the game raises an error that drops the level, "
                       "or stops the face. Keep only letters and digits, in Windows-1252";
}

static bool find_phoneme(const char *name, size_t length, Phoneme *phoneme)
{
    for (*phoneme = PH_REST; length > 0 && *phoneme < PHONEME_COUNT; (*phoneme)++) {
        const char *known = viseme_name(*phoneme);
        if (*known == *name && strlen(known) == length && memcmp(known, name, length) == 0)
            return true;
    }
    *phoneme = PH_REST;
    return false;
}

static void read_phoneme(VisemeToken *token)
{
    token->end = token->start + strcspn(token->start, " \t\r<{");
    const char *digits = token->start;
    while (g_ascii_isalpha(*digits))
        digits++;
    const char *letter = digits;
    for (; g_ascii_isdigit(*letter); letter++)
        token->duration_cs =
            MIN(token->duration_cs * 10 + (uint32_t)(*letter - '0'), MAX_LENGTH_CS);
    if (digits == token->start || letter == digits || letter + 1 != token->end ||
        !g_ascii_islower(*letter)) {
        token->duration_cs = 0;
        token->fault = "is not a phoneme, a duration and an intensity from a to z: the game "
                       "misreads it or stops the face";
        return;
    }
    token->kind = VISEME_PHONEME;
    token->intensity = (uint8_t)(*letter - 'a');
    if (!find_phoneme(token->start, (size_t)(digits - token->start), &token->phoneme))
        token->fault = "has an unknown phoneme: the face stops for the rest of the line";
    else if (letter - digits > 2)
        token->fault = "has a duration of over two digits, which the game misreads; repeat the "
                       "phoneme instead";
}

VisemeToken visemes_next(const char **next)
{
    const char *start = *next + strspn(*next, " \t\r");
    VisemeToken token = {.kind = *start ? VISEME_JUNK : VISEME_END, .start = start, .end = start};
    if (*start == '<' || *start == '{')
        read_marker(&token);
    else if (*start)
        read_phoneme(&token);
    *next = token.end;
    return token;
}

char *viseme_describe_fault(const VisemeToken *token)
{
    g_autofree char *bytes =
        g_strndup(token->start, (size_t)MIN(token->end - token->start, MAX_QUOTED_BYTES));
    g_autofree char *text = game_text_decode(bytes);
    return g_strconcat(text, " ", token->fault, NULL);
}

int64_t visemes_length_cs(const char *visemes)
{
    int64_t length_cs = 0;
    while (*visemes)
        length_cs += visemes_next(&visemes).duration_cs;
    return length_cs;
}

static char *marker_text(const VisemeToken *token)
{
    g_autofree char *bytes = g_strndup(token->start + 1, (size_t)(token->end - token->start - 2));
    return game_text_decode(bytes);
}

static void add_segment(Timeline *timeline, const VisemeToken *token)
{
    uint32_t start_cs = timeline_length_cs(timeline);
    timeline->segments[timeline->segment_count++] =
        (Segment){token->phoneme, start_cs, start_cs + token->duration_cs, token->intensity};
    /* A word lasts until the next rest. */
    TimedWord *word = timeline->word_count ? &timeline->words[timeline->word_count - 1] : NULL;
    if (word && word->first_segment + word->segment_count + 1 == timeline->segment_count &&
        (token->phoneme != PH_REST || word->segment_count == 0))
        word->segment_count++;
}

static void drop_unspoken_word(Timeline *timeline)
{
    if (timeline->word_count && timeline->words[timeline->word_count - 1].segment_count == 0)
        g_free(timeline->words[--timeline->word_count].text);
}

Timeline *visemes_read(const char *visemes)
{
    size_t counts[VISEME_JUNK + 1] = {0};
    for (const char *next = visemes; *next;)
        counts[visemes_next(&next).kind]++;
    g_autoptr(Timeline) timeline = timeline_new();
    timeline->segments = g_new(Segment, counts[VISEME_PHONEME] + 1);
    timeline->words = g_new0(TimedWord, counts[VISEME_WORD] + 1);
    timeline->cues = g_new(TimedCue, counts[VISEME_CUE] + 1);
    while (*visemes && timeline_length_cs(timeline) < MAX_LENGTH_CS) {
        VisemeToken token = visemes_next(&visemes);
        if (token.kind == VISEME_PHONEME && token.duration_cs > 0) {
            add_segment(timeline, &token);
        } else if (token.kind == VISEME_WORD) {
            drop_unspoken_word(timeline);
            timeline->words[timeline->word_count++] =
                (TimedWord){.text = marker_text(&token), .first_segment = timeline->segment_count};
        } else if (token.kind == VISEME_CUE) {
            g_autofree char *name = marker_text(&token);
            timeline->cues[timeline->cue_count++] =
                (TimedCue){g_ascii_strdown(name, -1), timeline->segment_count};
        }
    }
    drop_unspoken_word(timeline);
    return timeline->segment_count ? g_steal_pointer(&timeline) : NULL;
}
