#include "split/split.h"
#include "base/error.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "files/file.h"
#include "files/output.h"
#include "files/path.h"
#include "input/folder.h"
#include "project/dictionary.h"
#include "split/earlier.h"

#include <string.h>

static int compare_names(gconstpointer first, gconstpointer second)
{
    g_autofree char *first_key = g_utf8_collate_key_for_filename((*(Line *const *)first)->name, -1);
    g_autofree char *second_key =
        g_utf8_collate_key_for_filename((*(Line *const *)second)->name, -1);
    return strcmp(first_key, second_key);
}

/* A folder stands for its recordings, with day2 before day10. */
static GPtrArray *list_recordings(const Options *options, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < options->inputs->len; i++) {
        const char *input = options->inputs->pdata[i];
        if (!file_is_folder(input)) {
            g_ptr_array_add(paths, g_strdup(input));
            continue;
        }
        g_autoptr(GPtrArray) lines =
            folder_find_lines(input, &options->project.input, warnings, error);
        if (!lines)
            return NULL;
        g_ptr_array_sort(lines, compare_names);
        for (guint line = 0; line < lines->len; line++)
            g_ptr_array_add(paths, g_strdup(((const Line *)lines->pdata[line])->audio_path));
    }
    return g_steal_pointer(&paths);
}

static bool check_output(const Options *options, const char *path, GError **error)
{
    if (!path_has_suffix(path, ".csv") && !path_has_suffix(path, ".tsv") && !output_is_stream(path))
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE, "-o takes a .csv or .tsv file, not %s", path);
    else if (options->force && file_is_same(path, options->script))
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE, "%s is the script; name another file", path);
    else
        return output_check(path, error);
    return false;
}

/* NULL for a file that is missing, or that is not to be read. */
static GBytes *read_earlier(const Options *options, const char *path)
{
    return path && !options->force && file_is_regular(path) ? file_read(path, MAX_SHEET_BYTES, NULL)
                                                            : NULL;
}

static bool has_byte_order_mark(GBytes *file)
{
    return file && g_str_has_prefix(g_bytes_get_data(file, NULL), "\uFEFF");
}

static bool carry_over(TakeSheet *sheet, const Options *options, const char *path, GBytes *file,
                       GError **error)
{
    if (!path || options->force || !file_is_regular(path) || file_status(path).size == 0)
        return true;
    g_autoptr(GError) cause = NULL;
    g_autoptr(Sheet) earlier =
        file ? sheet_parse(file, path, options->project.input.encoding, HEADER_NAMED_TEXT, &cause)
             : NULL;
    if (earlier && earlier_is_ours(earlier)) {
        earlier_carry_over(sheet, earlier);
        return true;
    }
    g_set_error(
        error, FAULT_DOMAIN, FAULT_OUTPUT,
        "%s is not a sheet as split writes it%s%s%s; name another file, or replace it with --force",
        path, cause ? " (" : "", cause ? cause->message : "", cause ? ")" : "");
    return false;
}

static TakeSheet *open_sheet(const Options *options, const char *path, GBytes *earlier,
                             GString *messages, GError **error)
{
    const InputOptions *input = &options->project.input;
    g_autoptr(GBytes) file = file_read(options->script, MAX_SHEET_BYTES, error);
    if (!file)
        g_prefix_error(error, "%s: ", options->script);
    g_autoptr(Sheet) script =
        file ? sheet_parse(file, options->script, input->encoding, HEADER_TEXT_ALONE, error) : NULL;
    g_autoptr(TakeSheet) sheet =
        script ? take_sheet_new(script, path, input->language, error) : NULL;
    if (!sheet || !carry_over(sheet, options, path, earlier, error))
        return NULL;
    if (script->warning && !options->quiet)
        append_message(messages, "lipsmith: warning: %s", script->warning);
    /* Excel needs the mark to read UTF-8, and other programs may trip over it. */
    sheet->has_byte_order_mark = path && (script->rows.is_workbook || has_byte_order_mark(file) ||
                                          has_byte_order_mark(earlier));
    return g_steal_pointer(&sheet);
}

static bool find_takes(const Options *options, TakeSheet *sheet, GError **error)
{
    g_autoptr(GPtrArray) recordings = list_recordings(options, error);
    g_autoptr(Overrides) overrides =
        recordings && options->dictionary
            ? dictionary_read(options->dictionary, options->project.input.encoding, error)
            : NULL;
    if (!recordings || (options->dictionary && !overrides))
        return false;
    g_autoptr(Engine) engine = engine_open(options->model, overrides, 1, error);
    const SplitJob job = {recordings, parallel_thread_count(options->jobs),
                          !options->quiet && terminal_shows_progress() ? terminal_show_share
                                                                       : NULL};
    return engine && split_run(engine, &job, sheet, error);
}

static bool save_conflicts(const TakeSheet *sheet, const char *path, GBytes *earlier,
                           GString *messages, GError **error)
{
    g_autofree char *backup = NULL;
    for (unsigned number = 1; !backup || file_exists(backup); number++) {
        g_free(backup);
        backup = g_strdup_printf("%s.%u.bak", path, number);
    }
    for (guint i = 0; i < sheet->conflicts->len; i++) {
        const TakeRow *row = sheet->conflicts->pdata[i];
        append_message(
            messages,
            "%s: warning: %s: this row replaces your change to it in %s, which is saved as %s",
            row->origin, row->name, path, backup);
    }
    return output_write(backup, g_bytes_get_data(earlier, NULL), g_bytes_get_size(earlier), error);
}

static bool write_sheet(const Options *options, const TakeSheet *sheet, const char *path,
                        GBytes *earlier, GString *messages, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (path && !output_is_stream(path))
        g_ptr_array_add(paths, g_strdup(path));
    G_GNUC_UNUSED g_autoptr(OutputLock) lock = output_lock(paths);
    g_autoptr(GBytes) present = read_earlier(options, path);
    if (present && (!earlier || !g_bytes_equal(present, earlier))) {
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "%s was changed while split ran, and is left as it is; run split again", path);
        return false;
    }
    g_autoptr(GString) text = take_sheet_format(sheet);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text->str, text->len);
    return (sheet->conflicts->len == 0 || save_conflicts(sheet, path, earlier, messages, error)) &&
           ((present && g_bytes_equal(present, bytes)) ||
            output_write(path, text->str, text->len, error));
}

static ExitStatus tell(const Options *options, const TakeSheet *sheet, GString *messages)
{
    size_t missing_count = 0;
    size_t kept_count = 0;
    for (guint i = 0; i < sheet->rows->len; i++) {
        const TakeRow *row = sheet->rows->pdata[i];
        missing_count += row->fault != NULL;
        kept_count += !row->fault && row->has_own_place;
        if (row->fault)
            append_message(messages, "%s: error: %s: %s", row->origin, row->name,
                           row->fault->message);
    }
    const size_t count = sheet->rows->len;
    if (!options->quiet && 2 * missing_count > count)
        append_message(
            messages,
            "Most lines were not found. They were listened for in %s; --language names another.",
            ((const TakeRow *)sheet->rows->pdata[0])->language);
    if (!options->quiet)
        append_message(messages, "%zu line%s: %zu found, %zu kept as you set %s, %zu not found",
                       count, plural(count), count - missing_count - kept_count, kept_count,
                       kept_count == 1 ? "it" : "them", missing_count);
    terminal_say(messages);
    return missing_count ? EXIT_FAULTS : EXIT_DONE;
}

ExitStatus command_split(const Options *options)
{
    const char *path = is_standard_output(options->output) ? NULL : options->output;
    g_autoptr(GError) error = NULL;
    if (path && !check_output(options, path, &error))
        return terminal_fail(error);
    g_autoptr(GBytes) earlier = read_earlier(options, path);
    g_autoptr(GString) messages = g_string_new(NULL);
    g_autoptr(TakeSheet) sheet = open_sheet(options, path, earlier, messages, &error);
    if (!sheet || !find_takes(options, sheet, &error) ||
        !write_sheet(options, sheet, path, earlier, messages, &error))
        return terminal_fail(error);
    return tell(options, sheet, messages);
}
