#include "cli/terminal.h"

#include "base/system.h"

#include <stdatomic.h>

enum { BAR_WIDTH = 30, BAR_INTERVAL_US = 100000 };

/* With spaces, since not every console of Windows knows escape codes. */
static const char ERASE_BAR[] = "\r                                                      \r";

/* Global, as a signal handler can reach nothing else. */
static _Atomic(const char *) leftover;
static atomic_bool is_bar_shown;

static void erase_bar(void)
{
    if (atomic_exchange(&is_bar_shown, false))
        system_write_error(ERASE_BAR);
}

static void clean_up(void)
{
    const char *path = leftover;
    if (path)
        system_remove(path);
    erase_bar();
}

void terminal_set_up(void)
{
    system_start(clean_up);
}

Output *terminal_open_output(const char *path, GError **error)
{
    if (!path || output_is_stream(path))
        return output_open(path, error);
    system_hold_signals();
    Output *output = output_open(path, error);
    leftover = output ? g_intern_string(output->temporary_path) : NULL;
    system_release_signals();
    return output;
}

bool terminal_shows_progress(void)
{
    return system_is_terminal(stderr) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

static void show_bar(size_t done, size_t total, bool counts_lines)
{
    static gint64 due_us;
    gint64 now_us = g_get_monotonic_time();
    if (done == total) {
        erase_bar();
        return;
    }
    if (now_us < due_us)
        return;
    due_us = now_us + BAR_INTERVAL_US;
    g_autofree char *bar = g_strnfill(BAR_WIDTH * done / total, '#');
    is_bar_shown = true;
    g_autofree char *line =
        counts_lines ? g_strdup_printf("\r[%-*s] %zu/%zu lines", BAR_WIDTH, bar, done, total)
                     : g_strdup_printf("\r[%-*s] %zu%%", BAR_WIDTH, bar, 100 * done / total);
    system_write_error(line);
}

void terminal_show_progress(size_t done, size_t total)
{
    show_bar(done, total, true);
}

void terminal_show_share(size_t done, size_t total)
{
    show_bar(done, total, false);
}

void append_message(GString *messages, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *bytes = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* A terminal that is not set to UTF-8 takes a stray byte such as 0x9B for a control, too. */
    g_autofree char *text = g_utf8_make_valid(bytes, -1);
    for (const char *next = text; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        g_string_append_unichar(messages, g_unichar_iscntrl(character) ? ' ' : character);
    }
    g_string_append_c(messages, '\n');
}

void terminal_say(const GString *messages)
{
    (void)fputs(messages->str, stderr);
}

ExitStatus terminal_fail(const GError *error)
{
    g_autoptr(GString) message = g_string_new(NULL);
    if (!g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_PIPE))
        append_message(message, "lipsmith: error: %s", error->message);
    terminal_say(message);
    return EXIT_NOTHING_DONE;
}

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}
