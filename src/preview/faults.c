#include "preview/faults.h"

#include "preview/segments.h"
#include "quake/visemes.h"

#include <string.h>

enum { MAX_FAULTS = 20 };

/* The game reads "AA160z" as AA for 16, and the third digit as the weakest intensity. Returns
 * false for any other fault, where the face stops. */
static bool append_as_misread(GString *played, const VisemeToken *token)
{
    const char *name = viseme_name(token->phoneme);
    const size_t length = strlen(name);
    if (token->kind != VISEME_PHONEME || strncmp(token->start, name, length) != 0 ||
        !g_ascii_isdigit(token->start[length]))
        return false;
    g_string_append(g_string_append_len(played, token->start, (gssize)length + 2), "a ");
    return true;
}

void faults_describe(json_t *line, const char *visemes)
{
    json_t *faults = json_array();
    g_autoptr(GString) played = g_string_new(NULL);
    bool has_stopped = false;
    uint32_t time_cs = 0;
    for (const char *next = visemes ? visemes : "";
         *next && json_array_size(faults) < MAX_FAULTS;) {
        const VisemeToken token = visemes_next(&next);
        if (token.fault) {
            g_autofree char *message = viseme_describe_fault(&token);
            json_array_append_new(faults, json_pack("{so so}", "start", json_seconds(time_cs),
                                                    "message", json_text(message)));
            has_stopped = has_stopped || !append_as_misread(played, &token);
        } else if (!has_stopped) {
            g_string_append_c(g_string_append_len(played, token.start, token.end - token.start),
                              ' ');
        }
        time_cs += token.duration_cs;
    }
    const bool is_broken = json_array_size(faults) > 0;
    g_autoptr(Timeline) timeline = is_broken ? visemes_read(played->str) : NULL;
    json_object_set_new(line, "played",
                        is_broken ? segments_to_json(timeline, false) : json_null());
    json_object_set_new(line, "faults", faults);
}
