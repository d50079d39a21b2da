#include "cli/options.h"

#include "base/error.h"
#include "base/system.h"
#include "cli/option_checks.h"
#include "cli/option_table.h"
#include "files/glob.h"
#include "text/language.h"

#include <getopt.h>
#include <string.h>

enum { MAX_JOBS = 1024, FIRST_LONG_CODE = 256, OPERAND_CODE = 1 };

const char *command_name(Command command)
{
    static const char *const NAMES[] = {"generate", "preview", "edit", "lint", "pack", "split", ""};
    return NAMES[command];
}

bool is_standard_output(const char *path)
{
    return path && (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0);
}

static bool read_format(Options *options, const char *value, GError **error)
{
    options->format = export_format_find(value);
    if (options->format || g_ascii_strcasecmp(value, "lipsync") == 0)
        return true;
    g_autoptr(GString) names = g_string_new("lipsync");
    for (const ExportFormat *const *format = export_formats(); *format; format++)
        g_string_append_printf(names, ", %s", (*format)->name);
    return fail_for_usage(error, "unknown format \"%s\"; choose from %s", value, names->str);
}

static bool read_jobs(Options *options, const char *value, GError **error)
{
    guint64 jobs = 0;
    if (!g_ascii_string_to_unsigned(value, 10, 1, MAX_JOBS, &jobs, NULL))
        return fail_for_usage(error, "--jobs takes a number from 1 to %d, not \"%s\"", MAX_JOBS,
                              value);
    options->jobs = jobs;
    return true;
}

static bool read_port(Options *options, const char *value, GError **error)
{
    guint64 port = 0;
    if (!g_ascii_string_to_unsigned(value, 10, 0, UINT16_MAX, &port, NULL))
        return fail_for_usage(error, "--port takes a number from 0 to %d, not \"%s\"", UINT16_MAX,
                              value);
    options->port = (uint16_t)port;
    options->has_port = true;
    return true;
}

static bool read_frame_rate(Options *options, const char *value, GError **error)
{
    char *end = NULL;
    options->export.frame_rate_hz = g_ascii_strtod(value, &end);
    return (!*end && options->export.frame_rate_hz > 0) ||
           fail_for_usage(error, "--frame-rate takes a number such as 24 or 29.97, not \"%s\"",
                          value);
}

static bool read_min_hold(Options *options, const char *value, GError **error)
{
    guint64 frames = 0;
    if (!g_ascii_string_to_unsigned(value, 10, 1, MAX_HOLD_FRAMES, &frames, NULL))
        return fail_for_usage(error, "--min-hold takes a number of frames from 1 to %d, not \"%s\"",
                              MAX_HOLD_FRAMES, value);
    options->export.min_hold_frames = (uint32_t)frames;
    return true;
}

static bool tidy_path(char *path, GError **error)
{
    return system_tidy_path(path) ||
           fail_for_usage(error,
                          "%s: a backslash before the closing quote has joined the rest of the "
                          "command to this path; leave that backslash out",
                          path);
}

static bool store(Options *options, const Option *option, char *value, GError **error)
{
    void *member = (char *)options + option->offset;
    if (option->kind > VALUE_TEXT && !*value)
        return fail_for_usage(error, "--%s is empty", option->name);
    if ((option->kind == VALUE_PATH || option->kind == VALUE_PATHS) && !tidy_path(value, error))
        return false;
    switch (option->kind) {
    case VALUE_FLAG:
        *(bool *)member = true;
        return true;
    case VALUE_PATH:
    case VALUE_TEXT:
        *(const char **)member = value;
        return true;
    case VALUE_PATHS:
    case VALUE_PATTERN:
        g_ptr_array_add(*(GPtrArray **)member, value);
        return true;
    case VALUE_LANGUAGE:
        options->project.input.language = language_resolve(value, error);
        return options->project.input.language != NULL;
    case VALUE_FORMAT:
        return read_format(options, value, error);
    case VALUE_JOBS:
        return read_jobs(options, value, error);
    case VALUE_PORT:
        return read_port(options, value, error);
    case VALUE_MIN_HOLD:
        return read_min_hold(options, value, error);
    default:
        return read_frame_rate(options, value, error);
    }
}

/* Windows' shells leave `*.wav` to the program. */
static bool add_input(Options *options, char *pattern, GError **error)
{
    if (!tidy_path(pattern, error))
        return false;
    glob_expand(pattern, options->inputs);
    return true;
}

static bool refuse_option(Command command, const char *argument, GError **error)
{
    g_autofree char *typed = g_strndup(argument, strcspn(argument, "="));
    const Option *named = NULL;
    for (const Option *option = option_table(); option->name; option++) {
        const bool matches = typed[1] == '-' ? g_str_equal(typed + 2, option->name)
                                             : typed[1] == option->letter && !typed[2];
        if (matches && (!named || option->commands & 1U << command))
            named = option;
    }
    if (!named)
        return fail_for_usage(error, "unknown option %s", argument);
    if (named->commands & 1U << command)
        return fail_for_usage(error, "%s takes no value", typed);
    if (command == COMMAND_NONE)
        return fail_for_usage(error, "name a command before %s", typed);
    return fail_for_usage(error, "%s is not an option of %s", typed, command_name(command));
}

static bool read_arguments(Options *options, int count, char **arguments, GError **error)
{
    g_autoptr(GArray) names = g_array_new(TRUE, TRUE, sizeof(struct option));
    g_autoptr(GString) letters = g_string_new("-:");
    const Option *by_code[2 * FIRST_LONG_CODE] = {0};
    for (const Option *option = option_table(); option->name; option++) {
        if (!(option->commands & 1U << options->command))
            continue;
        int code = option->letter ? option->letter : FIRST_LONG_CODE + (int)names->len;
        struct option name = {option->name, option->value_name != NULL, NULL, code};
        by_code[code] = option;
        g_array_append_val(names, name);
        if (option->letter)
            g_string_append(g_string_append_c(letters, option->letter), name.has_arg ? ":" : "");
    }
    const struct option *long_options = &g_array_index(names, struct option, 0);
    for (int code, at = 1;
         // NOLINTNEXTLINE(concurrency-mt-unsafe): no thread has started yet
         (code = getopt_long(count, arguments, letters->str, long_options, NULL)) != -1;
         at = optind) {
        if (code == ':' &&
            !strchr(arguments[at], '=')) /* MinGW's getopt also gives it for --flag=1 */
            return fail_for_usage(error, "%s needs a value", arguments[at]);
        if (code == '?' || code == ':')
            return refuse_option(options->command, arguments[at], error);
        if (code == OPERAND_CODE ? !add_input(options, optarg, error)
                                 : !store(options, by_code[code], optarg, error))
            return false;
    }
    for (; optind < count; optind++)
        if (!add_input(options, arguments[optind], error))
            return false;
    return true;
}

static bool place_inputs(Options *options, GError **error)
{
    ProjectOptions *project = &options->project;
    project->path = options->inputs->pdata[0];
    if (options->inputs->len == 1 || options->command == COMMAND_LINT)
        return true;
    if (options->command == COMMAND_PACK)
        return fail_for_usage(error, "\"%s\" is one input too many; name the archive with -o",
                              (char *)options->inputs->pdata[1]);
    if (project->input.text || project->input.name)
        return fail_for_usage(error,
                              "\"%s\" is one input too many, as --text and --name are for a single "
                              "recording; put quotes around a transcript",
                              (char *)options->inputs->pdata[1]);
    project->input.several = options->inputs;
    project->path = options->inputs_folder = g_path_get_dirname(project->path);
    return true;
}

bool options_parse(Options *options, int argument_count, char **arguments, GError **error)
{
    *options = (Options){
        .inputs = g_ptr_array_new_with_free_func(g_free),
        .project = {.only = g_ptr_array_new(),
                    .exclude = g_ptr_array_new(),
                    .bases = g_ptr_array_new()},
    };
    bool asks_help = argument_count > 1 &&
                     (g_str_equal(arguments[1], "help") || g_str_equal(arguments[1], "/?"));
    int skipped = asks_help;
    const char *first = argument_count > skipped + 1 ? arguments[skipped + 1] : "";
    while (options->command < COMMAND_NONE && strcmp(first, command_name(options->command)) != 0)
        options->command++;
    skipped += options->command != COMMAND_NONE;
    options->help = asks_help;
    if (options->command == COMMAND_NONE && *first && *first != '-')
        return fail_for_usage(error,
                              "unknown command \"%s\", and there is no such file; the commands are "
                              "generate, preview, edit, lint, "
                              "pack and split",
                              first);
    if (!read_arguments(options, argument_count - skipped, arguments + skipped, error))
        return false;
    if (options->help || options->version)
        return true;
    if (options->command == COMMAND_NONE)
        return fail_for_usage(error,
                              "name a command first: generate, preview, edit, lint, pack or split");
    if (options->command == COMMAND_SPLIT)
        return (options->inputs->len > 0 && options->script) ||
               fail_for_usage(error,
                              "name the recordings, and the sheet of their lines with --script");
    if (options->inputs->len == 0)
        return fail_for_usage(error, "name %s",
                              options->command == COMMAND_LINT ? "a file or a mod"
                              : options->command == COMMAND_PACK
                                  ? "a mod's folder"
                                  : "a recording, a folder, a sheet or a mod");
    if (!place_inputs(options, error))
        return false;
    if (options->format && options->format->holds_sound)
        options->project.input.copies = options->output;
    if (options->rig_name) {
        options->rig = rig_open(options->rig_name, options->project.input.encoding, error);
        options->export.rig = options->rig;
    }
    return (options->rig || !options->rig_name) && options_check(options, error);
}

void options_clear(Options *options)
{
    g_ptr_array_unref(options->inputs);
    g_free(options->inputs_folder);
    rig_free(options->rig);
    g_ptr_array_unref(options->project.only);
    g_ptr_array_unref(options->project.exclude);
    g_ptr_array_unref(options->project.bases);
}
