#include "quake/declarations.h"

typedef enum { KEY_DESCRIPTION, KEY_TEXT, KEY_HMM, KEY_VISEMES, KEY_UNKNOWN } Key;

static Key key_of(const Token *token)
{
    static const char *const NAMES[] = {"description", "text", "hmm", "visemes"};
    Key key = KEY_DESCRIPTION;
    while (key < KEY_UNKNOWN && !token_is(token, NAMES[key]))
        key++;
    return key;
}

/* Returns the next key. */
static const Token *skip_unknown(GameFile *file, const Token *token, const Token *closing)
{
    if (token[-1].kind == TOKEN_STRING && token[-1].end == token->start)
        game_file_add_flaw(file, token->line, true,
                           "a quote inside a string ends it, as there are no escapes, and the "
                           "declaration is lost; use ' instead");
    else
        game_file_add_flaw(file, token->line, false,
                           "an unknown key, which Quake 4 skips and idTech4A++ rejects");
    while (token < closing && (token->kind != TOKEN_WORD || key_of(token) == KEY_UNKNOWN))
        token++;
    return token;
}

/* Whether a string put in this value's place would run into what follows it. */
static bool lacks_opening_quote(const Token *value, const Token *closing)
{
    const Token *next = value + 1;
    return *value->start != '"' && next < closing &&
           (next->start == value->end || *next->start == '\\');
}

/* Returns the token after the key's values. */
static const Token *read_key(GameFile *file, Declaration *declaration, const Token *token)
{
    Key key = key_of(token);
    if (key == KEY_UNKNOWN)
        return skip_unknown(file, token, declaration->block.closing);
    if (has_capitals(token->start, token->end))
        game_file_add_flaw(file, token->line, false,
                           "a key that is not in lower case, which Quake 4 reads and its ports "
                           "do not");
    const Token *last = token;
    for (int left = key == KEY_VISEMES ? 2 : 1; left > 0; left--) {
        last++;
        if (last == declaration->block.closing ||
            (last->kind == TOKEN_WORD && key_of(last) != KEY_UNKNOWN)) {
            game_file_add_flaw(file, token->line, true,
                               "a key lacks its value, so the game misreads the declaration");
            return last;
        }
    }
    if (lacks_opening_quote(last, declaration->block.closing))
        game_file_add_flaw(file, last->line, true,
                           "a value lacks its opening quote, so the game misreads the declaration");
    if (key == KEY_DESCRIPTION)
        declaration->description = last;
    else if (key == KEY_TEXT)
        declaration->text = last;
    else if (key == KEY_VISEMES)
        g_array_append_vals(declaration->tracks, &(Track){token, token + 1, last}, 1);
    return last + 1;
}

static void *read_declaration(GameFile *file, const Block *block, char *key)
{
    Declaration *declaration = g_new0(Declaration, 1);
    declaration->file = file;
    declaration->block = *block;
    declaration->key = key;
    declaration->tracks = g_array_new(FALSE, FALSE, sizeof(Track));
    for (const Token *token = block->opening + 1; token < block->closing;)
        token = read_key(file, declaration, token);
    return declaration;
}

static void free_declaration(void *pointer)
{
    Declaration *declaration = pointer;
    g_free(declaration->key);
    g_array_unref(declaration->tracks);
    g_free(declaration);
}

DeclarationFile *declarations_parse(const char *path, GBytes *bytes)
{
    static const BlockKind KIND = {"lipSync", true, read_declaration, free_declaration};
    return block_file_parse(path, bytes, &KIND);
}

const Track *declaration_track(const Declaration *declaration, const char *language)
{
    for (guint i = declaration ? declaration->tracks->len : 0; i-- > 0;) {
        const Track *track = &g_array_index(declaration->tracks, Track, i);
        if (token_is(track->language, language))
            return track;
    }
    return NULL;
}

char *declaration_reference(const Declaration *declaration)
{
    g_autofree char *text = declaration && declaration->text ? token_text(declaration->text) : NULL;
    return text && g_str_has_prefix(text, "#str_") ? g_steal_pointer(&text) : NULL;
}
