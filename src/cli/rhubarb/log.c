#include "cli/rhubarb/log.h"

#include "cli/terminal.h"
#include "export/append.h"

const char *const LEVEL_NAMES[LEVEL_COUNT + 1] = {"Trace", "Debug", "Info", "Warn",
                                                  "Error", "Fatal", NULL};

static void add_to_file(Log *log, LogLevel level, const char *message)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%F %H:%M:%S");
    append_message(log->file, "[%s] 1 [%s] %s", time, LEVEL_NAMES[level], message);
}

/* `event` opens the JSON, and is NULL for a plain message. OpenToonz splits the line by position,
 * so its spaces and the order of its keys are fixed. */
static void emit(Log *log, const char *event, LogLevel level, const char *message)
{
    if (log->file && level >= log->file_level)
        add_to_file(log, level, message);
    if (level < log->console_level && !(event && log->is_json))
        return;
    g_autoptr(GString) line = g_string_new(NULL);
    if (log->is_json) {
        g_string_append_printf(line, "{ %s", event ? event : "\"type\": \"log\"");
        append_json_ascii(line, ", \"log\": { \"level\": ", LEVEL_NAMES[level]);
        append_json_ascii(line, ", \"message\": ", message);
        g_string_append(line, " } }\n");
    } else {
        append_message(line, "[%s] %s", LEVEL_NAMES[level], message);
    }
    (void)fwrite(line->str, 1, line->len, log->console);
    (void)fflush(log->console);
}

void log_message(Log *log, LogLevel level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    emit(log, NULL, level, message);
}

void log_start(Log *log, const char *recording_path)
{
    g_autoptr(GString) event = g_string_new(NULL);
    append_json_ascii(event, "\"type\": \"start\", \"file\": ", recording_path);
    g_autofree char *message =
        g_strconcat("lipsmith " LIPSMITH_VERSION " starts on ", recording_path, NULL);
    emit(log, event->str, LEVEL_INFO, message);
}

void log_progress(Log *log, unsigned percent)
{
    g_autoptr(GString) event = g_string_new(NULL);
    append_hundredths(event, "\"type\": \"progress\", \"value\": ", percent);
    g_autofree char *message = g_strdup_printf("Progress: %u%%", percent);
    emit(log, event->str, LEVEL_TRACE, message);
}

void log_success(Log *log)
{
    emit(log, "\"type\": \"success\"", LEVEL_INFO, "Done");
}

void log_failure(Log *log, const char *reason)
{
    g_autoptr(GString) event = g_string_new(NULL);
    append_json_ascii(event, "\"type\": \"failure\", \"reason\": ", reason);
    emit(log, event->str, LEVEL_FATAL, reason);
}
