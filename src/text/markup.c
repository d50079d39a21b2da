#include "text/markup.h"

#include <stdbool.h>
#include <string.h>

enum { BRACKET_KINDS = 5 };
static const char *const OPENERS[BRACKET_KINDS] = {"(", "[", "{", "（", "【"};
static const char *const CLOSERS[BRACKET_KINDS] = {")", "]", "}", "）", "】"};
static const char *const GAME_CUES[] = {"furrow", "idle",  "confused", "puzzled",
                                        "scared", "happy", "pain"};
static const char CUE_SEPARATORS[] = " \t\r\n,";

typedef struct {
    const char *start;
    const char *end;
} Span;

typedef struct {
    const char *start;
    size_t kind;
} Opener;

static bool is_name_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || byte == '-';
}

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (is_name_byte(text[length]))
        length++;
    return length;
}

static bool is_game_cue(const char *name, size_t length)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GAME_CUES); i++)
        if (strlen(GAME_CUES[i]) == length && g_ascii_strncasecmp(GAME_CUES[i], name, length) == 0)
            return true;
    return false;
}

static size_t bracket_kind(const char *const brackets[BRACKET_KINDS], const char *text)
{
    size_t kind = 0;
    while (kind < BRACKET_KINDS &&
           (*text != *brackets[kind] || strncmp(text, brackets[kind], strlen(brackets[kind])) != 0))
        kind++;
    return kind;
}

static bool starts_blank_line(const char *text)
{
    return *text == '\n' && text[1 + strspn(text + 1, " \t\r")] == '\n';
}

/* `pieces` may be NULL. */
static void add_piece(GArray *pieces, PieceKind kind, const char *start, const char *end)
{
    const Piece piece = {kind, start, (size_t)(end - start)};
    if (pieces && end > start)
        g_array_append_val(pieces, piece);
}

/* Reads the cues that follow an opening brace, and returns where they end. Any one name in braces
 * is a cue, since a mod may define its own; otherwise only the game's names are. */
static const char *add_opened_cues(GArray *pieces, const char *brace)
{
    const char *end = brace + 1;
    const char *name = end + strspn(end, CUE_SEPARATORS);
    for (bool first = true;; first = false) {
        const size_t length = name_length(name);
        const char *next = name + length + strspn(name + length, CUE_SEPARATORS);
        if (!is_game_cue(name, length) && !(first && *next == '}'))
            return end;
        add_piece(pieces, PIECE_CUE, name, name + length);
        end = name + length;
        if (*next && strchr("})]", *next))
            return next + 1;
        name = next;
    }
}

/* Adds a pair of brackets in place of the pairs inside it. */
static void add_outer_span(GArray *spans, Span span)
{
    while (spans->len > 0 && g_array_index(spans, Span, spans->len - 1).start > span.start)
        g_array_set_size(spans, spans->len - 1);
    g_array_append_val(spans, span);
}

/* The outermost pairs of brackets. A bracket left open ends with its paragraph, and hides nothing:
 * a word wrongly taken as spoken can be skipped, but one wrongly hidden is lost. */
static GArray *find_bracketed(const char *text)
{
    GArray *spans = g_array_new(false, false, sizeof(Span));
    g_autoptr(GArray) open = g_array_new(false, false, sizeof(Opener));
    size_t open_counts[BRACKET_KINDS] = {0};
    for (const char *at = text; *at; at++) {
        const size_t opens = bracket_kind(OPENERS, at);
        const size_t closes = bracket_kind(CLOSERS, at);
        const char *cues_end = *at == '{' ? add_opened_cues(NULL, at) : at;
        if (cues_end > at + 1) {
            at = cues_end - 1;
        } else if (opens < BRACKET_KINDS) {
            const Opener opener = {at, opens};
            g_array_append_val(open, opener);
            open_counts[opens]++;
        } else if (closes < BRACKET_KINDS && open_counts[closes] > 0) {
            Opener opener;
            do {
                opener = g_array_index(open, Opener, open->len - 1);
                g_array_set_size(open, open->len - 1);
                open_counts[opener.kind]--;
            } while (opener.kind != closes);
            add_outer_span(spans, (Span){opener.start, at + strlen(CLOSERS[closes])});
        } else if (starts_blank_line(at)) {
            g_array_set_size(open, 0);
            memset(open_counts, 0, sizeof open_counts);
        }
    }
    return spans;
}

/* Where one of the game's cues starts that lacks its opening brace; else `brace`. */
static const char *unopened_cue_start(const char *start, const char *brace)
{
    const char *name = brace;
    while (name > start && is_name_byte(name[-1]))
        name--;
    return is_game_cue(name, (size_t)(brace - name)) ? name : brace;
}

static void add_pieces(GArray *pieces, PieceKind kind, const char *start, const char *end)
{
    for (const char *at = start; at < end;) {
        if (*at == '{') {
            add_piece(pieces, kind, start, at);
            start = at = add_opened_cues(pieces, at);
        } else if (*at == '}') {
            const char *name = unopened_cue_start(start, at);
            const bool misopened = name < at && name > start && strchr("([", name[-1]);
            add_piece(pieces, kind, start, name - misopened);
            add_piece(pieces, PIECE_CUE, name, at);
            start = ++at;
        } else {
            at++;
        }
    }
    add_piece(pieces, kind, start, end);
}

GArray *markup_split(const char *transcript)
{
    GArray *pieces = g_array_new(false, false, sizeof(Piece));
    g_autoptr(GArray) spans = find_bracketed(transcript);
    const char *at = transcript;
    for (size_t i = 0; i < spans->len; i++) {
        const Span span = g_array_index(spans, Span, i);
        add_pieces(pieces, PIECE_SPEECH, at, span.start);
        add_pieces(pieces, PIECE_DIRECTION, span.start, span.end);
        at = span.end;
    }
    add_pieces(pieces, PIECE_SPEECH, at, at + strlen(at));
    return pieces;
}

char *markup_cue_name(const Piece *cue)
{
    return g_strdelimit(g_ascii_strdown(cue->start, (gssize)cue->length), "-", '_');
}
