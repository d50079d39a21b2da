/* Shows a workbook's number as a spreadsheet does, in US English. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The code of one of the formats that a workbook names only by number; else "General". */
const char *number_format_built_in(unsigned id);

/* How a workbook's numbers become dates and times. */
typedef struct {
    bool counts_from_1904; /* and not from 1900 */
    bool cuts_times;       /* LibreOffice shows 1:15.7 as 1:15, where Excel rounds it */
} Calendar;

/* `code` is as in "0.00", "\"vo_\"000" or "[h]:mm:ss". */
void number_format_append(GString *text, double value, const char *code, Calendar calendar);
