#include "lint/file_rules.h"

#include "quake/visemes.h"
#include "text/language.h"

#include <string.h>

enum { MAX_FAULTS_PER_STRING = 5 };

static bool is_one_name(const Token *token)
{
    if (token->kind == TOKEN_STRING)
        return token->end - token->start > 2;
    for (const char *next = token->start; next < token->end; next++)
        if (!is_name_byte(*next) && !strchr("/\\:.", *next))
            return false;
    return !g_ascii_isdigit(*token->start);
}

static void lint_name(GArray *findings, const GameFile *file, const Token *token)
{
    g_autofree char *name = token_text(token);
    if (!is_one_name(token))
        findings_add(findings, file->path, token->line, SEVERITY_ERROR,
                     "the name \"%s\" is not one token, so the game misreads the file; put it in "
                     "quotes, or use letters, digits and _ with no digit first",
                     name);
    else if (token->kind == TOKEN_WORD &&
             (token_is(token, "guide") || token_is(token, "inlineGuide")))
        findings_add(findings, file->path, token->line, SEVERITY_ERROR,
                     "the name %s is reserved, so the game misreads the file", name);
    else if (strchr(name, '.'))
        findings_add(findings, file->path, token->line, SEVERITY_WARNING,
                     "the game cuts the name %s at its last dot", name);
}

static void lint_string(GArray *findings, const char *path, const Track *track)
{
    g_autofree char *visemes = token_value(track->data);
    uint32_t line = track->data->line;
    if (strchr(visemes, '%')) {
        findings_add(findings, path, line, SEVERITY_ERROR,
                     "a %% in a viseme string makes the game drop that language");
        return;
    }
    size_t fault_count = 0;
    for (const char *next = visemes; *next && fault_count < MAX_FAULTS_PER_STRING;) {
        VisemeToken token = visemes_next(&next);
        g_autofree char *fault = token.fault ? viseme_describe_fault(&token) : NULL;
        if (fault)
            findings_add(findings, path, line, SEVERITY_ERROR, "%s", fault);
        else if (token.kind == VISEME_CUE && has_capitals(token.start, token.end))
            findings_add(findings, path, line, SEVERITY_WARNING,
                         "a cue is not in lower case, so the game may not find its animation");
        fault_count += fault != NULL;
    }
    if (fault_count == 0 && visemes_length_cs(visemes) == 0)
        findings_add(findings, path, line, SEVERITY_WARNING,
                     "a viseme string is empty, so the face does not move");
}

static void lint_text(GArray *findings, const char *path, const Token *token, bool is_shown)
{
    g_autofree char *bytes = token ? token_value(token) : NULL;
    if (bytes && !g_str_is_ascii(bytes) && g_utf8_validate(bytes, -1, NULL))
        findings_add(findings, path, token->line, SEVERITY_WARNING,
                     "text is in UTF-8, which Quake 4 garbles; save the file as Windows-1252");
    if (bytes && is_shown && strchr(bytes, '\\'))
        findings_add(findings, path, token->line, SEVERITY_WARNING,
                     "strings have no escapes, and the game turns \\ into /");
}

static void lint_language(GArray *findings, const char *path, const Track *track,
                          const char *language)
{
    const char *known = language_resolve(language, NULL);
    if (!known || g_ascii_strcasecmp(known, language) != 0)
        findings_add(findings, path, track->language->line, SEVERITY_WARNING,
                     "the game knows no language as \"%s\", so it may never play this string; use "
                     "a name such as %s",
                     language, known ? known : ENGLISH);
}

static void lint_tracks(const Linter *linter, const Declaration *declaration)
{
    GArray *findings = linter->findings;
    const char *path = declaration->file->path;
    g_autoptr(GHashTable) later = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = declaration->tracks->len; i-- > 0;) {
        const Track *track = &g_array_index(declaration->tracks, Track, i);
        g_autofree char *language = token_text(track->language);
        const bool is_played = g_hash_table_add(later, g_ascii_strdown(language, -1));
        if (!linter_is_new_value(linter, declaration, track->data))
            continue;
        lint_language(findings, path, track, language);
        if (!is_played)
            findings_add(findings, path, track->keyword->line, SEVERITY_WARNING,
                         "the game plays a later string for %s, and not this one", language);
        else if (!track->data->unclosed)
            lint_string(findings, path, track);
    }
}

static void lint_duplicate(GArray *findings, const GameFile *file, const Block *block,
                           const GameFile *first_file, const Block *first, bool is_grave)
{
    /* A copy plays as its author meant; a duplicate that differs never does. */
    const bool is_error = is_grave && block_digest(block) != block_digest(first);
    g_autofree char *name = token_text(block->name);
    findings_add(findings, file->path, block->name->line,
                 is_error ? SEVERITY_ERROR : SEVERITY_WARNING,
                 "%s is a duplicate name: the game plays the one at %s:%u and ignores this one",
                 name, first_file->path, first->name->line);
}

/* By the text of its line, which stays the same when lines are added above. */
static char *describe_flaw(const Flaw *flaw, const GPtrArray *line_starts)
{
    const char *start = line_starts->pdata[CLAMP(flaw->line, 1, line_starts->len) - 1];
    return g_strdup_printf("%s\n%.*s", flaw->message, (int)strcspn(start, "\r\n"), start);
}

static GPtrArray *find_line_starts(const GameFile *file)
{
    GPtrArray *starts = g_ptr_array_new();
    for (const char *start = file->start;; start++) {
        g_ptr_array_add(starts, (void *)(uintptr_t)start);
        if (!(start = strchr(start, '\n')))
            break;
    }
    return starts;
}

void lint_flaws(const Linter *linter, const GameFile *file, const GameFile *original)
{
    g_autoptr(GHashTable) inherited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) old_starts = original ? find_line_starts(original) : NULL;
    g_autoptr(GPtrArray) starts = original ? find_line_starts(file) : NULL;
    for (guint i = 0; original && i < original->flaws->len; i++)
        g_hash_table_add(inherited,
                         describe_flaw(&g_array_index(original->flaws, Flaw, i), old_starts));
    for (guint i = 0; i < file->flaws->len; i++) {
        const Flaw *flaw = &g_array_index(file->flaws, Flaw, i);
        g_autofree char *description = original ? describe_flaw(flaw, starts) : NULL;
        if ((flaw->is_fatal || linter_wants_all(linter)) &&
            !(original && g_hash_table_contains(inherited, description)))
            findings_add_text(linter->findings, file->path, flaw->line,
                              flaw->is_fatal ? SEVERITY_ERROR : SEVERITY_WARNING, flaw->message);
    }
}

static void lint_block_flaws(const Linter *linter, const BlockFile *file)
{
    const BlockFile *original = inherited_original(linter->inherited, file->source);
    lint_flaws(linter, file->source, original ? original->source : NULL);
}

static bool concerns(const Linter *linter, const GameFile *file, const Block *block)
{
    return linter_wants(linter, block->name) && linter_is_new_block(linter, file, block);
}

void lint_declarations(const Linter *linter, const DeclarationFile *file, GHashTable *played)
{
    GArray *findings = linter->findings;
    const GameFile *source = file->source;
    lint_block_flaws(linter, file);
    for (guint i = 0; i < file->all->len; i++) {
        const Declaration *declaration = file->all->pdata[i];
        const Declaration *first = g_hash_table_lookup(played, declaration->key);
        if (!concerns(linter, source, &declaration->block))
            continue;
        if (!inherited_has_name(linter->inherited, &declaration->block))
            lint_name(findings, source, declaration->block.name);
        if (first != declaration)
            lint_duplicate(findings, source, &declaration->block, first->file, &first->block, true);
        if (linter_is_new_value(linter, declaration, declaration->description))
            lint_text(findings, source->path, declaration->description, false);
        if (linter_is_new_value(linter, declaration, declaration->text))
            lint_text(findings, source->path, declaration->text, true);
        lint_tracks(linter, declaration);
    }
}

static void lint_sample(GArray *findings, const Shader *shader)
{
    g_autofree char *path = token_text(shader->sample);
    g_autofree char *key = sample_key(path);
    if (shader->has_voice_sample && !is_one_name(shader->sample))
        findings_add(findings, shader->file->path, shader->sample->line, SEVERITY_WARNING,
                     "the sample's path is not one token, so the game may not find it; put it in "
                     "quotes");
    else if (g_str_has_prefix(key, "sound/vo") && !strchr("/_", key[strlen("sound/vo")]))
        findings_add(findings, shader->file->path, shader->sample->line, SEVERITY_WARNING,
                     "the game is reported to look in sound/vo_LANGUAGE/ for any sample that "
                     "starts with sound/vo; rename its folder");
}

void lint_shaders(const Linter *linter, const ShaderFile *file, GHashTable *played)
{
    const GameFile *source = file->source;
    lint_block_flaws(linter, file);
    for (guint i = 0; i < file->all->len; i++) {
        const Shader *shader = file->all->pdata[i];
        const Shader *first = g_hash_table_lookup(played, shader->key);
        if (!shader->sample || !concerns(linter, source, &shader->block))
            continue;
        lint_sample(linter->findings, shader);
        if (!shader->has_voice_sample)
            continue;
        if (!inherited_has_name(linter->inherited, &shader->block))
            lint_name(linter->findings, source, shader->block.name);
        if (first != shader)
            lint_duplicate(linter->findings, source, &shader->block, first->file, &first->block,
                           linter->mod && !mod_owns(linter->mod, first->file));
    }
}
