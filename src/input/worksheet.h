/* The cells of one of a workbook's sheets, as a user sees them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Stands for a formula that no spreadsheet has calculated yet. */
#define UNCALCULATED_CELL "#UNCALCULATED!"

/* What the cells of all sheets refer to. */
typedef struct {
    GPtrArray *strings;      /* of const char * */
    GPtrArray *format_codes; /* likewise, one for each style */
    bool counts_from_1904;
} CellTables;

/* As workbook_sheet_text. */
char *worksheet_text(GBytes *part, const CellTables *tables, GError **error);
