#include "preview/page.h"

#include "base/system.h"
#include "input/text_file.h"
#include "preview/sound.h"
#include "preview/viewer.h"

#include <string.h>

/* Inside a script element only "<" can end the data or start a comment. */
static void append_data(GString *page, const char *attribute, const json_t *value)
{
    g_autoptr(GString) json = g_string_new(NULL);
    json_append(json, value);
    g_string_append_printf(page, "<script type=\"application/json\" %s>", attribute);
    for (const char *rest = json->str; *rest;) {
        const size_t length = strcspn(rest, "<");
        g_string_append_len(page, rest, (gssize)length);
        rest += length;
        if (*rest) {
            g_string_append(page, "\\u003c");
            rest++;
        }
    }
    g_string_append(page, "</script>\n");
}

void page_append_head(GString *page, const char *input_path, json_t *editor)
{
    g_autofree char *input = system_absolute_path(input_path);
    g_autofree char *name = g_path_get_basename(input);
    g_autofree char *title = text_from_file_name(name);
    viewer_append(page, editor != NULL);
    g_autoptr(json_t) data = json_pack("{so so?}", "title", json_text(title), "editor", editor);
    append_data(page, "id=\"page-data\"", data);
}

void page_append_line(GString *page, const json_t *line)
{
    append_data(page, "class=\"line-data\"", line);
}

bool page_append_sound(GString *page, const Audio *audio, GError **error)
{
    g_autofree char *sound = sound_as_text(audio, error);
    if (sound) {
        g_string_append(page, "<script type=\"text/plain\" class=\"sound\">");
        g_string_append(g_string_append(page, sound), "</script>\n");
    }
    return sound != NULL;
}

void page_append_tail(GString *page)
{
    g_string_append(page, "<script type=\"module\">import \"main.js\";</script>\n</html>\n");
}
