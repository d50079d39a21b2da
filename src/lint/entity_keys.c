#include "lint/entity_keys.h"

#include <string.h>

static const char KEY_START[] = "\"lipsync_";

GArray *entity_keys_find_lines(GBytes *bytes)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(Token));
    Lexer lexer = {.next = g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "", .line = 1};
    bool expects_value = false;
    bool is_wanted = false;
    for (Token token; (token = lexer_next(&lexer)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_COMMENT)
            continue;
        const bool is_string = token.kind == TOKEN_STRING;
        if (is_string && expects_value && is_wanted && token.end - token.start > 2)
            g_array_append_val(values, token);
        expects_value = is_string && !expects_value;
        is_wanted =
            expects_value && g_ascii_strncasecmp(token.start, KEY_START, strlen(KEY_START)) == 0;
    }
    return values;
}
