/* A damaged copy of PocketSphinx's dictionary. */
#include "support/fuzz.h"
#include "text/dictionary.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const WORDS[] = {"", "a", "a's", "one", "one-way", "strogg", "zzz"};
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(Dictionary) dictionary = dictionary_new(bytes, "fuzz", NULL);
    for (size_t i = 0; dictionary && i < G_N_ELEMENTS(WORDS); i++) {
        Readings readings = {0};
        dictionary_find(dictionary, WORDS[i], &readings, NULL);
        for (size_t way = 0; way < readings.count; way++)
            g_assert(readings.items[way].length > 0);
    }
    return 0;
}
