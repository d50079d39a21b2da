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
    assert_sheet(state, "a.wav,Yes\n", "!script.csv: *columns \"audio\" and \"text\"*");
    assert_sheet(state, "audio,words\na.wav,Yes\n", "!script.csv: *column \"text\"*");
    assert_sheet(state, "audio,text\n,\n", "!script.csv: there is no row*");
    assert_sheet(state, "file,path,text\na,b,c\n", "!script.csv: *\"file\" and \"path\"*");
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
        SCRATCH_TEST(a_faulty_row_fails_alone),
        SCRATCH_TEST(a_sheet_that_cannot_be_understood_says_why),
        SCRATCH_TEST(limits_are_enforced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
