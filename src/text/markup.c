#include "text/markup.h"

#include <stdbool.h>
#include <string.h>

enum { BRACKET_KINDS = 5 };
static const char *const OPENERS[BRACKET_KINDS] = {"(", "[", "{", "（", "【"};
static const char *const CLOSERS[BRACKET_KINDS] = {")", "]", "}", "）", "】"};
static const char *const GAME_CUES[] = {"furrow", "idle",  "confused", "puzzled",
                                        "scared", "happy", "pain"};
/* Each stands between spaces. */
static const char NOISES[] =
    " beat breath breathe breathes breathing breaths cackle cackles cackling choke chokes "
    "choking chuckle chuckles chuckling cough coughing coughs cries cry crying exhale exhales "
    "exhaling gasp gasping gasps giggle giggles giggling groan groaning groans growl growling "
    "growls grumble grumbles grumbling grunt grunting grunts gulp gulping gulps gurgle gurgles "
    "gurgling hiccup hiccuping hiccups hiss hisses hissing howl howling howls inhale inhales "
    "inhaling laugh laughing laughs laughter moan moaning moans pant panting pants pause pauses "
    "pausing roar roaring roars scoff scoffing scoffs scream screaming screams shriek shrieking "
    "shrieks sigh sighing sighs silence snarl snarling snarls sneeze sneezes sneezing snicker "
    "snickering snickers sniff sniffing sniffle sniffles sniffling sniffs snore snores snoring "
    "snort snorting snorts sob sobbing sobs static throat wheeze wheezes wheezing whimper "
    "whimpering whimpers whisper whispering whispers whistle whistles whistling yawn yawning "
    "yawns yell yelling yells yelp yelping yelps ";
static const char CUE_SEPARATORS[] = " \t\r\n,";

typedef struct {
    const char *start;
    const char *end;
} TextSpan;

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
static void add_outer_span(GArray *spans, TextSpan span)
{
    while (spans->len > 0 && g_array_index(spans, TextSpan, spans->len - 1).start > span.start)
        g_array_set_size(spans, spans->len - 1);
    g_array_append_val(spans, span);
}

static bool names_a_noise(const char *word, size_t length)
{
    g_autofree char *key = g_ascii_strdown(word, (gssize)length);
    g_autofree char *spaced = g_strconcat(" ", key, " ", NULL);
    return strstr(NOISES, spaced) != NULL;
}

/* The end of a direction written as "*sighs*" or "<laughs nervously>", or NULL. These marks also
 * stress or quote spoken words, so it must name a noise and stand apart from the sentence. */
static const char *marked_direction_end(const char *text, const char *mark)
{
    enum { MAX_WORDS = 4 };
    const char *before = mark;
    while (before > text && before[-1] == ' ')
        before--;
    if (before > text && g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(before))))
        return NULL;
    if (mark > text && mark[-1] == *mark)
        return NULL;
    bool is_noise = false;
    const char *at = mark;
    for (size_t i = 0; i < MAX_WORDS && (i == 0 || *at == ' '); i++) {
        const size_t length = name_length(++at);
        is_noise = is_noise || names_a_noise(at, length);
        at += length;
    }
    if (!is_noise || *at != (*mark == '<' ? '>' : '*'))
        return NULL;
    const bool opens_sentence =
        g_ascii_isupper(mark[1]) && at[1] == ' ' && g_ascii_islower(at[2]); /* "*Scream* for me" */
    return opens_sentence ? NULL : at + 1;
}

/* The outermost pairs of brackets. A bracket left open ends with its paragraph, and hides nothing:
 * a word wrongly taken as spoken can be skipped, but one wrongly hidden is lost. */
static GArray *find_bracketed(const char *text)
{
    GArray *spans = g_array_new(false, false, sizeof(TextSpan));
    g_autoptr(GArray) open = g_array_new(false, false, sizeof(Opener));
    size_t open_counts[BRACKET_KINDS] = {0};
    for (const char *at = text; *at; at++) {
        const size_t opens = bracket_kind(OPENERS, at);
        const size_t closes = bracket_kind(CLOSERS, at);
        const char *cues_end = *at == '{' ? add_opened_cues(NULL, at) : at;
        const char *marked_end = strchr("*<", *at) ? marked_direction_end(text, at) : NULL;
        if (cues_end > at + 1) {
            at = cues_end - 1;
        } else if (marked_end) {
            add_outer_span(spans, (TextSpan){at, marked_end});
            at = marked_end - 1;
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
            add_outer_span(spans, (TextSpan){opener.start, at + strlen(CLOSERS[closes])});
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

static bool starts_line(const char *text, const char *at)
{
    while (at > text && at[-1] == ' ')
        at--;
    return at == text || at[-1] == '\n';
}

GArray *markup_split(const char *transcript)
{
    GArray *pieces = g_array_new(false, false, sizeof(Piece));
    g_autoptr(GArray) spans = find_bracketed(transcript);
    const char *at = transcript;
    for (size_t i = 0; i < spans->len; i++) {
        TextSpan span = g_array_index(spans, TextSpan, i);
        span.end += *span.end == ':' && starts_line(transcript, span.start); /* "[KANE]: Go!" */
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
