#include "quake/wording.h"

#include "quake/game_text.h"
#include "quake/stamp.h"
#include "text/transcript.h"

#include <string.h>

static const Token *find_stamp(const Declaration *declaration)
{
    return declaration ? stamp_find(declaration->file, &declaration->block, "wording=") : NULL;
}

bool wording_came_from(const Declaration *declaration, const char *source)
{
    const Token *stamp = find_stamp(declaration);
    g_autofree char *stamped = stamp_field(stamp, "wording");
    return g_strcmp0(stamped, source) == 0 && declaration->description &&
           stamp_digest(stamp, "spoken") == digest_of_token(declaration->description);
}

bool wording_came_from_dub(const Declaration *declaration)
{
    static const char *const OTHERS[] = {"english", WORDING_HEARD, WORDING_SHADER, NULL};
    g_autofree char *source = stamp_field(find_stamp(declaration), "wording");
    return source && !g_strv_contains(OTHERS, source) && wording_came_from(declaration, source);
}

/* English outranks a dub, and anything written outranks what was heard. */
static bool may_replace(const Token *stamp, const Wording *wording)
{
    g_autofree char *source = stamp_field(stamp, "wording");
    if (!source || !wording->transcript)
        return false;
    return strcmp(source, wording->source) == 0 || strcmp(source, WORDING_HEARD) == 0 ||
           strcmp(wording->source, "english") == 0;
}

static void set_value(Patch *patch, const Declaration *declaration, const Token *token,
                      const char *key, const char *value)
{
    g_autofree char *quoted = g_strconcat(token ? "" : key, "\"", value, "\"", NULL);
    if (token)
        patch_replace(patch, token, quoted);
    else
        patch_add_line(patch, declaration ? declaration->block.closing : NULL, quoted);
}

typedef struct {
    const char *key;   /* with the tabs that follow it */
    const char *field; /* of the stamp */
    const Token *token;
    const char *value;
} Part;

/* Returns what the stamp is to say of the part. */
static Digest follow(Patch *patch, const Declaration *declaration, const Part *part,
                     const Token *stamp, bool replaces)
{
    Digest stamped = stamp_digest(stamp, part->field);
    Digest present = digest_of_token(part->token);
    Digest wanted = digest_of(part->value);
    if (present == wanted)
        return wanted;
    if (declaration && !(replaces && part->token && present == stamped))
        return stamped;
    set_value(patch, declaration, part->token, part->key, part->value);
    return wanted;
}

static void set_reference(Patch *patch, const Declaration *declaration, const Part *text,
                          const Token *stamp, const char *reference)
{
    Digest present = digest_of_token(text->token);
    if (text->token && present != digest_of(text->value) &&
        present != stamp_digest(stamp, text->field))
        patch_keep_as_comment(patch, text->token - 1, "subtitle", text->token);
    g_autofree char *bytes = game_text_encode(reference);
    set_value(patch, declaration, text->token, text->key, bytes);
}

WordingOutcome wording_write(Patch *patch, const Declaration *declaration, const Wording *wording)
{
    const char *transcript = wording->transcript ? wording->transcript : "";
    const char *source = wording->transcript ? wording->source : WORDING_HEARD;
    bool is_written = strcmp(source, WORDING_HEARD) != 0;
    g_autofree char *subtitle = transcript_subtitle(is_written ? transcript : "");
    g_autofree char *description_bytes = game_text_encode(transcript);
    g_autofree char *text_bytes = game_text_encode(subtitle);
    g_autofree char *old_reference = declaration_reference(declaration);
    Part description = {"description\t", "spoken", declaration ? declaration->description : NULL,
                        description_bytes};
    Part text = {"text\t\t", "subtitle", declaration ? declaration->text : NULL, text_bytes};

    const Token *old_stamp = find_stamp(declaration);
    bool has_say = !old_stamp || may_replace(old_stamp, wording);
    bool replaces = has_say && wording->is_fresh;
    Digest spoken = follow(patch, declaration, &description, old_stamp, replaces);
    Digest shown = NO_DIGEST;
    if (!old_reference && wording->reference)
        set_reference(patch, declaration, &text, old_stamp, wording->reference);
    else if (!old_reference)
        shown = follow(patch, declaration, &text, old_stamp, replaces);

    g_autoptr(GString) stamp = stamp_new("wording", source);
    stamp_add_digest(stamp, description.field, spoken);
    stamp_add_digest(stamp, text.field, shown);
    if (old_stamp && replaces)
        patch_replace(patch, old_stamp, stamp->str);
    else if (!declaration)
        patch_add_line(patch, NULL, stamp->str);
    else if (!old_stamp && (spoken != NO_DIGEST || shown != NO_DIGEST))
        patch_add_line_before(patch, declaration->block.opening + 1, stamp->str);
    bool keeps_description = description.token && spoken != digest_of(description_bytes);
    return (WordingOutcome){
        .gained_reference = !old_reference && wording->reference,
        .keeps_description = keeps_description,
        .description_differs = keeps_description && is_written && replaces,
    };
}
