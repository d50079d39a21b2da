#include "cli/help.h"

#include "cli/option_table.h"

enum { HELP_COLUMN = 27 };

static const struct {
    const char *introduction;
    const char *examples;
    const char *statuses; /* the meanings of 0 and 1; NULL for those of LINE_STATUSES */
} PAGES[] = {
    [COMMAND_GENERATE] =
        {"Usage: lipsmith generate INPUT [OPTION]...\n"
         "Writes lipSync declarations, or brings existing ones up to date.\n"
         "\n"
         "INPUT is one of:\n"
         "  a recording, or - for standard input; the text is in -t or in NAME.txt\n"
         "  several recordings, such as *.wav, or a folder; each has its NAME.txt\n"
         "  a CSV, TSV or .xlsx sheet with the columns text and audio or id, and\n"
         "    optionally name, language, string, start and end\n"
         "  a mod: a folder with sound shaders, or a dub of the base game; its lipsync/\n"
         "    is updated\n"
         "\n"
         "In a transcript, {happy} cues an expression, and [sighs] is not spoken.\n",
         "  lipsmith generate on_my_way.wav -t \"On my way, sir.\"\n"
         "  lipsmith generate voices/ -o lipsync/gate.lipsync\n"
         "  lipsmith generate script.csv --mod mymod/\n"
         "  lipsmith generate mydub/ --base \"Quake 4/q4base\"\n"
         "  lipsmith generate mymod/ --check\n"
         "  lipsmith generate voices/ -f rhubarb-json -o mouths/\n"
         "  lipsmith generate voices/ -f curves --rig arkit -o faces/\n",
         NULL},
    [COMMAND_PREVIEW] =
        {"Usage: lipsmith preview INPUT [OPTION]...\n"
         "Writes one HTML page that plays each line with a moving face.\n"
         "\n"
         "INPUT is a recording, a folder, a sheet or a mod, as for generate. For a mod\n"
         "the page shows the strings as they stand in its files, hand edits included.\n",
         "  lipsmith preview script.csv -o review.html\n"
         "  lipsmith preview script.csv --lipsync lipsync/gate.lipsync -o review.html\n"
         "  lipsmith preview mymod/ --only 'vo_gate_*' -o review.html\n",
         "  0  every line is on the page\n"
         "  1  some lines failed, or --strict found a suspect one\n"},
    [COMMAND_EDIT] =
        {"Usage: lipsmith edit INPUT [OPTION]...\n"
         "Opens a page in your browser on which to correct lines by eye and ear.\n"
         "\n"
         "INPUT is a recording, a folder, a sheet or a mod, as for generate. Each change\n"
         "is saved at once: in the file of --lipsync, else in the mod's own files, else\n"
         "in NAME.lipsync beside the input. The address is the first line of output.\n"
         "It runs until Ctrl-C stops it.\n",
         "  lipsmith edit mymod/\n"
         "  lipsmith edit script.csv --lipsync lipsync/gate.lipsync\n",
         ""},
    [COMMAND_LINT] = {"Usage: lipsmith lint FILE|MOD... [OPTION]...\n"
                      "Tells whether the game would play a mod, a .pk4, or a .lipsync, .sndshd or\n"
                      ".lang file. Of a mod it checks only what that adds to the base game.\n",
                      "  lipsmith lint mymod/\n"
                      "  lipsmith lint mydub.pk4 --base \"Quake 4/q4base\" --only 'vo_gate_*'\n"
                      "  lipsmith lint lipsync/gate.lipsync\n",
                      "  0  there is no error, though there may be warnings\n"
                      "  1  there is an error: the game would fail on something\n"},
    [COMMAND_PACK] =
        {"Usage: lipsmith pack MOD [OPTION]...\n"
         "Lints a mod's folder, and writes the files that the game reads into a .pk4.\n",
         "  lipsmith pack mymod/ -o mymod.pk4\n",
         "  0  the archive was written\n"
         "  1  lint found an error, so it was not\n"},
    [COMMAND_SPLIT] =
        {"Usage: lipsmith split RECORDING... --script FILE [OPTION]...\n"
         "Finds each line of a script in long recordings, past slates and false starts,\n"
         "and writes the script with the columns audio, start, end, take and takes.\n"
         "\n"
         "The last complete take is chosen, unless a take column names another. Run\n"
         "again, it keeps what you have changed in the sheet.\n",
         "  lipsmith split day1.wav day2.wav --script script.xlsx -o gate.csv\n"
         "  lipsmith generate gate.csv --mod mymod/\n",
         "  0  every line has its take\n"
         "  1  some lines were not found; their audio cells are empty\n"},
    [COMMAND_NONE] = {"Usage: lipsmith COMMAND INPUT [OPTION]...\n"
                      "Turns voice recordings and their transcripts into Quake 4 lip sync.\n"
                      "\n"
                      "Commands:\n"
                      "  generate   write lipSync declarations, or bring them up to date\n"
                      "  preview    write a page on which to watch and hear the result\n"
                      "  edit       correct lines by eye and ear, in a browser\n"
                      "  split      find each line of a script in a long recording\n"
                      "  lint       tell whether the game would play a file or a mod\n"
                      "  pack       put a mod into a .pk4, ready to ship\n"
                      "  rhubarb    take Rhubarb Lip Sync's options, for its plug-ins\n"
                      "\n"
                      "lipsmith COMMAND --help lists the options of each.\n",
                      "  lipsmith generate on_my_way.wav -t \"On my way, sir.\"\n"
                      "  lipsmith generate voices/ -o lipsync/gate.lipsync\n"
                      "  lipsmith generate script.csv -o lipsync/gate.lipsync\n"
                      "  lipsmith generate mymod/\n"
                      "  lipsmith lint mymod/\n"
                      "  lipsmith preview script.csv -o review.html\n",
                      NULL},
};

static const char LINE_STATUSES[] =
    "  0  every line has its result\n"
    "  1  some lines failed; or --check or --strict found a fault\n";

static void append_option(GString *text, const Option *option)
{
    g_autofree char *letter = option->letter ? g_strdup_printf("-%c,", option->letter) : NULL;
    g_autofree char *usage = g_strdup_printf("  %3s --%s %s", letter ? letter : "", option->name,
                                             option->value_name ? option->value_name : "");
    g_string_append_printf(text, "%-*s  %s\n", HELP_COLUMN, usage, option->help);
}

GString *help_text(Command command)
{
    GString *text = g_string_new(PAGES[command].introduction);
    g_string_append(text, "\nOptions:\n");
    for (const Option *option = option_table(); option->name; option++)
        if (option->commands & 1U << command)
            append_option(text, option);
    if (command == COMMAND_GENERATE) {
        g_string_append(text,
                        "\nFormats, for which -o names a folder if there are several lines:\n");
        for (const ExportFormat *const *format = export_formats(); *format; format++)
            g_string_append_printf(text, "  %-14s%s\n", (*format)->name, (*format)->summary);
    }
    g_string_append(g_string_append(text, "\nExamples:\n"), PAGES[command].examples);
    g_string_append_printf(text, "\nExit status:\n%s  2  wrong usage, or nothing could be done\n",
                           PAGES[command].statuses ? PAGES[command].statuses : LINE_STATUSES);
    return text;
}
