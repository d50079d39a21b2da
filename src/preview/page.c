#include "preview/page.h"

#include "export/append.h"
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
    append_json_string(json, "", title);
    g_string_append(page, "<script type=\"application/json\" id=\"title-data\">");
    append_script_data(page, json);
    g_string_append(page, "</script>\n");
}

void preview_append_entry(GString *page, const PreviewLine *line)
{
    g_autoptr(GString) json = g_string_new(NULL);
    append_json_string(json, "{\"name\": ", line->name);
    append_json_string(json, ", \"language\": ", line->language);
    append_json_string(json, ", \"transcript\": ", line->transcript);
    append_json_string(json, ", \"status\": ", line->status);
    append_json_string(json, ", \"problem\": ", line->problem);
    g_string_append(json, line->has_confidence ? ", \"rated\": true" : ", \"rated\": false");
    if (line->timeline) {
        g_string_append(json, ", \"timeline\": {");
        append_json_timeline(json, line->timeline);
        g_string_append(json, "}}");
    } else {
        g_string_append(json, ", \"timeline\": null}");
    }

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
