/* The one place that decides a line's text, whichever way the line was found. */
#pragma once

#include "update/store.h"

typedef enum {
    TEXT_NONE,
    TEXT_GIVEN,       /* Line.transcript: a sheet's cell, NAME.txt or --text */
    TEXT_REMEMBERED,  /* what an earlier run was given, which the string's stamp holds */
    TEXT_DESCRIPTION, /* the declaration's */
    TEXT_SHADER,      /* the shader's description */
    TEXT_LITERAL,     /* the declaration's `text` */
    TEXT_SUBTITLE,    /* in store_subtitle_file */
} TextSource;

typedef struct {
    char *transcript; /* UTF-8, with any cues that it borrows; NULL with TEXT_NONE */
    TextSource source;
} Text;

/* An edit to a subtitle or a description may correct the words, or may only shorten what is shown.
 * So where two texts have different words both are kept, and the recording decides. */
typedef struct {
    Text likelier;
    Text rival; /* TEXT_NONE as a rule */
} LineTexts;

void text_clear(Text *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Text, text_clear)
void line_texts_clear(LineTexts *texts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LineTexts, line_texts_clear)

/* It goes by the files as the update will leave them, so the next run finds the same. `reference`
 * is the entry's #str_ reference, or NULL. */
LineTexts text_resolve(const Store *store, const Entry *entry, const char *reference,
                       const char *language);

/* The English text with its cues and directions, subtitles aside. */
Text text_describe(const Store *store, const Entry *entry);

/* A given transcript, as far as the description or subtitle that we wrote from it still tells; or
 * NULL. The caller's to g_free. */
char *text_recover(const Store *store, const Entry *entry, const char *reference,
                   const char *language);

/* A copy of `text`, with the cues of `donor` if it has none itself. Either may be NULL. */
char *text_lend_cues(const char *text, const char *donor);
