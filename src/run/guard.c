#include "run/guard.h"

#include "base/error.h"
#include "files/byte_reader.h"
#include "files/file.h"
#include "files/path.h"

enum { HEAD_BYTES = 4096 };

struct Guard {
    GPtrArray *inputs;
    GHashTable *identities; /* of the inputs; NULL until an output proves to exist */
    bool forces;
};

Guard *guard_new(const Project *project, const char *const *other_inputs, size_t count, bool forces)
{
    Guard *guard = g_new0(Guard, 1);
    guard->inputs = g_ptr_array_new();
    guard->forces = forces;
    project_list_inputs(project, guard->inputs);
    for (size_t i = 0; i < count; i++)
        if (other_inputs[i])
            g_ptr_array_add(guard->inputs, (void *)(uintptr_t)other_inputs[i]);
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

static bool is_input(Guard *guard, const char *path)
{
    g_autofree char *identity = file_is_regular(path) ? file_identity(path) : NULL;
    if (identity && !guard->identities) {
        guard->identities = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (guint i = 0; i < guard->inputs->len; i++) {
            char *input = file_identity(guard->inputs->pdata[i]);
            if (input)
                g_hash_table_add(guard->identities, input);
        }
    }
    return identity && g_hash_table_contains(guard->identities, identity);
}

bool guard_check_path(Guard *guard, const char *path, GError **error)
{
    const char *objection = path_is_game_file(path) ? "that is the name of one of the game's files"
                            : is_input(guard, path) ? "it is an input"
                                                    : NULL;
    if (objection)
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "%s: not written, as %s; choose another path", path, objection);
    return !objection;
}

bool guard_check_kind(const Guard *guard, const char *path, bool is_own_kind, GError **error)
{
    if (!is_own_kind && !guard->forces)
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "%s: not written, as it holds something else; choose another path, or use "
                    "--force",
                    path);
    return is_own_kind || guard->forces;
}

bool guard_allows(Guard *guard, const char *path, Recogniser *recognises, GError **error)
{
    if (!path)
        return true;
    if (!guard_check_path(guard, path, error))
        return false;
    FileStatus status = file_status(path);
    if (status.kind != NODE_FILE || status.size == 0)
        return true;
    char head[HEAD_BYTES + 1] = "";
    g_auto(ByteReader) reader = {0};
    if (byte_reader_open(&reader, path, NULL, NULL))
        byte_reader_read(&reader, 0, head, HEAD_BYTES);
    return guard_check_kind(guard, path, recognises(head), error);
}
