#include "support/tool.h"

#include "support/test.h"

#include <glib.h>

char *tool_output(const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const char *const *argument = arguments; *argument; argument++)
        g_strv_builder_add(builder, *argument);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autoptr(GError) error = NULL;
    char *output = NULL;
    g_autofree char *complaints = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaints,
                      &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        fail_msg("%s: %s\n%s", arguments[0], error->message, complaints ? complaints : "");
    return output;
}
