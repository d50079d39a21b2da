/* Shows a workbook's number as a spreadsheet does, in US English. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The code of one of the formats that a workbook names only by number; else "General". */
const char *number_format_built_in(unsigned id);

/* `code` is as in "0.00", "\"vo_\"000" or "[h]:mm:ss". Dates count their days from 1900, or from
 * 1904. */
void number_format_append(GString *text, double value, const char *code, bool from_1904);
