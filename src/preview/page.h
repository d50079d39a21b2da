/* The page of `preview` and `edit`, written piece by piece so that memory stays flat. It is its
 * head, the lines of a preview, and its tail. */
#pragma once

#include "audio/audio.h"
#include "base/json.h"

/* The input's last name is the title. Takes `editor`, which is the Settings of web/editor.js, or
 * NULL for a preview. */
void page_append_head(GString *page, const char *input_path, json_t *editor);

/* `line` is from describe.h. */
void page_append_line(GString *page, const json_t *line);

/* This follows each line that has a recording. */
bool page_append_sound(GString *page, const Audio *audio, GError **error);

void page_append_tail(GString *page);
