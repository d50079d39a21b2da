#include "preview/viewer.h"

#include "base/embed.h"
#include "base/json.h"

#include <string.h>

EMBED_FILE(HEAD_HTML, "src/preview/web/head.html");
EMBED_FILE(PAGE_HTML, "src/preview/web/page.html");
EMBED_FILE(PAGE_CSS, "src/preview/web/page.css");
EMBED_FILE(FACE_SVG, "src/preview/web/face.svg");
EMBED_FILE(MOUTHS_SVG, "src/preview/web/mouths.svg");
EMBED_FILE(DETAILS_JS, "src/preview/web/details.js");
EMBED_FILE(DIALOGS_JS, "src/preview/web/dialogs.js");
EMBED_FILE(DOM_JS, "src/preview/web/dom.js");
EMBED_FILE(DRAFTS_JS, "src/preview/web/drafts.js");
EMBED_FILE(EDITING_JS, "src/preview/web/editing.js");
EMBED_FILE(EDITOR_JS, "src/preview/web/editor.js");
EMBED_FILE(EDITS_JS, "src/preview/web/edits.js");
EMBED_FILE(FACE_JS, "src/preview/web/face.js");
EMBED_FILE(KEYS_JS, "src/preview/web/keys.js");
EMBED_FILE(LINES_JS, "src/preview/web/lines.js");
EMBED_FILE(LIST_JS, "src/preview/web/list.js");
EMBED_FILE(MAIN_JS, "src/preview/web/main.js");
EMBED_FILE(MOTION_JS, "src/preview/web/motion.js");
EMBED_FILE(MOUTH_JS, "src/preview/web/mouth.js");
EMBED_FILE(PEN_JS, "src/preview/web/pen.js");
EMBED_FILE(PHONEMES_JS, "src/preview/web/phonemes.js");
EMBED_FILE(PLAYER_JS, "src/preview/web/player.js");
EMBED_FILE(POINTER_JS, "src/preview/web/pointer.js");
EMBED_FILE(POSES_JS, "src/preview/web/poses.js");
EMBED_FILE(SERVER_JS, "src/preview/web/server.js");
EMBED_FILE(SOUND_JS, "src/preview/web/sound.js");
EMBED_FILE(SPECTROGRAM_JS, "src/preview/web/spectrogram.js");
EMBED_FILE(STAGE_JS, "src/preview/web/stage.js");
EMBED_FILE(TIMELINE_JS, "src/preview/web/timeline.js");
EMBED_FILE(TOOLS_JS, "src/preview/web/tools.js");
EMBED_FILE(TRANSCRIPT_JS, "src/preview/web/transcript.js");
EMBED_FILE(VIEW_JS, "src/preview/web/view.js");
EMBED_FILE(WAVEFORM_JS, "src/preview/web/waveform.js");

static const struct {
    const char *name;
    const char *source;
} MODULES[] = {
    {"details.js", DETAILS_JS}, {"dialogs.js", DIALOGS_JS},
    {"dom.js", DOM_JS},         {"drafts.js", DRAFTS_JS},
    {"editing.js", EDITING_JS}, {"editor.js", EDITOR_JS},
    {"edits.js", EDITS_JS},     {"face.js", FACE_JS},
    {"keys.js", KEYS_JS},       {"lines.js", LINES_JS},
    {"list.js", LIST_JS},       {"main.js", MAIN_JS},
    {"motion.js", MOTION_JS},   {"mouth.js", MOUTH_JS},
    {"pen.js", PEN_JS},         {"phonemes.js", PHONEMES_JS},
    {"player.js", PLAYER_JS},   {"pointer.js", POINTER_JS},
    {"poses.js", POSES_JS},     {"server.js", SERVER_JS},
    {"sound.js", SOUND_JS},     {"spectrogram.js", SPECTROGRAM_JS},
    {"stage.js", STAGE_JS},     {"timeline.js", TIMELINE_JS},
    {"tools.js", TOOLS_JS},     {"transcript.js", TRANSCRIPT_JS},
    {"view.js", VIEW_JS},       {"waveform.js", WAVEFORM_JS},
};

/* Lets the modules import each other by name inside a single file. */
static void append_import_map(GString *page)
{
    g_autoptr(json_t) imports = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(MODULES); i++) {
        g_autofree char *encoded =
            g_base64_encode((const guchar *)MODULES[i].source, strlen(MODULES[i].source));
        json_object_set_new(imports, MODULES[i].name,
                            json_sprintf("data:text/javascript;base64,%s", encoded));
    }
    g_autoptr(json_t) map = json_pack("{sO}", "imports", imports);
    json_append(g_string_append(page, "<script type=\"importmap\">"), map);
    g_string_append(page, "</script>\n");
}

void viewer_append(GString *page, bool is_served)
{
    g_string_append_printf(page,
                           "%s<meta http-equiv=\"Content-Security-Policy\" content=\"default-src "
                           "'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; "
                           "img-src data:; media-src blob:; connect-src '%s'; "
                           "require-trusted-types-for 'script'\">\n",
                           HEAD_HTML, is_served ? "self" : "none");
    g_string_append_printf(page, "<style>\n%s</style>\n%s%s", PAGE_CSS, PAGE_HTML, MOUTHS_SVG);
    g_string_append_printf(page, "<template id=\"face\">%s</template>\n", FACE_SVG);
    append_import_map(page);
}
