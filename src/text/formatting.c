#include "text/formatting.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_CODE_BYTES = 80 };

/* Every code starts with one of these, and is ASCII but for the inside of a tag. */
static const char FIRST_BYTES[] = "^<&\\%|~#$@\x1B";

static const char CODES[] =
    "\\^(c\\d{3}|i\\w{3}|[\\dr+-])"                     /* the game's colours and icons */
    "|</?(i|b|u|s|p|br|em|strong|font|span|color) */?>" /* <i> */
    "|</[a-z]+>|<[a-z][^<>=]*=[^<>]*>|<[a-z][^<>]*/>"   /* <size=20>, </size>, <pause/> */
    "|&([a-z]{2,6}|#x?[\\da-f]{2,5});"                  /* &nbsp; */
    "|\\\\[nrt]"                                        /* \n, typed out */
    "|%(\\d\\$)?[sd]\\b"                                /* %s */
    "|\\|c[\\da-f]{8}|\\|r\\b|~[a-z]~|\\x1B\\[[\\d;]*m" /* other programs' colours */
    "|[#$@%&][#$@%&*!]+[#$@%&]";                        /* #$%&, for an oath */

static void *compile_codes(void *unused)
{
    (void)unused;
    return g_regex_new(CODES, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL);
}

size_t formatting_length(const char *at, const char *end)
{
    if (!strchr(FIRST_BYTES, *at))
        return 0;
    static GOnce codes = G_ONCE_INIT;
    g_autoptr(GMatchInfo) match = NULL;
    int length = 0;
    if (g_regex_match_full(g_once(&codes, compile_codes, NULL), at,
                           MIN(end - at, LONGEST_CODE_BYTES), 0, 0, &match, NULL))
        g_match_info_fetch_pos(match, 0, NULL, &length);
    return (size_t)length;
}
