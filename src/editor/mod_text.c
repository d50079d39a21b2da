#include "editor/mod_text.h"

#include "base/error.h"
#include "files/output.h"
#include "quake/game_text.h"
#include "text/language.h"
#include "text/transcript.h"
#include "update/revision.h"
#include "update/wording.h"

#include <string.h>

/* The places in a mod's files that hold a line's text. Those that do not are NULL. */
typedef struct {
    const Declaration *declaration; /* its description, and a literal text of the same words */
    const Shader *shader;
    const LanguageFile *subtitles;
    char *reference;
    /* Where they are written: a file of an archive or of the base game is copied into the mod. */
    char *described_path;
    char *subtitles_path;
} Places;

static void places_clear(Places *places)
{
    g_free(places->reference);
    g_free(places->described_path);
    g_free(places->subtitles_path);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Places, places_clear)

static bool find_places(const Desk *desk, Places *places, GError **error)
{
    const Store *store = desk->store;
    const Entry *entry = desk->look.result->entry;
    const char *language = desk->look.result->line->language;
    const Text *text = &desk->look.plan.texts.likelier;
    const Declaration *declaration = store_text_declaration(store, entry);
    places->reference = declaration_reference(declaration);
    const LanguageFile *file = store_subtitle_file(store, language, places->reference);
    g_autofree char *subtitle = file ? language_file_text(file, places->reference) : NULL;
    const bool is_english = language_is_english(language);
    /* A subtitle with other words was shortened on purpose, and stays. */
    if (file && (!is_english || has_same_words(subtitle, text->transcript)))
        places->subtitles = file;
    if (is_english && (text->source == TEXT_SHADER || !declaration))
        places->shader = entry->shader;
    else if (is_english || (!file && wording_is_from(declaration, language)))
        places->declaration = declaration;

    /* The game's own subtitles are not copied into the mod for a text that came from elsewhere. */
    if (places->subtitles && is_english && text->source != TEXT_SUBTITLE &&
        !mod_is_writable(desk->project->mod, file->source))
        places->subtitles = NULL;

    if (places->declaration && !desk->options.lipsync)
        places->described_path = g_strdup(store_target(store, entry)->path);
    else if (places->declaration || places->shader)
        places->described_path = mod_writable_path(
            desk->project->mod, places->shader ? places->shader->file : declaration->file);
    if (places->subtitles)
        places->subtitles_path = mod_writable_path(desk->project->mod, file->source);
    return places->described_path || places->subtitles_path ||
           fail_for_usage(error,
                          "a dub's text is its subtitle, and no %s language file has one for it",
                          language);
}

char *mod_text_find_place(const Desk *desk, GError **error)
{
    g_auto(Places) places = {0};
    if (!find_places(desk, &places, error))
        return NULL;
    const char *described = places.described_path;
    const char *subtitled = places.subtitles_path;
    return described && subtitled ? g_strconcat(described, " and ", subtitled, NULL)
                                  : g_strdup(described ? described : subtitled);
}

static char *quoted(const char *text)
{
    g_autofree char *bytes = game_text_encode(text);
    return g_strconcat("\"", bytes, "\"", NULL);
}

/* A description with other words than the line's is someone's note, and stays as a comment. */
static void describe(Patch *patch, const Token *value, const Block *block, const char *old_text,
                     const char *text)
{
    g_autofree char *token = quoted(text);
    g_autofree char *line = g_strconcat("description\t", token, NULL);
    g_autofree char *description = value ? token_text(value) : NULL;
    if (value && *description && !has_same_words(description, old_text))
        patch_keep_as_comment(patch, value - 1, "description", value);
    if (value)
        patch_replace(patch, value, token);
    else
        patch_add_line(patch, block->closing, line);
}

static void revise_declaration(GArray *revisions, const Places *places, const char *old_text,
                               const char *text)
{
    const Declaration *declaration = places->declaration;
    g_autoptr(Patch) patch = patch_new(declaration->file);
    describe(patch, declaration->description, &declaration->block, old_text, text);
    g_autofree char *literal =
        declaration->text && !places->reference ? token_text(declaration->text) : NULL;
    g_autofree char *subtitle = transcript_subtitle(text);
    g_autofree char *token = quoted(subtitle);
    if (literal && has_same_words(literal, old_text))
        patch_replace(patch, declaration->text, token);
    revisions_add(revisions, places->described_path, patch);
}

static void revise_shader(GArray *revisions, const Places *places, const char *old_text,
                          const char *text)
{
    const Shader *shader = places->shader;
    g_autoptr(Patch) patch = patch_new(shader->file);
    describe(patch, shader->description, &shader->block, old_text, text);
    revisions_add(revisions, places->described_path, patch);
}

static void revise_subtitle(GArray *revisions, const Places *places, const char *text)
{
    const LanguageFile *file = places->subtitles;
    /* Where no description holds the text, the subtitle keeps its directions. */
    g_autofree char *subtitle = places->described_path ? transcript_subtitle(text) : g_strdup(text);
    g_autofree char *read_back = NULL;
    g_autofree char *token = language_file_quote(file, subtitle, &read_back);
    g_autoptr(Patch) patch = patch_new(file->source);
    patch_replace(patch, g_hash_table_lookup(file->values, places->reference), token);
    revisions_add(revisions, places->subtitles_path, patch);
}

/* What a subtitle cannot hold would be lost, and an empty one gives way to the stamp's old text. */
static bool check_subtitle(const Places *places, const char *text, GError **error)
{
    if (places->subtitles && !text[strspn(text, " \t\r\n")])
        return fail_for_usage(error, "this would empty the line's subtitle; type what is said");
    if (!places->described_path && transcript_has_cues(text))
        return fail_for_usage(error,
                              "this text is stored as a subtitle, where players would see a {cue}; "
                              "place it with \"Emotion from here\" instead");
    return true;
}

bool mod_text_store(const Desk *desk, const char *text, GError **error)
{
    g_auto(Places) places = {0};
    if (!find_places(desk, &places, error) || !check_subtitle(&places, text, error))
        return false;
    const char *old_text = desk->look.result->transcript;
    g_autoptr(GArray) revisions = revisions_new();
    if (places.declaration)
        revise_declaration(revisions, &places, old_text, text);
    if (places.shader)
        revise_shader(revisions, &places, old_text, text);
    if (places.subtitles)
        revise_subtitle(revisions, &places, text);
    if (!revisions_check(revisions, error))
        return false;
    G_GNUC_UNUSED g_autoptr(OutputLock) lock = revisions_lock(revisions);
    if (desk_has_changed(desk))
        return fail_for_usage(error, "the mod's files were being changed; try again");
    for (guint i = 0; i < revisions->len; i++) {
        const Revision *revision = &g_array_index(revisions, Revision, i);
        if (!revision_write(revision, revision->path, error))
            return false;
    }
    return true;
}
