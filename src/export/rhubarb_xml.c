/* Rhubarb's XML. */
#include "export/animation.h"
#include "export/append.h"
#include "export/writers.h"

/* XML 1.0 cannot hold most control characters, U+FFFE or U+FFFF, even as references. */
static void append_xml_text(GString *file, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) legal = g_string_new(NULL);
    for (char *next = valid; *next; next = g_utf8_next_char(next)) {
        const gunichar character = g_utf8_get_char(next);
        const bool is_legal = character >= ' ' && character != 0xFFFE && character != 0xFFFF;
        g_string_append_unichar(legal, is_legal ? character : 0xFFFD);
    }
    g_autofree char *escaped = g_markup_escape_text(legal->str, -1);
    g_string_append(file, escaped);
}

static bool write_xml(GString *file, const ExportLine *line, const ExportOptions *options,
                      G_GNUC_UNUSED GError **error)
{
    g_string_append(file, "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
                          "<rhubarbResult>\n  <metadata>\n    <soundFile>");
    append_xml_text(file, line->audio_path);
    append_hundredths(file, "</soundFile>\n    <duration>", timeline_length_cs(line->timeline));
    g_string_append(file, "</duration>\n  </metadata>\n  <mouthCues>\n");
    g_autoptr(GArray) cues = animation_plan(line->timeline, options);
    for (guint i = 0; i < cues->len; i++) {
        const ShapeCue *cue = &g_array_index(cues, ShapeCue, i);
        append_hundredths(file, "    <mouthCue start=\"", cue->start_cs);
        append_hundredths(file, "\" end=\"", cue->end_cs);
        g_string_append(file, "\">");
        append_xml_text(file, cue->name);
        g_string_append(file, "</mouthCue>\n");
    }
    g_string_append(file, "  </mouthCues>\n</rhubarbResult>\n");
    return true;
}

const ExportFormat RHUBARB_XML_FORMAT = {
    .name = "rhubarb-xml",
    .extension = "xml",
    .summary = "2D mouth shapes, as Rhubarb's xml",
    .options = DRAWN_MOUTH_OPTIONS,
    .opening = "<",
    .mark = "<rhubarbResult>",
    .write = write_xml,
};
