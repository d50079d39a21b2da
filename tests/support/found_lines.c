#include "support/found_lines.h"

#include "support/test.h"

static void describe(GString *text, const Line *line)
{
    g_autofree char *audio = g_utf8_make_valid(line->audio_path, -1);
    g_string_append_printf(text, "%s|%s|%s|%s", line->name, line->language, audio,
                           line->transcript ? line->transcript : "-");
    if (line->start_ms || line->end_ms)
        g_string_append_printf(text, "|%u-%u", line->start_ms, line->end_ms);
    if (line->string_id)
        g_string_append_printf(text, "|%s", line->string_id);
    if (line->fault)
        g_string_append_printf(text, "|!%s: %s", line->origin, line->fault->message);
    g_string_append_c(text, '\n');
}

static guint count_lines(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    return g_strv_length(lines);
}

void assert_found_lines(void **state, const char *path, const InputOptions *options,
                        const char *pattern)
{
    const InputOptions defaults = {.language = "english"};
    g_autofree char *folder = g_strconcat(*state, "/", NULL);
    g_autofree char *full_path = g_strconcat(folder, path, NULL);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) lines =
        input_find_lines(full_path, options ? options : &defaults, warnings, &error);

    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; lines && i < lines->len; i++)
        describe(text, lines->pdata[i]);
    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(text, "?%s\n", (const char *)warnings->pdata[i]);
    if (error)
        g_string_append_printf(text, "!%s", error->message);
    g_string_replace(text, folder, "", 0);
    if (!g_pattern_match_simple(pattern, text->str) ||
        count_lines(pattern) != count_lines(text->str))
        fail_msg("found:\n%s\nexpected:\n%s", text->str, pattern);
}
