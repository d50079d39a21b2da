#include "support/shell.h"

#include "support/test.h"

#include <string.h>
#include <sys/wait.h>

static char **make_environment(void)
{
    g_autofree char *root = g_get_current_dir();
    g_autofree char *program = g_canonicalize_filename(PROGRAM, NULL);
    g_autofree char *folder = g_path_get_dirname(program);
    const char *others = g_getenv("TESTED_PROGRAMS"); /* set by tests/windows/run */
    g_autofree char *path = g_strconcat(others ? others : folder, ":", g_getenv("PATH"), NULL);
    g_autofree char *voices = g_build_filename(root, "samples", "voices", NULL);
    char **environment = g_environ_setenv(g_get_environ(), "PATH", path, TRUE);
    environment = g_environ_setenv(environment, "ROOT", root, TRUE);
    return g_environ_setenv(environment, "VOICES", voices, TRUE);
}

const char *shell_run(void **state, int status, const char *command)
{
    static char *said;
    g_autofree char *script = g_strdup(command);
    char *arguments[] = {"bash", "-c", script, NULL};
    g_auto(GStrv) environment = make_environment();
    g_autofree char *output = NULL;
    g_autofree char *messages = NULL;
    int ending = 0;
    assert_true(g_spawn_sync(scratch_path(state, "."), arguments, environment, G_SPAWN_SEARCH_PATH,
                             NULL, NULL, &output, &messages, &ending, NULL));
    g_free(said);
    said = g_strconcat(output, messages, NULL);
    if (!WIFEXITED(ending) || WEXITSTATUS(ending) != status)
        fail_msg("%s\nended with %d, not %d, and said:\n%s", command,
                 WIFEXITED(ending) ? WEXITSTATUS(ending) : -WTERMSIG(ending), status, said);
    return said;
}

void shell_needs_linux(void)
{
    if (g_getenv("TESTED_PROGRAMS"))
        skip();
}

const char *shell_read(void **state, const char *name)
{
    static char *contents;
    g_free(contents);
    assert_true(g_file_get_contents(scratch_path(state, name), &contents, NULL, NULL));
    return contents;
}

void check_has(const char *text, const char *pattern, bool wanted, const char *file, int line)
{
    g_auto(GStrv) pieces = g_strsplit(pattern, "*", -1);
    const char *next = text;
    for (char **piece = pieces; next && *piece; piece++) {
        next = strstr(next, *piece);
        next = next ? next + strlen(*piece) : NULL;
    }
    if ((next != NULL) != wanted)
        fail_msg("%s:%d: %s \"%s\" in:\n%s", file, line, wanted ? "no" : "unwanted", pattern, text);
}
