#include "support/exported.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tool.h"

#include <jansson.h>

static const char BEE[] = "x5a b8z IY20z x99a";

static void tsv_ends_with_a_row_of_rest(void **state)
{
    g_autofree char *full = export_visemes("rhubarb-tsv", BEE, (ExportOptions){0});
    assert_string_equal(full, "0.00\tX\n0.05\tA\n0.13\tB\n0.33\tX\n1.32\tX\n");
    g_autofree char *basic =
        export_visemes("rhubarb-tsv", BEE, (ExportOptions){.extended_shapes = ""});
    assert_string_equal(basic, "0.00\tA\n0.13\tB\n0.33\tA\n1.32\tA\n");
}

static void json_has_the_layout_that_importers_read(void **state)
{
    g_autofree char *text = export_visemes("rhubarb-json", BEE, (ExportOptions){0});
    json_t *found = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    json_t *expected =
        json_pack("{s{sssf}s[{sfsfss}{sfsfss}{sfsfss}{sfsfss}]}", "metadata", "soundFile",
                  AWKWARD_TEXT "\x01\n\xEF\xBF\xBF\uFFFD.wav", "duration", 1.32, "mouthCues", //
                  "start", 0.0, "end", 0.05, "value", "X",                                    //
                  "start", 0.05, "end", 0.13, "value", "A",                                   //
                  "start", 0.13, "end", 0.33, "value", "B",                                   //
                  "start", 0.33, "end", 1.32, "value", "X");
    assert_true(json_equal(found, expected));
    json_decref(found);
    json_decref(expected);
}

static void a_standard_parser_reads_the_xml(void **state)
{
    static const char READER[] =
        "import sys, xml.etree.ElementTree as tree\n"
        "root = tree.parse(sys.argv[1]).getroot()\n"
        "print(root.tag, root.findtext('metadata/duration'), root.findtext('metadata/soundFile'))\n"
        "for cue in root.findall('mouthCues/mouthCue'):\n"
        "    print(cue.get('start'), cue.get('end'), cue.text)\n";
    g_autofree char *text = export_visemes("rhubarb-xml", BEE, (ExportOptions){0});
    const char *path = scratch_write(state, "line.xml", text, -1);
    g_autofree char *read = TOOL_OUTPUT("python3", "-X", "utf8", "-c", READER, path);
    assert_string_equal(read, "rhubarbResult 1.32 " AWKWARD_TEXT "\uFFFD\uFFFD\uFFFD\uFFFD.wav\n"
                              "0.00 0.05 X\n0.05 0.13 A\n0.13 0.33 B\n0.33 1.32 X\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tsv_ends_with_a_row_of_rest),
        cmocka_unit_test(json_has_the_layout_that_importers_read),
        SCRATCH_TEST(a_standard_parser_reads_the_xml),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
