#include "cli/findings.h"

#include "files/output.h"

enum { LIKE_WARNINGS_SHOWN = 3 };

typedef struct {
    size_t total;
    size_t met;
} Likeness;

static GHashTable *count_like_warnings(const GArray *findings)
{
    GHashTable *by_kind = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = &g_array_index(findings, Finding, i);
        if (!g_hash_table_contains(by_kind, finding->kind))
            g_hash_table_insert(by_kind, g_strdup(finding->kind), g_new0(Likeness, 1));
        Likeness *likeness = g_hash_table_lookup(by_kind, finding->kind);
        likeness->total += finding->severity == SEVERITY_WARNING;
    }
    return by_kind;
}

static void append_finding(GString *list, const Finding *finding, size_t more_count)
{
    g_autofree char *line = finding->line ? g_strdup_printf(":%u", finding->line) : NULL;
    g_autofree char *more =
        more_count ? g_strdup_printf(" (and %zu more like it; -v lists them)", more_count) : NULL;
    append_message(list, "%s%s: %s: %s%s", finding->path, line ? line : "",
                   finding->severity == SEVERITY_ERROR ? "error" : "warning", finding->message,
                   more ? more : "");
}

/* Returns the number of errors. */
static size_t list_findings(GString *list, const GArray *findings, const Options *options)
{
    g_autoptr(GHashTable) by_kind = count_like_warnings(findings);
    size_t error_count = 0;
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = &g_array_index(findings, Finding, i);
        Likeness *likeness = g_hash_table_lookup(by_kind, finding->kind);
        bool is_error = finding->severity == SEVERITY_ERROR;
        bool is_summed = !is_error && !options->verbose && likeness->total > LIKE_WARNINGS_SHOWN;
        error_count += is_error;
        if (is_error || (!options->quiet && (!is_summed || likeness->met++ == 0)))
            append_finding(list, finding, is_summed ? likeness->total - 1 : 0);
    }
    return error_count;
}

ExitStatus findings_tell(const Lint *lint, const Options *options)
{
    findings_sort(lint->findings);
    g_autoptr(GString) list = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    const size_t error_count = list_findings(list, lint->findings, options);
    if (!output_write(NULL, list->str, list->len, &error))
        return terminal_fail(error);
    const size_t warning_count = lint->findings->len - error_count;
    g_autoptr(GString) summary = g_string_new(NULL);
    if (!options->quiet)
        append_message(summary, "%zu file%s: %zu error%s, %zu warning%s", lint->file_count,
                       plural(lint->file_count), error_count, plural(error_count), warning_count,
                       plural(warning_count));
    terminal_say(summary);
    return error_count ? EXIT_FAULTS : EXIT_DONE;
}
