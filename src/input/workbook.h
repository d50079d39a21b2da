/* An .xlsx workbook, each of whose sheets is given as the CSV text that a user would save. Errors
 * leave naming the file to the caller. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Workbook Workbook;

/* Whether the bytes start as a zip archive, which a workbook is. */
bool workbook_is_likely(GBytes *file);

Workbook *workbook_open(GBytes *file, GError **error);
void workbook_free(Workbook *workbook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workbook, workbook_free)

/* Of the sheets that are not hidden. */
size_t workbook_sheet_count(const Workbook *workbook);
const char *workbook_sheet_name(const Workbook *workbook, size_t index);

/* As text_file.h gives text, with commas between cells and a row for each of the sheet's, empty
 * ones too. The caller's to g_free. */
char *workbook_sheet_text(Workbook *workbook, size_t index, GError **error);
