#include "editor/correction.h"

#include "base/error.h"
#include "base/limits.h"
#include "files/file.h"
#include "files/output.h"
#include "files/path.h"
#include "input/file_name.h"
#include "input/sheet_edit.h"
#include "input/text_file.h"
#include "project/dictionary.h"
#include "quake/game_text.h"
#include "text/language.h"
#include "text/transcript.h"
#include "update/revision.h"
#include "update/wording.h"

#include <string.h>

enum { MAX_FILE_BYTES = 256 * 1024 * 1024 };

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

static bool refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
static bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(FAULT_DOMAIN, FAULT_OUTPUT, format, arguments));
    va_end(arguments);
    return false;
}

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
           refuse(error, "a dub's text is its subtitle, and no %s language file has one for it",
                  language);
}

/* Subtitles and labels hold times too, so NAME.txt is written beside them, and then wins. */
static char *transcript_path_of(const Line *line)
{
    if (path_has_suffix(line->transcript_path, ".txt"))
        return g_strdup(line->transcript_path);
    g_autofree char *folder = g_path_get_dirname(line->audio_path);
    g_autofree char *recording = g_path_get_basename(line->audio_path);
    g_autofree char *stem = file_name_stem(recording);
    return g_strconcat(folder, "/", stem, ".txt", NULL);
}

static char *find_sheet_place(const Line *line, GError **error)
{
    if (!path_has_suffix(line->sheet_path, ".xlsx"))
        return g_strdup_printf("row %zu of %s", line->sheet_row, line->sheet_path);
    refuse(error, "lipsmith does not write workbooks. Correct row %zu of %s in your spreadsheet",
           line->sheet_row, line->sheet_path);
    return NULL;
}

char *correction_find_place(const Desk *desk, GError **error)
{
    const Line *line = desk->look.result->line;
    if (line->has_timed_transcript && path_has_suffix(line->transcript_path, ".txt")) {
        refuse(error, "%s holds times too, which would be lost. Correct it there",
               line->transcript_path);
        return NULL;
    }
    if (line->transcript_path)
        return transcript_path_of(line);
    if (line->sheet_path)
        return find_sheet_place(line, error);
    g_auto(Places) places = {0};
    if (!desk->project->mod)
        refuse(error, "it was given with --text. Put it in NAME.txt beside the recording instead");
    if (!desk->project->mod || !find_places(desk, &places, error))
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

static bool write_bytes(const char *path, GBytes *bytes, GError **error)
{
    return bytes &&
           output_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

/* What a subtitle cannot hold would be lost, and an empty one gives way to the stamp's old text. */
static bool check_subtitle(const Places *places, const char *text, GError **error)
{
    if (places->subtitles && !text[strspn(text, " \t\r\n")])
        return refuse(error, "this would empty the line's subtitle; type what is said");
    if (!places->described_path && transcript_has_cues(text))
        return refuse(error, "this text is stored as a subtitle, where players would see a {cue}; "
                             "place it with \"Emotion from here\" instead");
    return true;
}

static bool store_in_mod(const Desk *desk, const char *text, GError **error)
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
        return refuse(error, "the mod's files were being changed; try again");
    for (guint i = 0; i < revisions->len; i++) {
        const Revision *revision = &g_array_index(revisions, Revision, i);
        if (!revision_write(revision, revision->path, error))
            return false;
    }
    return true;
}

/* A file that does not exist is empty. */
static GBytes *read_bytes(const char *path, GError **error)
{
    GBytes *bytes = file_exists(path) ? file_read(path, MAX_FILE_BYTES, error) : g_bytes_new("", 0);
    if (!bytes)
        g_prefix_error(error, "%s: ", path);
    return bytes;
}

/* In UTF-8, which needs no option to be read back. */
static bool store_in_transcript(const Line *line, const char *text, GError **error)
{
    g_autofree char *path = transcript_path_of(line);
    g_autofree char *contents = g_strconcat(text, "\n", NULL);
    return output_write(path, contents, strlen(contents), error);
}

bool correction_store_text(const Desk *desk, const char *text, GError **error)
{
    const Line *line = desk->look.result->line;
    g_autofree char *place = correction_find_place(desk, error);
    if (!place)
        return false;
    if (strlen(text) >= MAX_TRANSCRIPT_BYTES)
        return refuse(error, "a text may have up to %d KiB", MAX_TRANSCRIPT_BYTES / 1024);
    if (line->transcript_path)
        return store_in_transcript(line, text, error);
    if (!line->sheet_path)
        return store_in_mod(desk, text, error);
    G_GNUC_UNUSED g_autoptr(OutputLock) lock = output_lock_one(line->sheet_path);
    g_autoptr(GBytes) sheet = read_bytes(line->sheet_path, error);
    g_autoptr(GBytes) revised =
        sheet ? sheet_replace_text(sheet, line, text, desk->options.project->input.encoding, error)
              : NULL;
    return write_bytes(line->sheet_path, revised, error);
}

bool correction_store_pronunciation(const Desk *desk, const char *word, const char *phonemes,
                                    GError **error)
{
    const char *path = desk->options.dictionary;
    if (!path)
        return refuse(error, "there is no dictionary; start lipsmith with --dictionary FILE");
    G_GNUC_UNUSED g_autoptr(OutputLock) lock = output_lock_one(path);
    g_autoptr(GBytes) dictionary = read_bytes(path, error);
    g_autoptr(GBytes) revised =
        dictionary ? dictionary_with_entry(dictionary, desk->options.project->input.encoding, word,
                                           phonemes, error)
                   : NULL;
    return write_bytes(path, revised, error);
}
