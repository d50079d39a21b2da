#include "lint/inherited.h"

#include "mod/kinds.h"

#include <xxhash.h>

struct Inherited {
    GHashTable *digests;
    GHashTable *block_originals; /* by the path of the mod's file */
    GHashTable *language_originals;
};

static uint64_t token_digest(const Token *token, uint64_t seed)
{
    return XXH3_64bits_withSeed(token->start, (size_t)(token->end - token->start), seed);
}

uint64_t block_digest(const Block *block)
{
    uint64_t digest = 0;
    for (const Token *token = block->opening; token < block->closing; token++)
        digest = token_digest(token, digest);
    return digest;
}

static uint64_t digest_with_name(const Block *block)
{
    return token_digest(block->name, block_digest(block));
}

/* The token before a value is its key, or its language. */
static uint64_t value_digest(const Block *block, const Token *value)
{
    return token_digest(value, token_digest(value - 1, token_digest(block->name, 0)));
}

static void add(Inherited *inherited, uint64_t digest)
{
    g_hash_table_add(inherited->digests, g_memdup2(&digest, sizeof digest));
}

static bool has(const Inherited *inherited, uint64_t digest)
{
    return g_hash_table_contains(inherited->digests, &digest);
}

static void add_block(Inherited *inherited, const Block *block)
{
    add(inherited, digest_with_name(block));
    add(inherited, token_digest(block->name, 0));
}

static void add_shader(void *shader, void *inherited)
{
    add_block(inherited, &((const Shader *)shader)->block);
}

static void add_declaration(void *declaration, void *inherited)
{
    const Block *block = &((const Declaration *)declaration)->block;
    add_block(inherited, block);
    for (const Token *token = block->opening + 1; token < block->closing; token++)
        add(inherited, value_digest(block, token));
}

static void add_base_files(Inherited *inherited, const Mod *mod, const GPtrArray *files,
                           GFunc add_item)
{
    for (guint i = 0; i < files->len; i++) {
        const BlockFile *file = files->pdata[i];
        if (!mod_owns(mod, file->source))
            g_ptr_array_foreach(file->all, add_item, inherited);
    }
}

const FoundFile *found_original(const FoundFile *file)
{
    while (file && file->is_own)
        file = file->replaced;
    return file;
}

static bool read_original(Inherited *inherited, const FoundFile *own, GError **error)
{
    const FoundFile *original = found_original(own);
    g_autoptr(GBytes) bytes = original ? game_file_load(original->path, error) : NULL;
    if (!bytes)
        return !original;
    if (is_language_file(own->name)) {
        g_hash_table_insert(inherited->language_originals, own->path,
                            language_file_parse(original->path, bytes));
        return true;
    }
    const bool has_shaders = is_shader_file(own->name);
    BlockFile *file = (has_shaders ? shaders_parse : declarations_parse)(original->path, bytes);
    g_ptr_array_foreach(file->all, has_shaders ? add_shader : add_declaration, inherited);
    g_hash_table_insert(inherited->block_originals, own->path, file);
    return true;
}

Inherited *inherited_read(const Mod *mod, GError **error)
{
    g_autoptr(Inherited) inherited = g_new(Inherited, 1);
    *inherited = (Inherited){
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)block_file_free),
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)language_file_free),
    };
    add_base_files(inherited, mod, mod->shader_files, add_shader);
    add_base_files(inherited, mod, mod->declaration_files, add_declaration);
    for (guint i = 0; i < mod->sources->len; i++)
        if (!read_original(inherited, mod_found(mod, mod->sources->pdata[i]), error))
            return NULL;
    return g_steal_pointer(&inherited);
}

void inherited_free(Inherited *inherited)
{
    if (!inherited)
        return;
    g_hash_table_unref(inherited->digests);
    g_hash_table_unref(inherited->block_originals);
    g_hash_table_unref(inherited->language_originals);
    g_free(inherited);
}

bool inherited_has_block(const Inherited *inherited, const Block *block)
{
    return inherited && has(inherited, digest_with_name(block));
}

bool inherited_has_name(const Inherited *inherited, const Block *block)
{
    return inherited && has(inherited, token_digest(block->name, 0));
}

bool inherited_has_value(const Inherited *inherited, const Declaration *declaration,
                         const Token *value)
{
    return inherited && has(inherited, value_digest(&declaration->block, value));
}

const void *inherited_original(const Inherited *inherited, const GameFile *file)
{
    if (!inherited)
        return NULL;
    const void *blocks = g_hash_table_lookup(inherited->block_originals, file->path);
    return blocks ? blocks : g_hash_table_lookup(inherited->language_originals, file->path);
}
