#include "support/game_files.h"

#include "lint/lint.h"
#include "quake/game_text.h"
#include "quake/language_file.h"
#include "quake/shaders.h"
#include "quake/track.h"
#include "quake/visemes.h"
#include "update/sound_shaders.h"
#include "update/subtitles.h"
#include "update/wording.h"

#include <string.h>

#define AWKWARD "} \"Ça\" \\ {va"

GBytes *file_bytes(const void *data, size_t size)
{
    return g_string_free_to_bytes(g_string_new_len(size ? data : "", (gssize)size));
}

GBytes *patch_apply(Patch *patch, const GameFile *file)
{
    g_autoptr(GPtrArray) pieces = patch_pieces(patch);
    if (!pieces)
        return g_bytes_ref(file->bytes);
    GString *whole = g_string_new(NULL);
    for (guint i = 0; i < pieces->len; i++)
        g_string_append_len(whole, g_bytes_get_data(pieces->pdata[i], NULL),
                            (gssize)g_bytes_get_size(pieces->pdata[i]));
    return g_string_free_to_bytes(whole);
}

char *lint_text(const char *path, const void *data, size_t size)
{
    g_autoptr(GBytes) bytes = file_bytes(data, size);
    g_autoptr(GArray) findings = findings_new();
    lint_bytes(findings, path, bytes);
    findings_sort(findings);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = &g_array_index(findings, Finding, i);
        g_string_append_printf(text, "%u: %s: %s\n", finding->line,
                               finding->severity == SEVERITY_ERROR ? "error" : "warning",
                               finding->message);
    }
    return g_string_free(text, FALSE);
}

static DeclarationFile *parse_patched(Patch *patch, const DeclarationFile *file)
{
    g_autoptr(GBytes) bytes = patch_apply(patch, file->source);
    return declarations_parse("a.lipsync", bytes);
}

/* Puts the strings of `source`, or with none a short one, into `file`, which has as many tokens. */
static DeclarationFile *swap_strings(const DeclarationFile *file, const DeclarationFile *source)
{
    g_autoptr(Patch) patch = patch_new(file->source);
    const Token *tokens = game_file_tokens(file->source);
    for (guint i = 0; i < file->source->tokens->len; i++) {
        const Token *token = source ? &game_file_tokens(source->source)[i] : &tokens[i];
        g_autofree char *bytes = token_bytes(token);
        game_text_balance_braces(bytes);
        if (*bytes == '"' && !strchr(bytes, '\n') && g_str_has_prefix(token->start, bytes))
            patch_replace(patch, &tokens[i], source ? bytes : "\"x\"");
    }
    return parse_patched(patch, file);
}

static bool writes_back_the_same(const DeclarationFile *original)
{
    g_autoptr(DeclarationFile) emptied = swap_strings(original, NULL);
    if (emptied->source->tokens->len != original->source->tokens->len)
        return false;
    g_autoptr(DeclarationFile) restored = swap_strings(emptied, original);
    return g_bytes_equal(restored->source->bytes, original->source->bytes);
}

static const char *check_update(const DeclarationFile *file)
{
    TrackChange change = {
        "english", "x1a ", {.inputs = 1, .string = digest_of("x1a ")}, true, AWKWARD};
    g_autoptr(Patch) patch = patch_new(file->source);
    for (guint i = 0; i < file->all->len; i++) {
        wording_write(patch, file->all->pdata[i],
                      &(Wording){"english", AWKWARD, AWKWARD, i % 2 ? "#str_1" : NULL, true});
        track_write(patch, file->all->pdata[i], &change);
    }
    patch_open_block(patch, "lipSync added");
    track_write(patch, NULL, &change);
    patch_close_block(patch);
    g_autoptr(DeclarationFile) updated = parse_patched(patch, file);
    if (!game_file_check(updated->source, NULL) || updated->all->len != file->all->len + 1)
        return "an updated file is accepted, with all its declarations";
    for (guint i = 0; i < updated->all->len; i++) {
        const Declaration *declaration = updated->all->pdata[i];
        TrackStamp stamp = track_stamp(declaration, "english");
        g_autofree char *transcript = track_transcript(declaration, "english");
        if (stamp.inputs != 1 || g_strcmp0(transcript, AWKWARD) != 0 ||
            stamp.string != digest_of_token(declaration_track(declaration, "english")->data))
            return "a string that was just written has its stamp";
    }
    return NULL;
}

const char *check_declarations(const void *data, size_t size)
{
    g_free(lint_text("a.lipsync", data, size));
    g_autoptr(GBytes) bytes = file_bytes(data, size);
    g_autoptr(DeclarationFile) file = declarations_parse("a.lipsync", bytes);
    timeline_free(visemes_read(file->source->start));
    g_free(visemes_mend_encoding(file->source->start));
    if (!game_file_check(file->source, NULL))
        return NULL;
    return writes_back_the_same(file) ? check_update(file) : "writing back gives the same bytes";
}

const char *check_shaders(const void *data, size_t size)
{
    g_free(lint_text("a.sndshd", data, size));
    g_autoptr(GBytes) bytes = file_bytes(data, size);
    g_autoptr(ShaderFile) file = shaders_parse("a.sndshd", bytes);
    if (!game_file_check(file->source, NULL))
        return NULL;
    g_autoptr(Patch) patch = patch_new(file->source);
    for (guint i = 0; i < file->all->len; i++)
        shader_write(patch, file->all->pdata[i], "", AWKWARD, "sound/vo/a b");
    shader_write(patch, NULL, "1-added", AWKWARD, "sound/vo/a b");
    g_autoptr(GBytes) result = patch_apply(patch, file->source);
    g_autoptr(ShaderFile) updated = shaders_parse("a.sndshd", result);
    const Shader *added = g_hash_table_lookup(updated->by_key, "1-added");
    bool is_whole =
        game_file_check(updated->source, NULL) && updated->all->len == file->all->len + 1;
    return is_whole && added ? NULL : "an updated file is accepted, with all its shaders";
}

const char *check_language_file(const void *data, size_t size)
{
    static const char *const REFERENCES[] = {"#str_1", "#str_2"};
    g_free(lint_text("french_a.lang", data, size));
    g_autoptr(GBytes) bytes = file_bytes(data, size);
    g_autoptr(LanguageFile) file = language_file_parse("french_a.lang", bytes);
    if (!game_file_check(file->source, NULL) || !file->closing)
        return NULL;
    g_autoptr(Patch) patch = patch_new(file->source);
    for (size_t i = 0; i < G_N_ELEMENTS(REFERENCES); i++)
        subtitle_write(patch, file, REFERENCES[i], "vo_a", AWKWARD);
    g_autoptr(GBytes) result = patch_apply(patch, file->source);
    g_autoptr(LanguageFile) updated = language_file_parse("french_a.lang", result);
    if (!game_file_check(updated->source, NULL))
        return "an updated file is accepted";
    for (size_t i = 0; i < G_N_ELEMENTS(REFERENCES); i++) {
        g_autofree char *text = language_file_text(updated, REFERENCES[i]);
        if (!has_same_words(text, AWKWARD))
            return "a subtitle reads back as it was written";
    }
    return NULL;
}
