#include "text/transcript.h"

#include "text/formatting.h"
#include "text/markup.h"
#include "text/tokens.h"

#include <string.h>

static bool is_collapsible_space(gunichar character)
{
    return g_unichar_iscntrl(character) || (g_unichar_isspace(character) && character != 0xA0);
}

/* Joins speech to what came before the markup that was taken out. */
static void append_speech(GString *subtitle, const Piece *speech, bool *space_due)
{
    const gunichar first = g_utf8_get_char(speech->start);
    if (strchr(".,;:!?", *speech->start) && !g_str_has_prefix(speech->start, ".."))
        *space_due = false;
    else if (g_unichar_isalnum(first) && subtitle->len > 0)
        *space_due |=
            g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(subtitle->str + subtitle->len))) ||
            strchr(".,;:!?", subtitle->str[subtitle->len - 1]);
    const char *end = speech->start + speech->length;
    for (const char *at = speech->start, *next = NULL; at < end; at = next) {
        const size_t tag_length = *at == '<' ? formatting_length(at, end) : 0;
        next = tag_length > 0 ? at + tag_length : g_utf8_next_char(at);
        if (tag_length > 0 || is_collapsible_space(g_utf8_get_char(at))) {
            *space_due |= tag_length == 0 || g_ascii_strncasecmp(at, "<br", strlen("<br")) == 0;
            continue;
        }
        if (*space_due && subtitle->len > 0)
            g_string_append_c(subtitle, ' ');
        *space_due = false;
        g_string_append_len(subtitle, at, next - at);
    }
}

char *transcript_subtitle(const char *transcript)
{
    GString *subtitle = g_string_sized_new(strlen(transcript));
    g_autoptr(GArray) pieces = markup_split(transcript);
    bool space_due = false;
    for (size_t i = 0; i < pieces->len; i++) {
        const Piece *piece = &g_array_index(pieces, Piece, i);
        if (piece->kind == PIECE_SPEECH)
            append_speech(subtitle, piece, &space_due);
    }
    return g_string_free(subtitle, false);
}

bool transcript_has_cues(const char *transcript)
{
    g_autoptr(GArray) pieces = markup_split(transcript);
    for (size_t i = 0; i < pieces->len; i++)
        if (g_array_index(pieces, Piece, i).kind == PIECE_CUE)
            return true;
    return false;
}

/* The token of `count` that lies as far into its line as the cue does into the donor's. */
static size_t borrowed_position(const TokenCue *cue, size_t donor_count, size_t count)
{
    if (cue->token == 0 || count == 0)
        return 0;
    if (cue->token == donor_count)
        return count;
    return MIN((cue->token * count + donor_count / 2) / donor_count, count - 1);
}

char *transcript_borrow_cues(const char *transcript, const char *donor)
{
    g_autoptr(Tokens) own = tokens_split(transcript);
    g_autoptr(Tokens) lent = tokens_split(donor);
    const size_t length = strlen(transcript);
    GString *result = g_string_sized_new(length);
    size_t copied = 0;
    for (size_t i = 0; i < lent->cues->len; i++) {
        const TokenCue *cue = &g_array_index(lent->cues, TokenCue, i);
        const size_t token = borrowed_position(cue, lent->tokens->len, own->tokens->len);
        size_t offset = length;
        if (token < own->tokens->len) {
            const WrittenWord *word = &g_array_index(own->tokens, WrittenWord, token);
            offset = word->offset;
            if (word->after_apostrophe)
                offset = (size_t)(g_utf8_prev_char(transcript + offset) - transcript);
        }
        g_string_append_len(result, transcript + copied, (gssize)(offset - copied));
        g_string_append_printf(result, "{%s}", cue->name);
        copied = offset;
    }
    return g_string_free(g_string_append(result, transcript + copied), false);
}
