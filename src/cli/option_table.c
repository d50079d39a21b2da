#include "cli/option_table.h"

enum {
    GENERATE = 1U << COMMAND_GENERATE,
    PREVIEW = 1U << COMMAND_PREVIEW,
    LINT = 1U << COMMAND_LINT,
    BOTH = GENERATE | PREVIEW,
    ALL = BOTH | LINT | 1U << COMMAND_NONE,
};

#define AT(member) offsetof(Options, member)

static const Option OPTIONS[] = {
    {'t', VALUE_TEXT, BOTH, "text", "TEXT", AT(project.input.text),
     "the transcript of a single recording"},
    {'n', VALUE_PATH, BOTH, "name", "NAME", AT(project.input.name),
     "its declaration's name (default: the file's)"},
    {'l', VALUE_LANGUAGE, BOTH, "language", "LANGUAGE", 0,
     "default: english; in a mod, do only this one"},
    {'o', VALUE_PATH, GENERATE, "output", "PATH", AT(output),
     "update this file (default: standard output)"},
    {'o', VALUE_PATH, PREVIEW, "output", "FILE", AT(output),
     "the page to write (default: standard output)"},
    {0, VALUE_PATH, PREVIEW, "lipsync", "FILE", AT(lipsync),
     "show the strings as they stand in this file"},
    {'f', VALUE_FORMAT, GENERATE, "format", "FORMAT", 0, "lipsync, or one of those below"},
    {0, VALUE_PATTERN, BOTH, "only", "GLOB", AT(project.only),
     "do only the names that match; may be repeated"},
    {0, VALUE_PATTERN, BOTH, "exclude", "GLOB", AT(project.exclude),
     "skip the names that match; may be repeated"},
    {0, VALUE_FLAG, GENERATE, "check", NULL, AT(check),
     "write nothing; exit 1 if anything would change"},
    {0, VALUE_FLAG, GENERATE, "force", NULL, AT(force), "align unchanged lines again"},
    {0, VALUE_FLAG, GENERATE, "replace-edits", NULL, AT(replace_edits),
     "align hand edits again, keeping them as comments"},
    {0, VALUE_FLAG, GENERATE, "watch", NULL, AT(watch),
     "keep running, and update when an input changes"},
    {0, VALUE_PATH, GENERATE, "strings", "FILE", AT(strings),
     "also write subtitles, as in strings/gate.lang"},
    {0, VALUE_PATH, GENERATE, "shaders", "FILE", AT(shaders),
     "also write shaders, as in sound/gate.sndshd"},
    {0, VALUE_PATH, GENERATE, "report", "FILE", AT(report),
     "write what happened to each line, as JSON"},
    {0, VALUE_FLAG, BOTH, "strict", NULL, AT(strict), "exit 1 if a line is suspect"},
    {0, VALUE_FLAG, BOTH, "explain", NULL, AT(explain),
     "tell what suspect lines seem to say (slow)"},
    {0, VALUE_PATH, BOTH, "dictionary", "FILE", AT(dictionary),
     "your own pronunciations, in CMUdict's form"},
    {0, VALUE_PATH, BOTH, "encoding", "NAME", AT(project.input.encoding),
     "of text that is not Unicode, as in windows-1252"},
    {0, VALUE_PATH, BOTH, "model", "DIR", AT(model),
     "PocketSphinx's US English (or $LIPSMITH_MODEL)"},
    {0, VALUE_PATH, GENERATE, "rig", "NAME|FILE", AT(rig_name),
     "oculus, vrm, arkit, live2d or your own table"},
    {0, VALUE_TEXT, GENERATE, "extended-shapes", "GHX", AT(export.extended_shapes),
     "which of the mouths G, H and X the rig has"},
    {0, VALUE_FRAME_RATE, GENERATE, "frame-rate", "N", 0,
     "default: 24 for drawn mouths, 60 for curves"},
    {0, VALUE_MIN_HOLD, GENERATE, "min-hold", "FRAMES", 0,
     "show each drawn mouth at least this long"},
    {0, VALUE_FLAG, GENERATE, "preston-blair", NULL, AT(export.preston_blair),
     "Preston Blair's names for moho's mouths"},
    {'j', VALUE_JOBS, BOTH, "jobs", "N", 0, "threads to use (default: one for each core)"},
    {'v', VALUE_FLAG, LINT, "verbose", NULL, AT(verbose), "list like warnings one by one"},
    {'q', VALUE_FLAG, BOTH | LINT, "quiet", NULL, AT(quiet), "show errors only"},
    {'h', VALUE_FLAG, ALL, "help", NULL, AT(help), "show this help"},
    {'V', VALUE_FLAG, ALL, "version", NULL, AT(version), "show the version"},
    {0},
};

const Option *option_table(void)
{
    return OPTIONS;
}
