#include "base/system.h"
#include "cli/commands.h"
#include "cli/desktop.h"
#include "cli/help.h"
#include "cli/rhubarb/rhubarb.h"
#include "files/output.h"

static ExitStatus print_about(const Options *options)
{
    g_autoptr(GString) text = options->help ? help_text(options->command)
                                            : g_string_new("lipsmith " LIPSMITH_VERSION "\n");
    g_autoptr(GError) error = NULL;
    return output_write(NULL, text->str, text->len, &error) ? EXIT_DONE : terminal_fail(error);
}

static ExitStatus refuse_usage(const Options *options, const GError *error, bool is_bare)
{
    g_autoptr(GString) advice = is_bare ? help_text(COMMAND_NONE) : g_string_new(NULL);
    if (!is_bare) {
        terminal_fail(error);
        append_message(advice, "See lipsmith %s%s--help", command_name(options->command),
                       options->command == COMMAND_NONE ? "" : " ");
    }
    terminal_say(advice);
    return EXIT_NOTHING_DONE;
}

static ExitStatus run_command(int argument_count, char **arguments)
{
    static ExitStatus (*const COMMANDS[])(const Options *) = {
        [COMMAND_GENERATE] = command_generate, [COMMAND_PREVIEW] = command_preview,
        [COMMAND_LINT] = command_lint,         [COMMAND_PACK] = command_pack,
        [COMMAND_SPLIT] = command_split,       [COMMAND_EDIT] = command_edit,
    };
    g_auto(Options) options;
    g_autoptr(GError) error = NULL;
    if (!options_parse(&options, argument_count, arguments, &error))
        return refuse_usage(&options, error, argument_count <= 1);
    if (options.help || options.version)
        return print_about(&options);
    return COMMANDS[options.command](&options);
}

int main(int argument_count, char **arguments)
{
    terminal_set_up();
    arguments = system_arguments(&argument_count, arguments);
    if (rhubarb_is_called(argument_count, arguments))
        return rhubarb_main(argument_count, arguments);
    return (int)desktop_run(run_command, argument_count, arguments);
}
