/* Finds recordings by name, anywhere below a folder, which is walked once and only if needed. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct RecordingIndex RecordingIndex;

/* `avoided` is a folder not to search, which must outlive the index, or NULL. */
RecordingIndex *recording_index_new(const char *folder, const char *avoided);
void recording_index_free(RecordingIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RecordingIndex, recording_index_free)

/* The path of the recording whose stem is `name`, in any letter case; the caller's to g_free. The
 * name may have folders before it and an extension after it. One below a folder that is named for
 * the language comes first, and with `needs_language_folder` no other will do. */
char *recording_index_find(RecordingIndex *index, const char *name, const char *language,
                           bool needs_language_folder, GError **error);
