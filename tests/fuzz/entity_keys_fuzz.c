#include "lint/entity_keys.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes =
        g_string_free_to_bytes(g_string_new_len((const char *)data, (gssize)size));
    g_autoptr(GArray) values = entity_keys_find_lines(bytes);
    for (guint i = 0; i < values->len; i++)
        g_free(token_text(&g_array_index(values, Token, i)));
    return 0;
}
