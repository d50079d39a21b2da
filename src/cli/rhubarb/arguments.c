#include "cli/rhubarb/arguments.h"

#include "base/error.h"
#include "base/system.h"

#include <getopt.h>
#include <math.h>
#include <string.h>

const char RHUBARB_HELP[] =
    "Usage: rhubarb [OPTION]... RECORDING\n"
    "   or: lipsmith rhubarb [OPTION]... RECORDING\n"
    "This is lipsmith, taking Rhubarb Lip Sync's command line for the plug-ins that\n"
    "run it. For batches and other rigs, see lipsmith generate --help.\n"
    "\n"
    "Options:\n"
    "  -f, --exportFormat FORMAT  tsv (default), xml, json or dat\n"
    "  -o, --output FILE          replace this file (default: standard output)\n"
    "  -d, --dialogFile FILE      the spoken text, which is used if it fits\n"
    "  -r, --recognizer NAME      pocketSphinx for English (default), or phonetic\n"
    "      --extendedShapes GHX   which of the mouths G, H and X the rig has\n"
    "      --datFrameRate N       frames a second for dat (default: 24)\n"
    "      --datUsePrestonBlair   Preston Blair's names for dat's mouths\n"
    "      --threads N            the most threads to use\n"
    "      --machineReadable      events as JSON on standard error\n"
    "      --consoleLevel LEVEL   trace, debug, info, warn, error (default) or fatal\n"
    "      --logFile FILE         also write messages here\n"
    "      --logLevel LEVEL       for that file (default: debug)\n"
    "  -q, --quiet                no events, even with --machineReadable\n"
    "  -h, --help                 show this help\n"
    "      --version              show the version\n"
    "\n"
    "Exit status: 0 for success, and 1 for any failure.\n";

enum {
    OPERAND = 1,
    EXTENDED_SHAPES = 256,
    FRAME_RATE,
    PRESTON_BLAIR,
    THREADS,
    MACHINE_READABLE,
    CONSOLE_LEVEL,
    LOG_FILE,
    LOG_LEVEL,
    VERSION,
};

static const struct option OPTIONS[] = {
    {"exportFormat", required_argument, NULL, 'f'},
    {"output", required_argument, NULL, 'o'},
    {"dialogFile", required_argument, NULL, 'd'},
    {"recognizer", required_argument, NULL, 'r'},
    {"extendedShapes", required_argument, NULL, EXTENDED_SHAPES},
    {"datFrameRate", required_argument, NULL, FRAME_RATE},
    {"datUsePrestonBlair", no_argument, NULL, PRESTON_BLAIR},
    {"threads", required_argument, NULL, THREADS},
    {"machineReadable", no_argument, NULL, MACHINE_READABLE},
    {"consoleLevel", required_argument, NULL, CONSOLE_LEVEL},
    {"logFile", required_argument, NULL, LOG_FILE},
    {"logLevel", required_argument, NULL, LOG_LEVEL},
    {"quiet", no_argument, NULL, 'q'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, VERSION},
    {0},
};

/* Only the first fault is kept. */
G_GNUC_PRINTF(2, 3) static void refuse(GError **fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!*fault)
        *fault = g_error_new_valist(FAULT_DOMAIN, FAULT_USAGE, format, arguments);
    va_end(arguments);
}

/* The index of `value` among `choices`, which end with NULL; 0 for a fault. */
static size_t choose(const char *value, const char *const *choices, GError **fault)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(value, choices[i]) == 0)
            return i;
        g_string_append_printf(names, i > 0 ? " or %s" : "%s", choices[i]);
    }
    refuse(fault, "\"%s\" is not %s", value, names->str);
    return 0;
}

static void read_level(LogLevel *level, const char *value, GError **fault)
{
    const LogLevel chosen = (LogLevel)choose(value, LEVEL_NAMES, fault);
    if (g_ascii_strcasecmp(value, LEVEL_NAMES[chosen]) == 0)
        *level = chosen;
}

/* A to F may be named too, though every rig has them. */
static void read_shapes(RhubarbArguments *parsed, const char *value, GError **fault)
{
    g_autofree char *letters = g_ascii_strup(value, -1);
    if (letters[strspn(letters, "ABCDEFGHX")])
        refuse(fault, "--extendedShapes takes letters of GHX and not \"%s\"", value);
    char *next = parsed->extended_shapes;
    for (const char *letter = "GHX"; *letter; letter++) {
        if (strchr(letters, *letter))
            *next++ = *letter;
    }
    *next = '\0';
}

static double read_number(const char *option, const char *value, GError **fault)
{
    char *end = NULL;
    const double number = g_ascii_strtod(value, &end);
    if (!*end && number >= 1)
        return number;
    refuse(fault, "--%s takes a number from 1 up and not \"%s\"", option, value);
    return 0;
}

static const char *tidy(char *path)
{
    system_tidy_path(path);
    return path;
}

static void read_recording(RhubarbArguments *parsed, char *value, GError **fault)
{
    if (parsed->recording)
        refuse(fault, "\"%s\" is one recording too many", value);
    else
        parsed->recording = tidy(value);
}

static void store(RhubarbArguments *parsed, int code, char *value, GError **fault)
{
    static const char *const FORMATS[] = {"tsv", "xml", "json", "dat", NULL};
    static const char *const OUR_FORMATS[] = {"rhubarb-tsv", "rhubarb-xml", "rhubarb-json", "moho"};
    static const char *const RECOGNIZERS[] = {"pocketSphinx", "phonetic", NULL};
    switch (code) {
    case OPERAND:
        read_recording(parsed, value, fault);
        break;
    case 'f':
        parsed->format = export_format_find(OUR_FORMATS[choose(value, FORMATS, fault)]);
        break;
    case 'o':
        parsed->output = tidy(value);
        break;
    case 'd':
        parsed->dialog = tidy(value);
        break;
    case 'r':
        parsed->phonetic = choose(value, RECOGNIZERS, fault) == 1;
        break;
    case EXTENDED_SHAPES:
        read_shapes(parsed, value, fault);
        break;
    case FRAME_RATE:
        parsed->frame_rate_hz = read_number("datFrameRate", value, fault);
        break;
    case PRESTON_BLAIR:
        parsed->preston_blair = true;
        break;
    case THREADS:
        parsed->thread_count =
            (size_t)fmin(read_number("threads", value, fault), g_get_num_processors());
        break;
    case MACHINE_READABLE:
        parsed->machine_readable = true;
        break;
    case CONSOLE_LEVEL:
        read_level(&parsed->console_level, value, fault);
        break;
    case LOG_FILE:
        parsed->log_file = tidy(value);
        break;
    case LOG_LEVEL:
        read_level(&parsed->file_level, value, fault);
        break;
    case 'q':
        parsed->quiet = true;
        break;
    case 'h':
        parsed->help = true;
        break;
    default:
        parsed->version = true;
    }
}

bool rhubarb_arguments_parse(RhubarbArguments *parsed, int count, char **arguments, GError **error)
{
    *parsed = (RhubarbArguments){.format = export_format_find("rhubarb-tsv"),
                                 .extended_shapes = "GHX",
                                 .console_level = LEVEL_ERROR,
                                 .file_level = LEVEL_DEBUG};
    GError *fault = NULL;
    for (int code, at = 1;
         // NOLINTNEXTLINE(concurrency-mt-unsafe): no thread has started yet
         (code = getopt_long(count, arguments, "-:f:o:d:r:qh", OPTIONS, NULL)) != -1; at = optind) {
        if (code == ':')
            refuse(&fault, "%s needs a value", arguments[at]);
        else if (code == '?')
            refuse(&fault, "unknown option %s", arguments[at]);
        else
            store(parsed, code, optarg, &fault);
    }
    for (; optind < count; optind++)
        read_recording(parsed, arguments[optind], &fault);
    if (!parsed->recording && !parsed->help && !parsed->version)
        refuse(&fault, "name a recording; --help lists the options");
    if (fault)
        g_propagate_error(error, fault);
    return !fault;
}
