/* The words of subtitle and label files, without their numbers, time codes and styles. Each takes
 * text from text_file.h, and gives a transcript that is the caller's to g_free. */
#pragma once

/* SubRip (.srt) or WebVTT (.vtt). */
char *timed_text_from_subtitles(const char *text);

/* A .lab file: plain text, or the timed labels of HTK, Audacity or Festival. */
char *timed_text_from_labels(const char *text);

/* A .txt file, which is what Audacity calls its labels and some editors their captions. NULL when
 * it has no times, and so is all text. */
char *timed_text_from_any(const char *text);
