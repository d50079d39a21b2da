/* The cells of one of a workbook's sheets, as a user sees them. */
#pragma once

#include "input/number_format.h"

/* Stands for a formula that no spreadsheet has calculated yet. */
#define UNCALCULATED_CELL "#UNCALCULATED!"

/* What the cells of all sheets refer to. */
typedef struct {
    GPtrArray *strings;      /* of const char * */
    GPtrArray *format_codes; /* likewise, one for each style */
    Calendar calendar;
} CellTables;

/* As workbook_sheet_text. */
char *worksheet_text(GBytes *part, const CellTables *tables, GError **error);
