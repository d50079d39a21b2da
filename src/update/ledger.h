/* The stamps of a folder's exports, which have no room for their own, in one hidden file. */
#pragma once

#include "quake/track.h"

#define LEDGER_NAME ".lipsmith"

typedef struct Ledger Ledger;

/* For exports of one format, whose name must outlive it. A missing file is an empty ledger. */
Ledger *ledger_read(const char *folder, const char *format, GError **error);
void ledger_free(Ledger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ledger, ledger_free)

/* The stamp of the file at `name` below the folder, as it was read. NULL if it has none, or one
 * of another format. */
const Token *ledger_find(const Ledger *ledger, const char *name);

/* Notes a stamp for ledger_write. `transcript` may be NULL. */
void ledger_set(Ledger *ledger, const char *name, const TrackStamp *stamp, const char *transcript);

/* Adds the stamps that were set to what the file holds by now. */
bool ledger_write(const Ledger *ledger, GError **error);
