#include "cli/rhubarb/rhubarb.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "cli/rhubarb/arguments.h"
#include "cli/rhubarb/dialog.h"
#include "files/file.h"
#include "files/output.h"
#include "input/text_file.h"

#include <stdlib.h>
#include <string.h>

/* Plug-ins look for the part from "Rhubarb" on. */
static const char VERSION_TEXT[] =
    "This is lipsmith " LIPSMITH_VERSION ", standing in for Rhubarb Lip Sync version 1.14.0\n";

enum { DECODED_PERCENT = 20 };

static bool has_rhubarbs_name(char **arguments)
{
    g_autofree char *name = g_path_get_basename(arguments[0]);
    return g_ascii_strcasecmp(name, "rhubarb") == 0 || g_ascii_strcasecmp(name, "rhubarb.exe") == 0;
}

static bool is_asked_about(int count, char **arguments)
{
    return count > 2 && strcmp(arguments[1], "help") == 0 && strcmp(arguments[2], "rhubarb") == 0;
}

bool rhubarb_is_called(int count, char **arguments)
{
    return (count > 0 && has_rhubarbs_name(arguments)) ||
           (count > 1 && strcmp(arguments[1], "rhubarb") == 0) || is_asked_about(count, arguments);
}

static int print(const char *text)
{
    return output_write(NULL, text, strlen(text), NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Plug-ins count on any old file being replaced, so only the inputs are spared. */
static bool check_output(const char *path, const RhubarbArguments *arguments, GError **error)
{
    if (path && file_is_regular(path) &&
        (file_is_same(path, arguments->recording) || file_is_same(path, arguments->dialog))) {
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT, "%s is an input; choose another path", path);
        return false;
    }
    return !path || output_check(path, error);
}

/* `*dialog` stays NULL for a file that is there but of no use. */
static bool read_dialog(const char *path, char **dialog, Log *log, GError **error)
{
    g_autoptr(GError) fault = NULL;
    *dialog = text_file_read(path, NULL, MAX_TRANSCRIPT_BYTES, &fault);
    if (fault && !file_is_regular(path)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return false;
    }
    if (fault)
        log_message(log, LEVEL_WARN, "The dialog is not used: %s", fault->message);
    return true;
}

static bool animate(const RhubarbArguments *arguments, Log *log, GError **error)
{
    const ExportFormat *format = arguments->format;
    const bool is_dat = (format->options & EXPORT_FRAME_RATE) != 0;
    const ExportOptions options = {.extended_shapes = arguments->extended_shapes,
                                   .frame_rate_hz = is_dat ? arguments->frame_rate_hz : 0,
                                   .preston_blair = is_dat && arguments->preston_blair};
    if (!export_check(format, &options, error))
        return false;
    log_start(log, arguments->recording);
    log_progress(log, 0);
    g_autofree char *dialog = NULL;
    if (!check_output(arguments->output, arguments, error) ||
        (arguments->dialog && !read_dialog(arguments->dialog, &dialog, log, error)))
        return false;
    const size_t thread_count = parallel_thread_count(arguments->thread_count);
    g_autoptr(Audio) audio =
        audio_decode_on(&(AudioSource){.path = arguments->recording}, thread_count, error);
    if (!audio) {
        /* With no colon, as OpenToonz shows only what comes before one. */
        g_prefix_error(error, "%s - ", arguments->recording);
        return false;
    }
    log_progress(log, DECODED_PERCENT);
    g_autoptr(Engine) engine = engine_open(NULL, NULL, thread_count, error);
    g_autoptr(Timeline) timeline =
        engine ? dialog_align(engine, audio, dialog, arguments->phonetic, log, error) : NULL;
    if (!timeline)
        return false;
    g_autofree char *path = system_absolute_path(arguments->recording);
    g_autoptr(GString) file = g_string_new(NULL);
    if (!format->write(file, &(ExportLine){.audio_path = path, .timeline = timeline}, &options,
                       error) ||
        !output_write(arguments->output, file->str, file->len, error))
        return false;
    log_progress(log, 100);
    return true;
}

int rhubarb_main(int count, char **arguments)
{
    if (is_asked_about(count, arguments))
        return print(RHUBARB_HELP);
    const int skipped = has_rhubarbs_name(arguments) ? 0 : 1;
    RhubarbArguments parsed;
    g_autoptr(GError) error = NULL;
    if (rhubarb_arguments_parse(&parsed, count - skipped, arguments + skipped, &error) &&
        (parsed.help || parsed.version))
        return print(parsed.help ? RHUBARB_HELP : VERSION_TEXT);
    const bool is_json = parsed.machine_readable && !parsed.quiet;
    const bool has_file =
        parsed.log_file && check_output(parsed.log_file, &parsed, error ? NULL : &error);
    g_autoptr(GString) file = has_file ? g_string_new(NULL) : NULL;
    Log log = {is_json ? system_take_stderr() : stderr, is_json, parsed.console_level,
               parsed.file_level, file};
    if (!error && animate(&parsed, &log, &error))
        log_success(&log);
    else
        log_failure(&log, error->message);
    g_autoptr(GError) log_error = NULL;
    if (file && !output_write(parsed.log_file, file->str, file->len, &log_error))
        log_failure(&log, log_error->message);
    return error || log_error ? EXIT_FAILURE : EXIT_SUCCESS;
}
