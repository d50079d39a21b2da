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
                     language, known ? known : "english");
}

static void lint_tracks(GArray *findings, const Declaration *declaration)
{
    const char *path = declaration->file->path;
    g_autoptr(GHashTable) later = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = declaration->tracks->len; i-- > 0;) {
        const Track *track = &g_array_index(declaration->tracks, Track, i);
        g_autofree char *language = token_text(track->language);
        lint_language(findings, path, track, language);
        if (!g_hash_table_add(later, g_ascii_strdown(language, -1)))
            findings_add(findings, path, track->keyword->line, SEVERITY_WARNING,
                         "the game plays a later string for %s, and not this one", language);
        else if (!track->data->unclosed)
            lint_string(findings, path, track);
    }
}

static char *content_of(const Block *block)
{
    GString *content = g_string_new(NULL);
    for (const Token *token = block->opening; token < block->closing; token++)
        g_string_append_c(g_string_append_len(content, token->start, token->end - token->start),
                          ' ');
    return g_string_free(content, FALSE);
}

static void lint_duplicate(GArray *findings, const GameFile *file, const Block *block,
                           const GameFile *first_file, const Block *first, Severity severity)
{
    g_autofree char *name = token_text(block->name);
    findings_add(findings, file->path, block->name->line, severity,
                 "%s is a duplicate name: the game plays the one at %s:%u and ignores this one",
                 name, first_file->path, first->name->line);
}

/* A copy plays as its author meant; a duplicate that differs never does. */
static Severity weigh_duplicate(const Block *block, const Block *first)
{
    g_autofree char *content = content_of(block);
    g_autofree char *first_content = content_of(first);
    return strcmp(content, first_content) == 0 ? SEVERITY_WARNING : SEVERITY_ERROR;
}

void lint_declarations(GArray *findings, const DeclarationFile *file, GHashTable *played)
{
    const GameFile *source = file->source;
    for (guint i = 0; i < file->all->len; i++) {
        const Declaration *declaration = file->all->pdata[i];
        const Declaration *first = g_hash_table_lookup(played, declaration->key);
        lint_name(findings, source, declaration->block.name);
        if (first != declaration)
            lint_duplicate(findings, source, &declaration->block, first->file, &first->block,
                           weigh_duplicate(&declaration->block, &first->block));
        lint_text(findings, source->path, declaration->description, false);
        lint_text(findings, source->path, declaration->text, true);
        lint_tracks(findings, declaration);
    }
}

void lint_shaders(GArray *findings, const ShaderFile *file, GHashTable *played)
{
    const GameFile *source = file->source;
    for (guint i = 0; i < file->all->len; i++) {
        const Shader *shader = file->all->pdata[i];
        const Shader *first = g_hash_table_lookup(played, shader->key);
        if (!shader->has_voice_sample)
            continue;
        lint_name(findings, source, shader->block.name);
        if (first != shader)
            lint_duplicate(findings, source, &shader->block, first->file, &first->block,
                           SEVERITY_WARNING);
        if (!is_one_name(shader->sample))
            findings_add(findings, source->path, shader->sample->line, SEVERITY_WARNING,
                         "the sample's path is not one token, so the game may not find it; put it "
                         "in quotes");
    }
}
