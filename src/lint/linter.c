#include "lint/linter.h"

#include "files/glob.h"

bool linter_wants_all(const Linter *linter)
{
    return !linter->only || linter->only->len == 0;
}

bool linter_wants(const Linter *linter, const Token *name)
{
    if (linter_wants_all(linter))
        return true;
    g_autofree char *text = token_text(name);
    for (guint i = 0; i < linter->only->len; i++)
        if (glob_matches(linter->only->pdata[i], text))
            return *linter->has_match = true;
    return false;
}

static bool is_own(const Linter *linter, const GameFile *file)
{
    return !linter->mod || mod_owns(linter->mod, file);
}

bool linter_is_new_block(const Linter *linter, const GameFile *file, const Block *block)
{
    return is_own(linter, file) && !inherited_has_block(linter->inherited, block);
}

bool linter_is_new_value(const Linter *linter, const Declaration *declaration, const Token *value)
{
    return value && is_own(linter, declaration->file) &&
           !inherited_has_value(linter->inherited, declaration, value);
}

const char *linter_proviso(const Linter *linter)
{
    return linter->inherited ? "" : " unless the base game has it";
}
