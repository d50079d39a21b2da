#include "batch/guard.h"

#include "base/error.h"
#include "files/path.h"

#include <glib/gstdio.h>
#include <string.h>

enum { SIGNATURE_LENGTH = 14, HEAD_BYTES = 64 };

struct Guard {
    GPtrArray *inputs;
    GHashTable *identities; /* of the inputs; NULL until an output proves to exist */
};

Guard *guard_new(const Project *project, const char *const *other_inputs)
{
    Guard *guard = g_new0(Guard, 1);
    guard->inputs = g_ptr_array_new();
    project_list_inputs(project, guard->inputs);
    for (; *other_inputs; other_inputs++)
        g_ptr_array_add(guard->inputs, (void *)(uintptr_t)*other_inputs);
    return guard;
}

void guard_free(Guard *guard)
{
    if (!guard)
        return;
    g_ptr_array_unref(guard->inputs);
    if (guard->identities)
        g_hash_table_unref(guard->identities);
    g_free(guard);
}

static char *identity_of(const GStatBuf *status)
{
    return g_strdup_printf("%ju:%ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
}

static bool is_input(Guard *guard, const GStatBuf *status)
{
    if (!guard->identities) {
        guard->identities = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        GStatBuf input;
        for (guint i = 0; i < guard->inputs->len; i++)
            if (g_stat(guard->inputs->pdata[i], &input) == 0)
                g_hash_table_add(guard->identities, identity_of(&input));
    }
    g_autofree char *identity = identity_of(status);
    return g_hash_table_contains(guard->identities, identity);
}

/* What all files of a format begin with: the first key, cell or line, without its spacing. */
static char *signature_of(const char *contents)
{
    GString *signature = g_string_new(NULL);
    for (; *contents && signature->len < SIGNATURE_LENGTH; contents++) {
        if (signature->len > 1 && strchr(":\t\r\n", *contents))
            break;
        if (!g_ascii_isspace(*contents))
            g_string_append_c(signature, *contents);
    }
    return g_string_free(signature, FALSE);
}

static bool begins_alike(const char *path, const char *contents)
{
    char head[HEAD_BYTES + 1] = "";
    FILE *file = g_fopen(path, "rb");
    if (!file)
        return false;
    head[fread(head, 1, HEAD_BYTES, file)] = '\0';
    (void)fclose(file);
    g_autofree char *old = signature_of(head);
    g_autofree char *new = signature_of(contents);
    return strcmp(old, new) == 0;
}

static const char *find_objection(Guard *guard, const char *path, const char *extension,
                                  const char *contents)
{
    if (path_is_game_file(path))
        return "that is the name of one of the game's files";
    GStatBuf status;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    if (is_input(guard, &status))
        return "it is an input";
    g_autofree char *suffix = extension ? g_strconcat(".", extension, NULL) : NULL;
    if (status.st_size == 0 || (suffix && path_has_suffix(path, suffix)) ||
        begins_alike(path, contents))
        return NULL;
    return "it holds something else";
}

bool guard_allows(Guard *guard, const char *path, const char *extension, const char *contents,
                  GError **error)
{
    const char *objection = path ? find_objection(guard, path, extension, contents) : NULL;
    if (objection)
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "%s: not written, as %s; choose another path", path, objection);
    return !objection;
}
