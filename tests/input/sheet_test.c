#include "base/limits.h"
#include "support/found_lines.h"
#include "support/scratch.h"
#include "support/test.h"

static void assert_sheet(void **state, const char *sheet, const char *pattern)
{
    scratch_write(state, "script.csv", sheet, -1);
    assert_found_lines(state, "script.csv", NULL, pattern);
}

static void every_saved_form_gives_the_same_lines(void **state)
{
    static const char *const sheets[] = {
        "audio,text\nvo/a.wav,\"Yes, sir; go.\"\nvo/b.wav,Café\n",
        "audio;text\r\nvo/a.wav;\"Yes, sir; go.\"\r\nvo/b.wav;Café",
        "audio\ttext\rvo/a.wav\tYes, sir; go.\rvo/b.wav\tCafé\r",
        "\uFEFF\"audio\",\"text\"\n\"vo/a.wav\",\"Yes, sir; go.\"\n\"vo/b.wav\",\"Cafe\u0301\"\n",
        "sep=:\naudio:text\nvo/a.wav:Yes, sir; go.\nvo/b.wav:Café\n",
        "\"sep=;\"\naudio;text\nvo/a.wav;\"Yes, sir; go.\"\nvo/b.wav;Café\n",
        "Act 1; text, audio and notes\n\naudio\ttext\nvo/a.wav\tYes, sir; go.\nvo/b.wav\tCafé\n",
        "Script,,\n,,\n,Text , AUDIO\n,\"Yes, sir; go.\" , vo/a.wav \n,,\n\n,Café,vo/b.wav\n,,\n",
        "File Name,Actor,Dialogue\nvo\\a.wav,Kane,\"Yes, sir; go.\"\n.\\vo\\b.wav,,Café\n",
        "file,transcript\nVO/A.WAV,\"Yes, sir; go.\"\nfile,transcript\nvo/b,Café,,\n",
        "file,audio,text,dialogue\nx,vo/a.wav,\"Yes, sir; go.\",x\nx,vo/b.wav,Café,x\nScene 2\n",
        "audio,text\nvo/a.wav,\"Yes,\u00A0sir; go.\"\n\u00A0vo/b.wav\u00A0,Café\u00A0\n",
    };
    scratch_write(state, "vo/a.wav", "", 0);
    scratch_write(state, "vo/b.wav", "", 0);
    scratch_write(state, "vo/b.ogg", "", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(sheets); i++)
        assert_sheet(state, sheets[i],
                     "a|english|vo/a.wav|Yes,?sir; go.\nb|english|*vo/b.wav|Café\n");
}

static void excels_unicode_text_is_a_sheet(void **state)
{
    gsize size = 0;
    g_autofree char *wide = g_convert("\uFEFFaudio\ttext\r\nжук.wav\tДа\r\n", -1, "UTF-16LE",
                                      "UTF-8", NULL, &size, NULL);
    scratch_write(state, "script.TXT", wide, (gssize)size);
    assert_found_lines(state, "script.TXT", NULL, "жук|english|жук.wav|Да\n");
}

static void optional_columns_are_read(void **state)
{
    assert_sheet(state,
                 "string,language,name,text,audio\n#str_700001,French,vo_1,Oui,/a.wav\n,,,,b.wav\n",
                 "vo_1|french|/a.wav|Oui|#str_700001\nb|english|b.wav|-\n");
}

static void a_decomposed_name_on_disk_is_found(void **state)
{
    scratch_write(state, "e\u0301te\u0301/ne\u0301.wav", "", 0);
    assert_sheet(state, "audio,text\ne\u0301té/né.wav,Hi\n",
                 "né|english|e\u0301te\u0301/ne\u0301.wav|Hi\n");
}

static void of_two_spellings_on_disk_neither_is_guessed(void **state)
{
    scratch_write(state, "Go.wav", "", 0);
    scratch_write(state, "GO.wav", "", 0);
    assert_sheet(state, "audio,text\ngo.wav,Hi\nGO.wav,Hi\n",
                 "go|english|go.wav|Hi\nGO|english|GO.wav|Hi\n");
}

static void quotes_never_swallow_a_row(void **state)
{
    assert_sheet(state, "audio,text\r\na.wav,\"One\r\n\"\"two\"\"\"\r\n,Lost\r\n",
                 "a|english|a.wav|One\n\"two\"\nrow_4|english||-|!script.csv:4: *no recording*\n");
    assert_sheet(state, "audio\ttext\na.wav\t\"Go,\" he said\nb.wav\t\"Run\nc.wav\tA \"big\" one\n",
                 "a|english|a.wav|\"Go,\" he said\nb|english|b.wav|\"Run\n"
                 "c|english|c.wav|A \"big\" one\n");
}

static void two_stray_quotes_do_not_pair_up(void **state)
{
    static const char *const sheets[] = {
        "name\taudio\ttext\na\ta.wav\t\"Go\nb\tb.wav\tNow\"\n",
        "audio,text\na,\"Go\nb,Now\"\n",
        "text,audio\n\"Go, a.wav\nNow\", b.wav\n",
        "ID,Line\na,\"Go\n\nb,Now\"\n",
    };
    scratch_write(state, "a.wav", "", 0);
    scratch_write(state, "b.wav", "", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(sheets); i++)
        assert_sheet(state, sheets[i], "a|english|a.wav|\"Go\nb|english|b.wav|Now\"\n");
    assert_sheet(state, "id,text\na,\"Go\nYes, sir\n1,000 men\"\n",
                 "a|english|a.wav|Go\nYes, sir\n1,000 men\n");
}

static void an_id_names_the_line_and_its_recording(void **state)
{
    scratch_write(state, "day 1/GATE_1.ogg", "", 0);
    scratch_write(state, "day 1/gate_1.wav", "", 0);
    scratch_write(state, "mod/sound/vo_english/x/gate_1.ogg", "", 0);
    scratch_write(state, "day 1/gate_2.wav", "", 0);
    scratch_write(state, "day 2/gate_2.wav", "", 0);
    assert_sheet(
        state,
        "No.,ID,Name,Line "
        "#,Line\n1,gate_1,Kane,7,Go\n2,gate_2,Kane,8,Up\n3,gate_3,Kane,9,On\n4,Day "
        "2\\gate_2,Kane,9,In\n",
        "gate_1|english|day 1/gate_1.wav|Go\ngate_2|*day ?/gate_2.wav and day ?/gate_2.wav*\n"
        "gate_3|*no recording named gate_3*\nDay 2\\gate_2|english|day 2/gate_2.wav|In\n");
    scratch_write(state, "script.csv", "key,text\ngate_2,Up\n", -1);
    const InputOptions options = {.language = "english",
                                  .recordings = scratch_path(state, "day 2")};
    assert_found_lines(state, "script.csv", &options, "gate_2|english|day 2/gate_2.wav|Up\n");
    assert_sheet(state, "id,line,audio,dialogue,french\n1,7,x.wav,Go,Va\n", "x|english|x.wav|Go\n");
}

static void each_language_has_its_column_and_its_folder(void **state)
{
    static const char *const sheets[] = {
        "Key,English,Deutsch,German notes\na,Go,Los,x\nb,Up,,x\n",
        "ID;Line;Text (EN);de-DE\na;1;Go;Los\nb;2;Up;\n",
        "ID,Line,German\na,Go,Los\nb,Up,\n",
        "file,en,de\na.wav,Go,Los\nfile,en,de\nb.wav,Up,\n",
    };
    scratch_write(state, "English/a.wav", "", 0);
    scratch_write(state, "English/b.wav", "", 0);
    scratch_write(state, "vo_german/x/a.wav", "", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(sheets); i++)
        assert_sheet(state, sheets[i],
                     "a|english|English/a.wav|Go\na|german|vo_german/x/"
                     "a.wav|Los\nb|english|English/b.wav|Up\n");
    assert_sheet(state, "id,english,german\nb,Up,Auf\n",
                 "b|english|*\nb|german||-|!*in a folder named german*\n");
    assert_sheet(state, "id,english,german,language\na,Go,Los,de\n",
                 "a|german|vo_german/x/a.wav|Los\n");
}

static void times_are_read_as_people_write_them(void **state)
{
    static const char *const times[] = {"75.5",        "75,5",         "1:15.5",   "01:15.50",
                                        "0:01:15,500", "75.5 s",       "7.55E+01", "７５．５",
                                        "75500 ms",    "12:01:15.5 AM"};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        g_autofree char *sheet = g_strdup_printf(
            "audio;Start;End;text\nx.wav;%s;1 234,5;A\nx.wav;;%s;B\n", times[i], times[i]);
        assert_sheet(state, sheet,
                     "x|english|x.wav|A|75500-1234500\nx_2|english|x.wav|B|0-75500\n");
    }
    assert_sheet(state, "id,audio,Start (ms),text\na,x.wav,250,A\n", "a|english|x.wav|A|250-0\n");
    static const char *const faults[][2] = {{"1,234;", "thousands"}, {"0:01:15:12;", "frames"},
                                            {"1:75;", "not a time"}, {"-1;", "not a time"},
                                            {"5;5", "not after"},    {";0", "not after"},
                                            {"9:00:00;", "limit"},   {"#REF!;", "formula"}};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *sheet =
            g_strdup_printf("audio;start;end;text\nx.wav;%s;A\n", faults[i][0]);
        g_autofree char *pattern = g_strdup_printf("x|*!script.csv:2: *%s*\n", faults[i][1]);
        assert_sheet(state, sheet, pattern);
    }
}

static void no_common_title_for_a_time_is_ignored(void **state)
{
    static const char *const sheets[] = {
        "audio,Begin,Stop,text\nx.wav,1.5,2,A\n",
        "audio,Start Time (s),End Time (s),text\nx.wav,1.5,2,A\n",
        "audio,start_time_ms,end_time_ms,text\nx.wav,1500,2000,A\n",
        "audio,Start,Duration (ms),text\nx.wav,1.5,500,A\n",
        "audio,Start,Duration,text,end\nx.wav,1.5,0.5,A,\n",
        "audio,Start,End,Duration,Ends with,text\nx.wav,1.5,2,9,9,A\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sheets); i++)
        assert_sheet(state, sheets[i], "x|english|x.wav|A|1500-2000\n");
    assert_sheet(state, "audio,duration,text\nx.wav,0.5,A\n", "x|english|x.wav|A\n");
}

static void a_recorded_row_needs_no_text_but_a_heading_is_no_line(void **state)
{
    scratch_write(state, "vo/a.wav", "", 0);
    scratch_write(state, "vo/grunt.wav", "", 0);
    assert_sheet(state, "ID,Line\nAct 1,\na,Go\ngrunt,\n",
                 "a|english|vo/a.wav|Go\ngrunt|english|vo/grunt.wav|-\n");
}

static void a_named_file_is_also_looked_for_among_the_recordings(void **state)
{
    scratch_write(state, "takes/day 1/a.wav", "", 0);
    scratch_write(state, "takes/b.wav", "", 0);
    scratch_write(state, "b.wav", "", 0);
    scratch_write(state, "script.csv", "File Name,Line\na.wav,Go\nb.wav,Up\nc.wav,On\n", -1);
    const InputOptions options = {.language = "english",
                                  .recordings = scratch_path(state, "takes")};
    assert_found_lines(state, "script.csv", &options,
                       "a|english|takes/day 1/a.wav|Go\nb|english|b.wav|Up\n"
                       "c|*no recording named c.wav*\n");
}

static void running_numbers_are_neither_text_nor_names(void **state)
{
    scratch_write(state, "a.wav", "", 0);
    assert_sheet(state, "Key,Id,Text\na,4711,Go\n", "a|english|a.wav|Go\n");
    assert_sheet(state, "Line,File,Script\n1,a.wav,Go on\n",
                 "!script.csv: the column \"Line\" starts with a number*");
    assert_sheet(state, "File,Actor,Line\na.wav,Kane,10\n", "a|english|a.wav|10\n");
}

static void a_faulty_row_fails_alone(void **state)
{
    assert_sheet(state, "audio,text\na.wav,Yes, sir.\nb.wav,No\n",
                 "a|english|a.wav|-|!script.csv:2: *more cells*\"sir.\"*\nb|english|b.wav|No\n");
    assert_sheet(state, "audio,text,language\na.wav,Yes,Elvish\nb.wav,No\n",
                 "a|*|!script.csv:2: *Elvish*\nb|english|b.wav|No\n");
}

static void a_sheet_that_cannot_be_understood_says_why(void **state)
{
    assert_sheet(state, "", "!script.csv: no header row*");
    assert_sheet(state, "a.wav,Yes\n",
                 "!script.csv: *has \"a.wav\", \"Yes\". *\"dialogue\"*\"key\"*");
    assert_sheet(state, "Act 1\naudio;words\na.wav;Yes\n",
                 "!script.csv: *has \"audio\", \"words\". *");
    assert_sheet(state, "audio,text\n,\n", "!script.csv: there is no row*");
    assert_sheet(state, "file,path,text\na,b,c\n", "!script.csv: *\"file\" and \"path\"*");
    assert_sheet(state, "audio,text\r\na.wav,Yes\r\nb.wav,Caf\xE9\r\n",
                 "!script.csv: *not UTF-8 on line 3*");
    assert_sheet(state, "id,en-US,en-GB\na,b,c\n", "!script.csv: *\"en-US\" and \"en-GB\"*");
    scratch_write(state, "script.xlsx", "PK\3\4", -1);
    assert_found_lines(state, "script.xlsx", NULL, "!script.xlsx: *CSV UTF-8*");
}

static void limits_are_enforced(void **state)
{
    g_autoptr(GString) sheet = g_string_new("audio,text\n");
    for (int i = 0; i <= MAX_SHEET_ROWS; i++)
        g_string_append(sheet, "a,b\n");
    assert_sheet(state, sheet->str, "!script.csv: *limit of 200000*");

    g_autofree char *commas = g_strnfill(20000, ',');
    g_string_printf(sheet, "audio,text\n\n\na.wav,Yes%sdropped\n\n\n,No\n", commas);
    assert_sheet(state, sheet->str, "a|english|a.wav|Yes\nrow_7|*|!script.csv:7: *\n");

    g_autofree char *letters = g_strnfill(MAX_TRANSCRIPT_BYTES + 1, 'a');
    g_string_printf(sheet, "audio,text\na.wav,%s\n", letters);
    assert_sheet(state, sheet->str, "a|english|a.wav|-|!*limit of 256 KiB*\n");

    g_string_assign(sheet, "audio,text\na.wav,");
    for (int i = 0; i < MAX_TRANSCRIPT_BYTES; i++)
        g_string_append(sheet, "語");
    g_string_append(sheet, "\nb.wav,Next\n");
    assert_sheet(state, sheet->str, "a|english|a.wav|-|!*256 KiB*\nb|english|b.wav|Next\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_saved_form_gives_the_same_lines),
        SCRATCH_TEST(excels_unicode_text_is_a_sheet),
        SCRATCH_TEST(optional_columns_are_read),
        SCRATCH_TEST(a_decomposed_name_on_disk_is_found),
        SCRATCH_TEST(of_two_spellings_on_disk_neither_is_guessed),
        SCRATCH_TEST(quotes_never_swallow_a_row),
        SCRATCH_TEST(two_stray_quotes_do_not_pair_up),
        SCRATCH_TEST(an_id_names_the_line_and_its_recording),
        SCRATCH_TEST(each_language_has_its_column_and_its_folder),
        SCRATCH_TEST(times_are_read_as_people_write_them),
        SCRATCH_TEST(no_common_title_for_a_time_is_ignored),
        SCRATCH_TEST(a_recorded_row_needs_no_text_but_a_heading_is_no_line),
        SCRATCH_TEST(a_named_file_is_also_looked_for_among_the_recordings),
        SCRATCH_TEST(running_numbers_are_neither_text_nor_names),
        SCRATCH_TEST(a_faulty_row_fails_alone),
        SCRATCH_TEST(a_sheet_that_cannot_be_understood_says_why),
        SCRATCH_TEST(limits_are_enforced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
