/* Carries a user's changes over from the sheet that an earlier run of split wrote. */
#pragma once

#include "split/take_sheet.h"

/* Whether split wrote the sheet. */
bool earlier_is_ours(const Sheet *earlier);

/* Times, takes, texts, columns and rows that were changed or added there go into `sheet`. */
void earlier_carry_over(TakeSheet *sheet, const Sheet *earlier);
