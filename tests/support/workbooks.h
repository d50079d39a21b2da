/* Makes an .xlsx file from the XML of its parts. */
#pragma once

#include <glib.h>

/* `parts` are the XML inside the roots of the workbook, its strings, its styles and its two sheets,
 * whose links are "one" and "two". It ends with NULL, and any that it lacks are empty. */
GBytes *workbook_of(const char *const *parts);
