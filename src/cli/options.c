#include "cli/options.h"

#include "base/error.h"
#include "cli/option_table.h"
#include "files/file.h"
#include "files/glob.h"
#include "files/path.h"
#include "text/language.h"

#include <getopt.h>
#include <string.h>

enum { MAX_JOBS = 1024, FIRST_LONG_CODE = 256, OPERAND_CODE = 1 };

G_GNUC_PRINTF(2, 3) static bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(FAULT_DOMAIN, FAULT_USAGE, format, arguments));
    va_end(arguments);
    return false;
}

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
    return refuse(error, "unknown format \"%s\"; choose from %s", value, names->str);
}

static bool read_jobs(Options *options, const char *value, GError **error)
{
    guint64 jobs = 0;
    if (!g_ascii_string_to_unsigned(value, 10, 1, MAX_JOBS, &jobs, NULL))
        return refuse(error, "--jobs takes a number from 1 to %d, not \"%s\"", MAX_JOBS, value);
    options->jobs = jobs;
    return true;
}

static bool read_port(Options *options, const char *value, GError **error)
{
    guint64 port = 0;
    if (!g_ascii_string_to_unsigned(value, 10, 0, UINT16_MAX, &port, NULL))
        return refuse(error, "--port takes a number from 0 to %d, not \"%s\"", UINT16_MAX, value);
    options->port = (uint16_t)port;
    options->has_port = true;
    return true;
}

static bool read_frame_rate(Options *options, const char *value, GError **error)
{
    char *end = NULL;
    options->export.frame_rate_hz = g_ascii_strtod(value, &end);
    return (!*end && options->export.frame_rate_hz > 0) ||
           refuse(error, "--frame-rate takes a number such as 24 or 29.97, not \"%s\"", value);
}

static bool read_min_hold(Options *options, const char *value, GError **error)
{
    guint64 frames = 0;
    if (!g_ascii_string_to_unsigned(value, 10, 1, MAX_HOLD_FRAMES, &frames, NULL))
        return refuse(error, "--min-hold takes a number of frames from 1 to %d, not \"%s\"",
                      MAX_HOLD_FRAMES, value);
    options->export.min_hold_frames = (uint32_t)frames;
    return true;
}

static bool store(Options *options, const Option *option, char *value, GError **error)
{
    void *member = (char *)options + option->offset;
    if (option->kind > VALUE_TEXT && !*value)
        return refuse(error, "--%s is empty", option->name);
    switch (option->kind) {
    case VALUE_FLAG:
        *(bool *)member = true;
        return true;
    case VALUE_PATH:
        system_tidy_path(value);
        G_GNUC_FALLTHROUGH;
    case VALUE_TEXT:
        *(const char **)member = value;
        return true;
    case VALUE_PATHS:
        system_tidy_path(value);
        G_GNUC_FALLTHROUGH;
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
static void add_input(Options *options, char *pattern)
{
    system_tidy_path(pattern);
    glob_expand(pattern, options->inputs);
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
        if (code == OPERAND_CODE)
            add_input(options, optarg);
        else if (code == ':')
            return refuse(error, "%s needs a value", arguments[at]);
        else if (code == '?')
            return refuse(error, "unknown option %s", arguments[at]);
        else if (!store(options, by_code[code], optarg, error))
            return false;
    }
    for (; optind < count; optind++)
        add_input(options, arguments[optind]);
    return true;
}

static bool is_same_path(const char *first, const char *second)
{
    if (!first || !second)
        return false;
    g_autofree char *first_path = system_absolute_path(first);
    g_autofree char *second_path = system_absolute_path(second);
    return strcmp(first_path, second_path) == 0;
}

/* Declarations in a file of another kind would spoil it, or pass for what they are not. */
static bool check_declarations_path(const char *path, GError **error)
{
    if (g_str_has_suffix(path, "/") || file_is_folder(path))
        return refuse(error, "%s is a folder; name a file in it, such as gate.lipsync", path);
    if (path_is_game_file(path) && !path_has_suffix(path, ".lipsync"))
        return refuse(error, "-o takes a .lipsync file; %s is for --strings or --shaders", path);
    for (const ExportFormat *const *format = export_formats(); *format; format++) {
        g_autofree char *suffix = g_strconcat(".", (*format)->extension, NULL);
        if (path_has_suffix(path, suffix))
            return refuse(error,
                          "%s is named for another format; add --format %s, or name a "
                          ".lipsync file",
                          path, (*format)->name);
    }
    return true;
}

static bool check_lipsync(const Options *options, GError **error)
{
    if (options->command == COMMAND_GENERATE && !options->format)
        return refuse(error, "--lipsync gives the strings for another --format; to update the "
                             "file, name it with -o");
    if (options->command == COMMAND_EDIT && !path_has_suffix(options->lipsync, ".lipsync"))
        return refuse(error, "--lipsync takes a .lipsync file, such as lipsync/gate.lipsync");
    if (options->command != COMMAND_EDIT && !file_exists(options->lipsync))
        return refuse(error, "%s: there is no such file", options->lipsync);
    return true;
}

static bool check_combination(const Options *options, GError **error)
{
    const ExportOptions *export = &options->export;
    if (options->watch && (options->check || strcmp(options->project.path, "-") == 0))
        return refuse(error, "--watch goes with neither --check nor standard input");
    if (options->mod &&
        (options->output || options->strings || options->shaders || options->format))
        return refuse(error,
                      "--mod names every output itself, and goes with none of -o, --strings, "
                      "--shaders and --format");
    if (options->mod && file_exists(options->mod) && !file_is_folder(options->mod))
        return refuse(error, "--mod takes a folder, not %s; an archive is never changed",
                      options->mod);
    if (options->format && (options->strings || options->shaders))
        return refuse(error, "--strings and --shaders are for the lipsync format");
    if (!options->format && export_idle_options(NULL, export))
        return refuse(error,
                      "--rig, --extended-shapes, --frame-rate, --min-hold and --preston-blair "
                      "are for other formats; choose one with --format");
    if (options->strings && !path_has_suffix(options->strings, ".lang"))
        return refuse(error, "--strings takes a .lang file, such as strings/gate.lang");
    if (options->shaders && !path_has_suffix(options->shaders, ".sndshd"))
        return refuse(error, "--shaders takes a .sndshd file, such as sound/gate.sndshd");
    if (options->lipsync && !check_lipsync(options, error))
        return false;
    if (is_same_path(options->report, options->output))
        return refuse(error, "%s is named for two outputs", options->output);
    if (options->command == COMMAND_GENERATE && !options->format && options->output &&
        !check_declarations_path(options->output, error))
        return false;
    return !options->format || export_check(options->format, export, error);
}

static bool place_inputs(Options *options, GError **error)
{
    ProjectOptions *project = &options->project;
    project->path = options->inputs->pdata[0];
    if (options->inputs->len == 1 || options->command == COMMAND_LINT)
        return true;
    if (options->command == COMMAND_PACK)
        return refuse(error, "\"%s\" is one input too many; name the archive with -o",
                      (char *)options->inputs->pdata[1]);
    if (project->input.text || project->input.name)
        return refuse(error,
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
    bool asks_help = argument_count > 1 && strcmp(arguments[1], "help") == 0;
    int skipped = asks_help;
    const char *first = argument_count > skipped + 1 ? arguments[skipped + 1] : "";
    while (options->command < COMMAND_NONE && strcmp(first, command_name(options->command)) != 0)
        options->command++;
    skipped += options->command != COMMAND_NONE;
    options->help = asks_help;
    if (options->command == COMMAND_NONE && *first && *first != '-')
        return refuse(error,
                      "unknown command \"%s\"; the commands are generate, preview, edit, lint, "
                      "pack and split",
                      first);
    if (!read_arguments(options, argument_count - skipped, arguments + skipped, error))
        return false;
    if (options->help || options->version)
        return true;
    if (options->command == COMMAND_NONE)
        return refuse(error, "name a command first: generate, preview, edit, lint, pack or split");
    if (options->command == COMMAND_SPLIT)
        return (options->inputs->len > 0 && options->script) ||
               refuse(error, "name the recordings, and the sheet of their lines with --script");
    if (options->inputs->len == 0)
        return refuse(error, "name %s",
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
    return (options->rig || !options->rig_name) && check_combination(options, error);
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
