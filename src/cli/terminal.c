#include "cli/terminal.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, BAR_INTERVAL_US = 100000 };

static const char ERASE_LINE[] = "\r\033[K";

/* Global, as a signal handler can reach nothing else. */
static _Atomic(const char *) leftover;
static atomic_bool is_bar_shown;

static void end_by_signal(int number)
{
    const char *path = leftover;
    if (path)
        unlink(path);
    if (is_bar_shown)
        (void)!write(STDERR_FILENO, ERASE_LINE, sizeof ERASE_LINE - 1);
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

void terminal_set_up(void)
{
    static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    for (size_t i = 0; i < G_N_ELEMENTS(ENDING_SIGNALS); i++)
        if (signal(ENDING_SIGNALS[i], end_by_signal) == SIG_IGN)
            (void)signal(ENDING_SIGNALS[i], SIG_IGN); /* as under nohup */
}

void terminal_set_leftover(const char *path)
{
    leftover = path;
}

bool terminal_shows_progress(void)
{
    return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void terminal_show_progress(size_t done, size_t total)
{
    static gint64 due_us;
    gint64 now_us = g_get_monotonic_time();
    if (done == total) {
        if (atomic_exchange(&is_bar_shown, false))
            (void)fputs(ERASE_LINE, stderr);
        return;
    }
    if (now_us < due_us)
        return;
    due_us = now_us + BAR_INTERVAL_US;
    g_autofree char *bar = g_strnfill(BAR_WIDTH * done / total, '#');
    is_bar_shown = true;
    (void)fprintf(stderr, "\r[%-*s] %zu/%zu lines", BAR_WIDTH, bar, done, total);
}

void append_message(GString *messages, const char *format, ...)
{
    size_t start = messages->len;
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(messages, format, arguments);
    va_end(arguments);
    for (size_t i = start; i < messages->len; i++)
        if (g_ascii_iscntrl(messages->str[i]))
            messages->str[i] = ' ';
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
