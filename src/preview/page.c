#include "preview/page.h"

#include "export/json.h"
#include "preview/sound.h"
#include "preview/viewer.h"

#include <string.h>

/* Inside a script element only "<" can end the data or start a comment. */
static void append_script_data(GString *page, const GString *json)
{
    for (const char *rest = json->str; *rest;) {
        const size_t length = strcspn(rest, "<");
        g_string_append_len(page, rest, (gssize)length);
        rest += length;
        if (*rest) {
            g_string_append(page, "\\u003c");
            rest++;
        }
    }
}

void preview_append_head(GString *page, const char *title)
{
    preview_append_viewer(page);
    g_autoptr(GString) json = g_string_new(NULL);
    g_autoptr(json_t) text = json_text(title);
    json_append(json, text);
    g_string_append(page, "<script type=\"application/json\" id=\"title-data\">");
    append_script_data(page, json);
    g_string_append(page, "</script>\n");
}

void preview_append_entry(GString *page, const PreviewLine *line)
{
    g_autoptr(GString) json = g_string_new(NULL);
    g_autoptr(json_t) entry = json_pack(
        "{so so so so so sb so?}", "name", json_text(line->name), "language",
        json_text(line->language), "transcript", json_text(line->transcript), "status",
        json_text(line->status), "problem", json_text(line->problem), "rated", line->has_confidence,
        "timeline", line->timeline ? json_of_timeline(line->timeline) : NULL);
    json_append(json, entry);

    g_string_append(page, "<script type=\"application/json\" class=\"line-data\">");
    append_script_data(page, json);
    g_string_append(page, "</script><script type=\"text/plain\">");
    if (line->audio)
        preview_append_sound(page, line->audio);
    g_string_append(page, "</script>\n");
}

void preview_append_tail(GString *page)
{
    g_string_append(page, "<script type=\"module\">import \"main.js\";</script>\n</html>\n");
}
