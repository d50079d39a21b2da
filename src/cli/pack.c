#include "pack/pack.h"
#include "base/error.h"
#include "cli/commands.h"
#include "cli/findings.h"
#include "files/file.h"
#include "files/path.h"

enum { LEFT_OUT_SHOWN = 3 };

static bool check_paths(const char *root, const char *path, GError **error)
{
    if (!file_is_folder(root))
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE, "%s: %s", root,
                    file_exists(root) ? "pack takes a mod's folder" : "there is no such folder");
    else if (!path_is_archive(path) || output_is_stream(path))
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "-o takes a .pk4 file, such as mymod.pk4, not %s", path);
    else
        return output_check(path, error);
    return false;
}

static bool check_contents(const Options *options, const char *path, const Mod *mod,
                           const Contents *contents, GError **error)
{
    if (contents->packed->len > 0)
        return pack_check_target(path, mod, contents, options->force, error);
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                "%s: holds no file that the game reads; name the folder that has sound/",
                mod->root);
    return false;
}

/* The game compares an archive's UTF-8 with the code page of its text files. */
static void warn_of_names(GArray *findings, const Contents *contents)
{
    for (guint i = 0; i < contents->packed->len; i++) {
        const FoundFile *file = contents->packed->pdata[i];
        if (!g_str_is_ascii(file->name))
            findings_add_text(findings, file->path, 0, SEVERITY_WARNING,
                              "in an archive the game may not find a name with letters outside "
                              "ASCII; rename it");
    }
}

static void tell_outcome(const Options *options, const char *path, const Contents *contents)
{
    const GPtrArray *left_out = contents->left_out;
    g_autoptr(GString) names = g_string_new(NULL);
    const guint shown = options->verbose ? left_out->len : MIN(left_out->len, LEFT_OUT_SHOWN);
    for (guint i = 0; i < shown; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               ((FoundFile *)left_out->pdata[i])->name);
    if (shown < left_out->len)
        g_string_append_printf(names, " and %u more (-v lists them)", left_out->len - shown);
    g_autoptr(GString) messages = g_string_new(NULL);
    if (shown > 0)
        append_message(messages, "Left out, as the game does not read them from an archive: %s",
                       names->str);
    g_autofree char *size = g_format_size((guint64)file_status(path).size);
    append_message(messages, "Packed %u file%s into %s (%s)", contents->packed->len,
                   plural(contents->packed->len), path, size);
    if (!options->quiet)
        terminal_say(messages);
}

static ExitStatus pack(const Options *options, const char *path, GError **error)
{
    const ModPlace place = {options->project.path, options->project.bases, path};
    g_autoptr(Mod) mod = check_paths(place.root, path, error) ? mod_open(&place, error) : NULL;
    g_autoptr(Contents) contents = mod ? contents_choose(mod, error) : NULL;
    g_autoptr(GArray) findings = findings_new();
    Lint lint = {.findings = findings};
    if (!contents || !check_contents(options, path, mod, contents, error) ||
        !lint_mod(&lint, mod, error))
        return EXIT_NOTHING_DONE;
    warn_of_names(findings, contents);
    const ExitStatus status = findings_tell(&lint, options);
    if (status == EXIT_FAULTS) {
        g_autoptr(GString) message = g_string_new(NULL);
        append_message(message, "%s was not written; mend the errors first", path);
        terminal_say(message);
    }
    if (status != EXIT_DONE)
        return status;
    g_autoptr(Output) output = terminal_open_output(path, error);
    if (!output || !pack_write(output, contents, error) || !output_commit(output, error))
        return EXIT_NOTHING_DONE;
    tell_outcome(options, path, contents);
    return EXIT_DONE;
}

ExitStatus command_pack(const Options *options)
{
    g_autofree char *default_path = pack_default_path(options->project.path);
    g_autoptr(GError) error = NULL;
    const ExitStatus status =
        pack(options, options->output ? options->output : default_path, &error);
    return error ? terminal_fail(error) : status;
}
