#include "update/wording.h"

#include "quake/game_text.h"
#include "quake/spoken_form.h"
#include "text/language.h"

#include <string.h>

static const Token *find_stamp(const Declaration *declaration)
{
    return declaration ? stamp_find(declaration->file, &declaration->block, "wording=") : NULL;
}

bool wording_is_from(const Declaration *declaration, const char *source)
{
    g_autofree char *stamped = stamp_field(find_stamp(declaration), "wording");
    return g_strcmp0(stamped, source) == 0;
}

bool wording_is_from_dub(const Declaration *declaration)
{
    static const char *const OTHERS[] = {ENGLISH, WORDING_HEARD, WORDING_SHADER, NULL};
    g_autofree char *source = stamp_field(find_stamp(declaration), "wording");
    return source && !g_strv_contains(OTHERS, source);
}

bool description_was(const Declaration *declaration, const char *transcript)
{
    g_autofree char *bytes = game_text_encode(transcript);
    return digest_of(bytes) == stamp_digest(find_stamp(declaration), "spoken");
}

/* Stamps of the first release have no `words`, so there the description must show it. */
static bool is_reworded(const Declaration *declaration, const char *transcript)
{
    const Token *stamp = find_stamp(declaration);
    if (!transcript || !stamp || description_was(declaration, transcript))
        return false;
    Digest words = stamp_digest(stamp, "words");
    if (words != NO_DIGEST)
        return words != digest_of_words(transcript);
    g_autofree char *present =
        declaration->description ? token_text(declaration->description) : NULL;
    return !has_same_words(present, transcript);
}

Standing description_standing(const Declaration *declaration, const char *transcript)
{
    if (!declaration || !declaration->description)
        return STANDING_ABSENT;
    Digest stamped = stamp_digest(find_stamp(declaration), "spoken");
    if (stamped == NO_DIGEST)
        return STANDING_FOREIGN;
    return standing_of(stamped != digest_of_token(declaration->description),
                       is_reworded(declaration, transcript));
}

bool literal_is_ours(const Declaration *declaration)
{
    return declaration && declaration->text &&
           stamp_digest(find_stamp(declaration), "subtitle") == digest_of_token(declaration->text);
}

typedef struct {
    const char *key;     /* with the tabs that follow it */
    const char *label;   /* of a comment that keeps an old value */
    const char *stamped; /* its field in the stamp */
} WordingPart;

static const WordingPart DESCRIPTION = {"description\t", "description", "spoken"};
static const WordingPart TEXT = {"text\t\t", "subtitle", "subtitle"};

static void add_part(Patch *patch, const Declaration *declaration, const WordingPart *part,
                     const char *quoted)
{
    g_autofree char *line = g_strconcat(part->key, quoted, NULL);
    patch_add_line(patch, declaration ? declaration->block.closing : NULL, line);
}

static Field field_of(const Declaration *declaration, const WordingPart *part, const char *bytes)
{
    const Token *value = !declaration    ? NULL
                         : part == &TEXT ? declaration->text
                                         : declaration->description;
    return (Field){
        .value = value,
        .present = digest_of_token(value),
        .stamped = stamp_digest(find_stamp(declaration), part->stamped),
        .wanted = digest_of(bytes),
        .fits = true,
    };
}

/* Returns what the stamp is to say of the part. One that a person has deleted stays away. */
static Digest follow(Patch *patch, const Declaration *declaration, const WordingPart *part,
                     const char *text, bool outdates_edits, WordingOutcome *outcome)
{
    if (declaration && !text)
        return stamp_digest(find_stamp(declaration), part->stamped);
    g_autofree char *bytes = game_text_encode(text ? text : "");
    g_autofree char *quoted = game_text_quote(text ? text : "");
    Field field = field_of(declaration, part, bytes);
    field.outdates_edits = outdates_edits;
    Action action = field_decide(&field);
    outcome->replaced_edit |= action == ACTION_REPLACE;
    if (part == &DESCRIPTION && text && action != ACTION_KEEP && (field.value || !declaration)) {
        g_autofree char *read_back = game_text_decode(bytes);
        outcome->is_described = strcmp(read_back, text) == 0;
    }
    if (declaration)
        return field_update(patch, &field, quoted, part->label,
                            field.value ? field.value - 1 : NULL);
    add_part(patch, NULL, part, quoted);
    return field.wanted;
}

/* A person's literal text stays as a comment, unless the language file is to say the same. */
static void set_reference(Patch *patch, const Declaration *declaration, const Wording *wording)
{
    g_autofree char *bytes = game_text_encode(wording->reference);
    g_autofree char *quoted = game_text_quote(wording->reference);
    g_autofree char *subtitle = game_text_encode(wording->subtitle ? wording->subtitle : "");
    Field field = field_of(declaration, &TEXT, bytes);
    field.outdates_edits = true;
    field.fits = false;
    if (field.present == digest_of(subtitle))
        field.stamped = field.present;
    if (field.value)
        field_update(patch, &field, quoted, TEXT.label, field.value - 1);
    else
        add_part(patch, declaration, &TEXT, quoted);
}

/* They change only with the description. A stamp that lacks them gets them with other changes. */
static Digest choose_words(const Wording *wording, const Token *old_stamp, Digest spoken)
{
    const bool is_as_stamped = old_stamp && spoken == stamp_digest(old_stamp, DESCRIPTION.stamped);
    return !wording->description || (is_as_stamped && !wording->has_other_changes)
               ? stamp_digest(old_stamp, "words")
               : digest_of_words(wording->description);
}

WordingOutcome wording_write(Patch *patch, const Declaration *declaration, const Wording *wording)
{
    const Token *old_stamp = find_stamp(declaration);
    g_autofree char *old_source = stamp_field(old_stamp, "wording");
    g_autofree char *old_reference = declaration_reference(declaration);
    bool is_heard = g_strcmp0(wording->source, WORDING_HEARD) == 0;
    bool outdates_edits = !is_heard && is_reworded(declaration, wording->description);

    WordingOutcome outcome = {0};
    Digest spoken =
        follow(patch, declaration, &DESCRIPTION, wording->description, outdates_edits, &outcome);
    outcome.moves_texts = spoken != stamp_digest(old_stamp, DESCRIPTION.stamped) ||
                          (!old_reference && wording->reference);
    Digest shown = NO_DIGEST;
    if (!old_reference && wording->reference)
        set_reference(patch, declaration, wording);
    else if (!old_reference)
        shown = follow(patch, declaration, &TEXT, wording->subtitle, outdates_edits, &outcome);

    const char *source = wording->source ? wording->source : old_source;
    g_autoptr(GString) stamp = stamp_new("wording", source ? source : WORDING_HEARD);
    stamp_add_digest(stamp, DESCRIPTION.stamped, spoken);
    stamp_add_digest(stamp, TEXT.stamped, shown);
    stamp_add_digest(stamp, "words", choose_words(wording, old_stamp, spoken));
    if (old_stamp)
        patch_replace(patch, old_stamp, stamp->str);
    else if (!declaration)
        patch_add_line(patch, NULL, stamp->str);
    else if (source && (spoken != NO_DIGEST || shown != NO_DIGEST))
        patch_add_line_before(patch, declaration->block.opening + 1, stamp->str);
    return outcome;
}
