#include "quake/track.h"

#include "quake/visemes.h"

#include <math.h>

enum { FIT_TOLERANCE_CS = 5 };

static const Token *find_stamp(const Declaration *declaration, const char *language)
{
    g_autofree char *subject = g_strconcat("language=", language, NULL);
    return declaration ? stamp_find(declaration->file, &declaration->block, subject) : NULL;
}

TrackStamp track_stamp_read(const Token *comment)
{
    g_autofree char *confidence = stamp_field(comment, "confidence");
    g_autofree char *suspect = stamp_field(comment, "suspect");
    g_autofree char *accepted = stamp_field(comment, "accepted");
    g_autofree char *model = stamp_field(comment, "model");
    g_autofree char *spare = stamp_field(comment, "spare");
    double value = confidence ? g_ascii_strtod(confidence, NULL) : 0;
    return (TrackStamp){
        .inputs = stamp_digest(comment, "inputs"),
        .speech = stamp_digest(comment, "speech"),
        .rejected = stamp_digest(comment, "rejected"),
        .mod_inputs = stamp_digest(comment, "in-mod"),
        .original = stamp_digest(comment, "original"),
        .copy = stamp_digest(comment, "copy"),
        .takes = stamp_digest(comment, "takes"),
        .string = stamp_digest(comment, "string"),
        .spare_cs = spare ? (int32_t)g_ascii_strtoll(spare, NULL, 10) : 0,
        .verdict = {confidence != NULL, (float)fmin(fmax(value, 0), 1), suspect != NULL},
        .is_accepted = accepted != NULL,
        .model = model ? (unsigned)g_ascii_strtoull(model, NULL, 10) : 0,
    };
}

Digest track_stamp_recording(const TrackStamp *stamp, Digest recording)
{
    return stamp->original != NO_DIGEST && recording == stamp->copy ? stamp->original : recording;
}

TrackStamp track_stamp(const Declaration *declaration, const char *language)
{
    return track_stamp_read(find_stamp(declaration, language));
}

char *track_transcript(const Declaration *declaration, const char *language)
{
    return stamp_text(find_stamp(declaration, language), "transcript");
}

void track_stamp_add(GString *comment, const TrackStamp *stamp, const char *transcript)
{
    stamp_add_digest(comment, "inputs", stamp->inputs);
    stamp_add_digest(comment, "speech", stamp->speech);
    stamp_add_digest(comment, "rejected", stamp->rejected);
    stamp_add_digest(comment, "original", stamp->original);
    stamp_add_digest(comment, "copy", stamp->copy);
    stamp_add_digest(comment, "takes", stamp->takes);
    stamp_add_digest(comment, "string", stamp->string);
    if (stamp->string == NO_DIGEST)
        stamp_add(comment, "string", "hand-edit");
    if (stamp->spare_cs != 0)
        g_string_append_printf(comment, " spare=%d", stamp->spare_cs);
    if (stamp->model > 0)
        g_string_append_printf(comment, " model=%u", stamp->model);
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (stamp->verdict.has_confidence)
        stamp_add(comment, "confidence",
                  g_ascii_formatd(number, sizeof number, "%.2f", stamp->verdict.confidence));
    if (stamp->verdict.suspect)
        stamp_add(comment, "suspect", "yes");
    if (stamp->is_accepted)
        stamp_add(comment, "accepted", "yes");
    stamp_add_text(comment, "transcript", transcript);
}

int32_t track_find_spare(const Track *track, uint32_t length_cs)
{
    g_autofree char *visemes = token_value(track->data);
    int64_t spare_cs = MAX(length_cs - visemes_length_cs(visemes), G_MININT32);
    return ABS(spare_cs) <= FIT_TOLERANCE_CS && spare_cs < length_cs ? 0 : (int32_t)spare_cs;
}

bool track_fits(const Declaration *declaration, const Track *track, uint32_t length_cs)
{
    int64_t spare_cs = track_find_spare(track, length_cs);
    if (spare_cs == 0)
        return true;
    g_autofree char *written = token_value(track->language);
    g_autofree char *language = g_ascii_strdown(written, -1);
    int64_t stamped_cs = track_stamp(declaration, language).spare_cs;
    return stamped_cs != 0 && ABS(spare_cs - stamped_cs) <= FIT_TOLERANCE_CS;
}

char *track_mend_encoding(const Track *track)
{
    g_autofree char *visemes = track ? token_value(track->data) : NULL;
    return visemes ? visemes_mend_encoding(visemes) : NULL;
}

char *track_find_fault(const Track *track)
{
    g_autofree char *visemes = token_value(track->data);
    for (const char *next = visemes; *next;) {
        VisemeToken token = visemes_next(&next);
        if (token.fault)
            return viseme_describe_fault(&token);
    }
    return NULL;
}

void track_write(Patch *patch, const Declaration *declaration, const TrackChange *change)
{
    const Track *track = declaration_track(declaration, change->language);
    const Token *old_stamp = find_stamp(declaration, change->language);
    const Token *closing = declaration ? declaration->block.closing : NULL;
    g_autoptr(GString) stamp = stamp_new("language", change->language);
    track_stamp_add(stamp, &change->stamp, change->transcript);
    if (track && change->keeps_old_string && digest_of_token(track->data) != change->stamp.string) {
        bool stamp_is_first = old_stamp && old_stamp->start < track->keyword->start;
        patch_keep_as_comment(patch, stamp_is_first ? old_stamp : track->keyword, change->language,
                              track->data);
    }
    if (old_stamp)
        patch_replace(patch, old_stamp, stamp->str);
    else if (track)
        patch_add_line_before(patch, track->keyword, stamp->str);
    else
        patch_add_line(patch, closing, stamp->str);
    if (!change->visemes)
        return;
    g_autofree char *data = g_strconcat("\"", change->visemes, "\"", NULL);
    if (track) {
        patch_replace(patch, track->data, data);
    } else {
        g_autofree char *line = g_strconcat("visemes\t\"", change->language, "\"\t", data, NULL);
        patch_add_line(patch, closing, line);
    }
}
