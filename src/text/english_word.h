/* Pronounces one English word, apart from its sentence. */
#pragma once

#include "text/dictionary.h"
#include "text/figures.h"
#include "text/overrides.h"

typedef struct {
    Dictionary *dictionary;
    const Overrides *overrides;
    FigureContext context;
    bool shouted;  /* among other capitals, so capitals do not mark an initialism */
    bool guessed;  /* set when eSpeak NG had to be asked */
    GError *error; /* the first fault; nothing more is read after it */
} EnglishReader;

/* Fills the empty `readings` with the ways to say a word, a figure or a symbol; there may be none.
 * False when `text` is none of these, and has to be taken apart. */
bool english_word_read(EnglishReader *reader, const char *text, Readings *readings);

/* Adds the ways to say `phrases` (see phrases.h), and frees it. False when it is NULL. */
bool english_take_phrases(EnglishReader *reader, char *phrases, Readings *readings);

/* Adds the dictionary's pronunciations, and says whether it has any. */
bool english_look_up(EnglishReader *reader, const char *key, Readings *readings);

/* As english_look_up, but the user's dictionary and our own tables come first. */
bool english_read_known(EnglishReader *reader, const char *key, Readings *readings);
