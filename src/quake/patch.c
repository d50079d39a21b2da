#include "quake/patch.h"

#include "quake/game_text.h"

#include <string.h>

typedef struct {
    const char *start;
    const char *end;
    char *text;
} Splice;

struct Patch {
    const GameFile *file;
    GArray *splices;
    GString *tail; /* new blocks */
};

static void clear_splice(void *splice)
{
    g_free(((Splice *)splice)->text);
}

Patch *patch_new(const GameFile *file)
{
    Patch *patch = g_new0(Patch, 1);
    patch->file = file;
    patch->splices = g_array_new(FALSE, FALSE, sizeof(Splice));
    g_array_set_clear_func(patch->splices, clear_splice);
    patch->tail = g_string_new(NULL);
    return patch;
}

void patch_free(Patch *patch)
{
    if (!patch)
        return;
    g_array_unref(patch->splices);
    g_string_free(patch->tail, TRUE);
    g_free(patch);
}

const GameFile *patch_file(const Patch *patch)
{
    return patch->file;
}

bool patch_is_empty(const Patch *patch)
{
    return patch->splices->len == 0 && patch->tail->len == 0;
}

/* Takes `text`. */
static void add_splice(Patch *patch, const char *start, const char *end, char *text)
{
    Splice splice = {.start = start, .end = end};
    splice.text = text;
    g_array_append_val(patch->splices, splice);
}

/* The game counts braces inside strings, so those whose partners are in another token must stay. */
static void keep_lone_braces(Patch *patch, const Token *token)
{
    g_autofree char *bytes = token_bytes(token);
    game_text_balance_braces(bytes);
    g_autoptr(GString) lone = g_string_new(NULL);
    for (size_t i = 0; bytes[i]; i++)
        if (bytes[i] != token->start[i])
            g_string_append_c(lone, token->start[i]);
    if (lone->len > 0)
        add_splice(patch, token->start, token->start, g_strconcat(" /* ", lone->str, " */ ", NULL));
}

void patch_replace(Patch *patch, const Token *token, const char *text)
{
    size_t length = (size_t)(token->end - token->start);
    if (strlen(text) == length && memcmp(text, token->start, length) == 0)
        return;
    if (!token->has_escapes)
        keep_lone_braces(patch, token);
    add_splice(patch, token->start, token->end, g_strdup(text));
}

/* Where the blanks before a token begin. */
static const char *indentation_of(const Patch *patch, const Token *token)
{
    const char *start = token->start;
    while (start > patch->file->start && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
    return start;
}

void patch_add_line_before(Patch *patch, const Token *token, const char *line)
{
    const char *indentation = indentation_of(patch, token);
    int width = (int)(token->start - indentation);
    /* A slash right after a word would be read as part of it. */
    const char *gap =
        width == 0 && indentation > patch->file->start && indentation[-1] != '\n' ? " " : "";
    add_splice(patch, token->start, token->start,
               g_strdup_printf("%s%s\n%.*s", gap, line, width, indentation));
}

static void end_last_line(Patch *patch)
{
    const GameFile *file = patch->file;
    if (patch->tail->len == 0 && file->end > file->start && file->end[-1] != '\n')
        g_string_append_c(patch->tail, '\n');
}

void patch_add_line(Patch *patch, const Token *closing, const char *line)
{
    if (!closing || closing->kind == TOKEN_END) {
        end_last_line(patch);
        g_string_append(patch->tail, *line ? "\t" : "");
        g_string_append(patch->tail, line);
        g_string_append_c(patch->tail, '\n');
        return;
    }
    const char *place = indentation_of(patch, closing);
    add_splice(patch, place, place, g_strconcat("\t", line, "\n", NULL));
}

void patch_open_block(Patch *patch, const char *head)
{
    const GameFile *file = patch->file;
    end_last_line(patch);
    if (patch->tail->len > 0 || file->end > file->start)
        g_string_append_c(patch->tail, '\n');
    if (head)
        g_string_append_c(g_string_append(patch->tail, head), '\n');
    g_string_append(patch->tail, "{\n");
}

void patch_close_block(Patch *patch)
{
    g_string_append(patch->tail, "}\n");
}

void patch_keep_as_comment(Patch *patch, const Token *key, const char *label, const Token *token)
{
    if (token_is(token, ""))
        return;
    g_autofree char *bytes = token_bytes(token);
    game_text_balance_braces(g_strdelimit(bytes, "\r\n", ' '));
    g_autofree char *comment = g_strconcat("// replaced ", label, ": ", bytes, NULL);
    patch_add_line_before(patch, key, comment);
}

/* What is added before a token precedes what replaces it. */
static int compare_places(const void *first_pointer, const void *second_pointer)
{
    const Splice *first = first_pointer;
    const Splice *second = second_pointer;
    if (first->start != second->start)
        return first->start < second->start ? -1 : 1;
    return (first->end > second->end) - (first->end < second->end);
}

static void add_lines(GPtrArray *pieces, const char *text, const char *newline)
{
    GString *lines = g_string_sized_new(strlen(text));
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        g_string_append(g_string_append_len(lines, text, end - text), newline);
    g_ptr_array_add(pieces, g_string_free_to_bytes(g_string_append(lines, text)));
}

static void add_span(GPtrArray *pieces, const GameFile *file, const char *start, const char *end)
{
    if (end > start)
        g_ptr_array_add(pieces, g_bytes_new_from_bytes(file->bytes, (size_t)(start - file->start),
                                                       (size_t)(end - start)));
}

GPtrArray *patch_pieces(Patch *patch)
{
    const GameFile *file = patch->file;
    if (patch_is_empty(patch))
        return NULL;
    g_array_sort(patch->splices, compare_places); /* a stable sort */
    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    const char *copied = file->start;
    for (guint i = 0; i < patch->splices->len; i++) {
        const Splice *splice = &g_array_index(patch->splices, Splice, i);
        add_span(pieces, file, copied, splice->start);
        add_lines(pieces, splice->text, file->newline);
        copied = splice->end;
    }
    add_span(pieces, file, copied, file->end);
    add_lines(pieces, patch->tail->str, file->newline);
    return pieces;
}
