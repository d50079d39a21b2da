#include "base/error.h"
#include "cli/commands.h"
#include "editor/desk.h"
#include "editor/requests.h"
#include "files/output.h"

#include <string.h>

/* Above every port that browsers refuse, and below those that systems hand out. */
enum { FIRST_PORT = 20000, PORT_RANGE = 10000, PORTS_TRIED = 50 };

/* A browser keeps unsaved edits by port, so each input gets the same one every time. */
static Server *start_server(const Options *options, Desk *desk, GError **error)
{
    if (options->has_port)
        return server_start(options->port, 1, requests_answer, desk, error);
    g_autofree char *input = system_absolute_path(options->project.path);
    const uint16_t port = (uint16_t)(FIRST_PORT + digest_of(input) % PORT_RANGE);
    return server_start(port, PORTS_TRIED, requests_answer, desk, error);
}

static bool check_desk(const Desk *desk, GError **error)
{
    if (desk->results->len == 0) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "%s: there is no line to edit",
                    desk->options.project->path);
        return false;
    }
    g_autoptr(Engine) engine = engine_open(desk->options.runner.model_folder, NULL, 1, error);
    return engine != NULL;
}

static bool announce(const Options *options, const Desk *desk, const Server *server, GError **error)
{
    g_autofree char *address = server_address(server);
    g_autofree char *line = g_strconcat(address, "\n", NULL);
    if (!output_write(NULL, line, strlen(line), error))
        return false;
    g_autofree char *ticket = server_ticket_address(server);
    const bool is_opened = !options->no_browser && system_open_browser(ticket);
    g_autoptr(GString) messages = g_string_new(NULL);
    for (guint i = 0; i < desk->project->warnings->len; i++)
        append_message(messages, "warning: %s", (const char *)desk->project->warnings->pdata[i]);
    append_message(messages, "%s Edits are saved at once, in %s. Ctrl-C stops the editor.",
                   is_opened ? "That address is opening in your browser."
                             : "Open that address in a browser.",
                   desk->options.lipsync ? desk->options.lipsync : "the mod's lipsync folder");
    if (!options->quiet)
        terminal_say(messages);
    return true;
}

ExitStatus command_edit(const Options *options)
{
    g_autoptr(GError) error = NULL;
    const char *input = options->project.path;
    if (strcmp(input, "-") == 0 || output_is_stream(input)) {
        g_set_error_literal(&error, FAULT_DOMAIN, FAULT_USAGE,
                            "the editor reads its input again and again, so it must be a file");
        return terminal_fail(error);
    }
    g_autoptr(Desk) desk = desk_new(&(DeskOptions){
        .project = &options->project,
        .lipsync = options->lipsync,
        .dictionary = options->dictionary,
        .runner = {.model_folder = options->model,
                   .explains = options->explain,
                   .recognizes = options->recognize},
    });
    g_autoptr(Server) server = desk_load(desk, &error) && check_desk(desk, &error)
                                   ? start_server(options, desk, &error)
                                   : NULL;
    if (server && announce(options, desk, server, &error)) {
        server_run(server);
        g_set_error_literal(&error, FAULT_DOMAIN, FAULT_OUTPUT, "the system stopped the server");
    }
    return terminal_fail(error);
}
