#include "cli/option_checks.h"

#include "base/error.h"
#include "files/file.h"
#include "files/path.h"

#include <string.h>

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
        return fail_for_usage(error, "%s is a folder; name a file in it, such as gate.lipsync",
                              path);
    if (path_is_game_file(path) && !path_has_suffix(path, ".lipsync"))
        return fail_for_usage(error, "-o takes a .lipsync file; %s is for --strings or --shaders",
                              path);
    for (const ExportFormat *const *format = export_formats(); *format; format++) {
        g_autofree char *suffix = g_strconcat(".", (*format)->extension, NULL);
        if (path_has_suffix(path, suffix))
            return fail_for_usage(error,
                                  "%s is named for another format; add --format %s, or name a "
                                  ".lipsync file",
                                  path, (*format)->name);
    }
    return true;
}

static bool check_lipsync(const Options *options, GError **error)
{
    if (options->command == COMMAND_GENERATE && !options->format)
        return fail_for_usage(error,
                              "--lipsync gives the strings for another --format; to update the "
                              "file, name it with -o");
    if (options->command == COMMAND_EDIT && !path_has_suffix(options->lipsync, ".lipsync"))
        return fail_for_usage(error,
                              "--lipsync takes a .lipsync file, such as lipsync/gate.lipsync");
    if (options->command != COMMAND_EDIT && !file_exists(options->lipsync))
        return fail_for_usage(error, "%s: there is no such file", options->lipsync);
    return true;
}

bool options_check(const Options *options, GError **error)
{
    const ExportOptions *export = &options->export;
    if (options->watch && (options->check || strcmp(options->project.path, "-") == 0))
        return fail_for_usage(error, "--watch goes with neither --check nor standard input");
    if (options->mod &&
        (options->output || options->strings || options->shaders || options->format))
        return fail_for_usage(
            error, "--mod names every output itself, and goes with none of -o, --strings, "
                   "--shaders and --format");
    if (options->mod && file_exists(options->mod) && !file_is_folder(options->mod))
        return fail_for_usage(error, "--mod takes a folder, not %s; an archive is never changed",
                              options->mod);
    if (options->format && (options->strings || options->shaders))
        return fail_for_usage(error, "--strings and --shaders are for the lipsync format");
    if (!options->format && export_idle_options(NULL, export))
        return fail_for_usage(
            error, "--rig, --extended-shapes, --frame-rate, --min-hold and --preston-blair "
                   "are for other formats; choose one with --format");
    if (options->strings && !path_has_suffix(options->strings, ".lang"))
        return fail_for_usage(error, "--strings takes a .lang file, such as strings/gate.lang");
    if (options->shaders && !path_has_suffix(options->shaders, ".sndshd"))
        return fail_for_usage(error, "--shaders takes a .sndshd file, such as sound/gate.sndshd");
    if (options->lipsync && !check_lipsync(options, error))
        return false;
    if (is_same_path(options->report, options->output))
        return fail_for_usage(error, "%s is named for two outputs", options->output);
    if (options->command == COMMAND_GENERATE && !options->format && options->output &&
        !check_declarations_path(options->output, error))
        return false;
    return !options->format || export_check(options->format, export, error);
}
