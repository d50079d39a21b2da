/* PocketSphinx's dictionary, searched where it lies in the file. Safe from many threads. */
#pragma once

#include "text/readings.h"

typedef struct Dictionary Dictionary;

Dictionary *dictionary_open(const char *path, GError **error);

/* `path` only names it in messages. */
Dictionary *dictionary_new(GBytes *contents, const char *path, GError **error);

void dictionary_free(Dictionary *dictionary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dictionary, dictionary_free)

/* Adds the pronunciations of a lower-case word, if it has any. False when the file is damaged. */
bool dictionary_find(Dictionary *dictionary, const char *word, Readings *readings, GError **error);
