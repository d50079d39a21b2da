#include "quake/block.h"

#include "quake/name.h"

#include <string.h>

static bool is_type(const Token *token)
{
    static const char *const TYPES[] = {
        "lipSync",  "sound",  "table",        "material", "skin",   "entityDef",         "mapDef",
        "playback", "effect", "materialType", "pda",      "email",  "articulatedFigure", "video",
        "audio",    "model",  "playerModel",  "export",   "camera",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++)
        if (token_is(token, TYPES[i]))
            return true;
    return false;
}

/* Past `guide NAME TEMPLATE(ARGUMENTS)`, or NULL if `token` does not start one. */
static const Token *skip_guide(const Token *token)
{
    if (!token_is(token, "guide"))
        return NULL;
    for (token++; token->kind != TOKEN_END && !token_is_sign(token, '{'); token++) {
        if (token_is_sign(token, ')'))
            return token + 1;
    }
    return NULL;
}

/* The closing brace; or the token at which it proves to be missing. */
static const Token *find_closing(const Token *opening, bool may_nest)
{
    size_t depth = 1;
    const Token *token = opening + 1;
    for (; token->kind != TOKEN_END; token++) {
        depth += token_is_sign(token, '{');
        depth -= token_is_sign(token, '}');
        if (depth == 0 || (depth > 1 && !may_nest))
            break;
    }
    return token;
}

/* The line of a brace in a string or comment that has no partner, or 0. */
static uint32_t find_stray_brace(const Block *block)
{
    uint32_t line = block->opening->line;
    uint32_t open_line = 0;
    size_t depth = 0;
    for (const char *next = block->opening->end;
         next += strcspn(next, "{}\n"), next < block->closing->start; next++) {
        if (*next == '\n')
            line++;
        else if (*next == '{' && depth++ == 0)
            open_line = line;
        else if (*next == '}' && depth-- == 0)
            return line;
    }
    return depth ? open_line : 0;
}

/* Sets the block's closing token, and returns the first token after the block. */
static const Token *read_body(GameFile *file, Block *block, bool may_nest)
{
    const Token *closing = block->closing = find_closing(block->opening, may_nest);
    if (token_is_sign(closing, '}')) {
        uint32_t line = find_stray_brace(block);
        if (line)
            game_file_add_flaw(file, line, true,
                               "a brace in a string or comment has no partner; the game counts it, "
                               "and this declaration swallows its neighbours");
        return closing + 1;
    }
    if (!game_file_is_cut_at(file, closing->start))
        game_file_add_flaw(
            file, block->opening->line, true,
            "this brace is never closed, so the declaration swallows its neighbours");
    if (closing->kind != TOKEN_END && closing - block->opening > 1)
        block->closing -= closing - block->opening > 2 && is_type(closing - 2) ? 2 : 1;
    return block->closing;
}

static GArray *find_blocks(GameFile *file, const char *type, bool strict)
{
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    if (game_file_has_utf8_mark(file))
        game_file_add_flaw(file, 1, true,
                           "a byte-order mark stops the game from loading this file; save it as "
                           "ANSI (Windows-1252)");
    for (const Token *first = game_file_tokens(file); first->kind != TOKEN_END;) {
        const Token *opening = skip_guide(first);
        if (opening) {
            first = opening;
            continue;
        }
        for (opening = first; opening->kind != TOKEN_END && !token_is_sign(opening, '{');)
            opening++;
        ptrdiff_t head_length = opening - first;
        bool is_typed = head_length >= 2 && is_type(opening - 2);
        bool is_named = head_length >= 1 && opening[-1].kind != TOKEN_SIGN &&
                        (is_typed || !is_type(opening - 1));
        if (opening->kind == TOKEN_END || !is_named || head_length != 1 + is_typed)
            game_file_add_flaw(file, first->line, strict,
                               "expected a type, a name and an opening brace; the game misreads "
                               "this and may lose the next declaration");
        if (opening->kind == TOKEN_END)
            break;
        bool is_wanted = !is_typed || token_is(opening - 2, type);
        Block block = {.name = is_named ? opening - 1 : NULL, .opening = opening};
        first = read_body(file, &block, !is_wanted);
        if (is_wanted && is_named)
            g_array_append_val(blocks, block);
    }
    return blocks;
}

BlockFile *block_file_parse(const char *path, GBytes *bytes, const BlockKind *kind)
{
    BlockFile *file = g_new(BlockFile, 1);
    file->source = game_file_new(path, bytes, false);
    file->all = g_ptr_array_new_with_free_func(kind->free);
    file->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) blocks = find_blocks(file->source, kind->type, kind->is_strict);
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = &g_array_index(blocks, Block, i);
        g_autofree char *name = token_text(block->name);
        char *key = name_key(name);
        void *item = kind->read(file->source, block, key);
        g_ptr_array_add(file->all, item);
        if (!g_hash_table_contains(file->by_key, key))
            g_hash_table_insert(file->by_key, key, item);
    }
    return file;
}

void block_file_free(BlockFile *file)
{
    if (!file)
        return;
    g_hash_table_unref(file->by_key);
    g_ptr_array_unref(file->all);
    game_file_free(file->source);
    g_free(file);
}

static void add_if_absent(void *key, void *value, void *table)
{
    if (!g_hash_table_contains(table, key))
        g_hash_table_insert(table, key, value);
}

void block_file_add_to_played(const BlockFile *file, GHashTable *played)
{
    g_hash_table_foreach(file->by_key, add_if_absent, played);
}
