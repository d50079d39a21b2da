#include "support/fuzz.h"
#include "support/game_files.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_assert_cmpstr(check_language_file(data, size), ==, NULL);
    return 0;
}
