#include "preview/viewer.h"

#include "base/embed.h"

#include <string.h>

EMBED_FILE(HEAD_HTML, "src/preview/web/head.html");
EMBED_FILE(PAGE_HTML, "src/preview/web/page.html");
EMBED_FILE(PAGE_CSS, "src/preview/web/page.css");
EMBED_FILE(FACE_SVG, "src/preview/web/face.svg");
EMBED_FILE(DETAILS_JS, "src/preview/web/details.js");
EMBED_FILE(DOM_JS, "src/preview/web/dom.js");
EMBED_FILE(FACE_JS, "src/preview/web/face.js");
EMBED_FILE(KEYS_JS, "src/preview/web/keys.js");
EMBED_FILE(LINES_JS, "src/preview/web/lines.js");
EMBED_FILE(LIST_JS, "src/preview/web/list.js");
EMBED_FILE(MAIN_JS, "src/preview/web/main.js");
EMBED_FILE(MOTION_JS, "src/preview/web/motion.js");
EMBED_FILE(MOUTH_JS, "src/preview/web/mouth.js");
EMBED_FILE(PLAYER_JS, "src/preview/web/player.js");
EMBED_FILE(POSES_JS, "src/preview/web/poses.js");
EMBED_FILE(SOUND_JS, "src/preview/web/sound.js");
EMBED_FILE(TRANSCRIPT_JS, "src/preview/web/transcript.js");
EMBED_FILE(WAVEFORM_JS, "src/preview/web/waveform.js");

static const struct {
    const char *name;
    const char *source;
} MODULES[] = {
    {"details.js", DETAILS_JS},
    {"dom.js", DOM_JS},
    {"face.js", FACE_JS},
    {"keys.js", KEYS_JS},
    {"lines.js", LINES_JS},
    {"list.js", LIST_JS},
    {"main.js", MAIN_JS},
    {"motion.js", MOTION_JS},
    {"mouth.js", MOUTH_JS},
    {"player.js", PLAYER_JS},
    {"poses.js", POSES_JS},
    {"sound.js", SOUND_JS},
    {"transcript.js", TRANSCRIPT_JS},
    {"waveform.js", WAVEFORM_JS},
};

/* Lets the modules import each other by name inside a single file. */
static void append_import_map(GString *page)
{
    g_string_append(page, "<script type=\"importmap\">{\"imports\": {");
    for (size_t i = 0; i < G_N_ELEMENTS(MODULES); i++) {
        g_autofree char *encoded =
            g_base64_encode((const guchar *)MODULES[i].source, strlen(MODULES[i].source));
        g_string_append_printf(page, "%s\n\"%s\": \"data:text/javascript;base64,%s\"",
                               i > 0 ? "," : "", MODULES[i].name, encoded);
    }
    g_string_append(page, "}}</script>\n");
}

void preview_append_viewer(GString *page)
{
    g_string_append_printf(page, "%s<style>\n%s</style>\n%s", HEAD_HTML, PAGE_CSS, PAGE_HTML);
    g_string_append_printf(page, "<template id=\"face\">%s</template>\n", FACE_SVG);
    append_import_map(page);
}
