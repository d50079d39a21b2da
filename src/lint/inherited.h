/* What the base game has already. A mod must copy a whole file to change one line of it, and the
 * faults that come along are not the modder's. */
#pragma once

#include "mod/mod.h"

typedef struct Inherited Inherited;

Inherited *inherited_read(const Mod *mod, GError **error);
void inherited_free(Inherited *inherited);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inherited, inherited_free)

/* Spacing and comments play no part. In all of these `inherited` may be NULL, and has nothing. */
bool inherited_has_block(const Inherited *inherited, const Block *block);
bool inherited_has_name(const Inherited *inherited, const Block *block);

/* `value` is a description, a text or a viseme string. */
bool inherited_has_value(const Inherited *inherited, const Declaration *declaration,
                         const Token *value);

/* The base game's BlockFile or LanguageFile that one of the mod's files replaces, or NULL. */
const void *inherited_original(const Inherited *inherited, const GameFile *file);

/* The base game's file at the same path, or NULL. */
const FoundFile *found_original(const FoundFile *file);

/* The same for two blocks that differ in spacing and comments only. */
uint64_t block_digest(const Block *block);
