/* Gives entries their #str_ references. */
#pragma once

#include "update/draft.h"

/* A Draft's reference is the first of: its declaration's and its row's; and with --strings, the one
 * that it had in an earlier run, and a free one that its name picks. A row that asks for one that
 * another line holds, with other words, fails. */
void references_assign(GArray *drafts, Store *store);
