#include "lint/findings.h"

#include <string.h>

static void clear_finding(void *finding)
{
    g_free(((Finding *)finding)->path);
    g_free(((Finding *)finding)->kind);
    g_free(((Finding *)finding)->message);
}

GArray *findings_new(void)
{
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(Finding));
    g_array_set_clear_func(findings, clear_finding);
    return findings;
}

void findings_add(GArray *findings, const char *path, uint32_t line, Severity severity,
                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Finding finding = {g_strdup(path), line, severity, g_strdup(format),
                       g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_array_append_val(findings, finding);
}

void findings_add_text(GArray *findings, const char *path, uint32_t line, Severity severity,
                       const char *message)
{
    Finding finding = {g_strdup(path), line, severity, g_strdup(message), g_strdup(message)};
    g_array_append_val(findings, finding);
}

static int compare_places(const void *first_pointer, const void *second_pointer)
{
    const Finding *first = first_pointer;
    const Finding *second = second_pointer;
    int order = strcmp(first->path, second->path);
    return order ? order : (first->line > second->line) - (first->line < second->line);
}

void findings_sort(GArray *findings)
{
    g_array_sort(findings, compare_places);
}
