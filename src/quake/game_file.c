#include "quake/game_file.h"

#include "base/error.h"
#include "files/file.h"

#include <string.h>
#include <xxhash.h>

static const char UTF8_MARK[] = "\xEF\xBB\xBF";

GBytes *game_file_load(const char *path, GError **error)
{
    const NodeKind kind = file_status(path).kind;
    if (kind == NODE_MISSING)
        return g_bytes_new_take(g_strdup(""), 0);
    if (kind == NODE_FOLDER || kind == NODE_STREAM) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "%s: is not a file", path);
        return NULL;
    }
    GBytes *bytes = file_read(path, (size_t)MAX_GAME_FILE_MEGABYTES << 20, error);
    if (!bytes)
        g_prefix_error(error, "%s: ", path);
    return bytes;
}

bool game_file_is_at(const GameFile *file, const char *path)
{
    const size_t size = (size_t)(file->end - file->start);
    const FileStatus status = file_status(path);
    uint64_t digest = 0;
    if (status.kind == NODE_MISSING)
        return size == 0;
    return status.kind == NODE_FILE && (size_t)status.size == size &&
           file_digest(path, &digest, NULL) && digest == XXH3_64bits(file->start, size);
}

/* A no-break space or a curly quote, in Windows-1252 or in UTF-8. */
static bool has_lookalike(const Token *word)
{
    guchar previous = 0;
    for (const char *next = word->start; next < word->end; previous = (guchar)*next++) {
        guchar byte = (guchar)*next;
        if ((previous < 0x80 && (byte == 0xA0 || byte == 0x93 || byte == 0x94)) ||
            (previous == 0xC2 && byte == 0xA0) ||
            (previous == 0x80 && (byte == 0x9C || byte == 0x9D)))
            return true;
    }
    return false;
}

static bool swallows_lines(const Token *comment)
{
    const char *carriage_return =
        memchr(comment->start, '\r', (size_t)(comment->end - comment->start));
    return comment->start[1] == '/' && carriage_return &&
           carriage_return + strspn(carriage_return, "\r \t") < comment->end;
}

static const char *find_flaw(const Token *token)
{
    if (token->kind == TOKEN_COMMENT && token->unclosed)
        return "a comment is never closed, so the game ignores the rest of the file";
    if (token->kind == TOKEN_COMMENT && swallows_lines(token))
        return "lines end in CR alone, so the game takes what follows a comment for part of it; "
               "save the file with Windows line endings";
    if (token->unclosed)
        return "a string has no closing quote on its line, so the game loses it and what follows; "
               "a string can hold no line break";
    if (token_is(token, "<<<<<<<") && token->kind == TOKEN_WORD)
        return "a merge conflict, whose marks the game misreads; keep one side and delete them";
    if (token->kind == TOKEN_WORD && has_lookalike(token))
        return "the game stops at a no-break space or a curly quote outside a string; type a plain "
               "one";
    return NULL;
}

bool game_file_is_cut_at(const GameFile *file, const char *position)
{
    return !*position && position < file->end;
}

static void read_tokens(GameFile *file, bool has_escapes)
{
    Lexer lexer = {.next = file->start, .line = 1, .has_escapes = has_escapes};
    if (game_file_has_utf8_mark(file))
        lexer.next += strlen(UTF8_MARK);
    if (g_str_has_prefix(file->start, "\xFF\xFE") || g_str_has_prefix(file->start, "\xFE\xFF")) {
        game_file_add_flaw(file, 1, true,
                           "the file is UTF-16, which the game cannot load; save it as ANSI");
        lexer.next = file->end;
    }
    Token token;
    do {
        token = lexer_next(&lexer);
        const char *flaw = game_file_is_cut_at(file, token.end) ? NULL : find_flaw(&token);
        if (flaw)
            game_file_add_flaw(file, token.line, true, flaw);
        g_array_append_val(token.kind == TOKEN_COMMENT ? file->comments : file->tokens, token);
    } while (token.kind != TOKEN_END);
    if (game_file_is_cut_at(file, token.start))
        game_file_add_flaw(file, token.line, true,
                           "a NUL byte, at which the game stops reading; is this a text file?");
}

GameFile *game_file_new(const char *path, GBytes *bytes, bool has_escapes)
{
    GameFile *file = g_new(GameFile, 1);
    size_t length = 0;
    const char *start = g_bytes_get_data(bytes, &length);
    file->path = g_strdup(path);
    file->bytes = g_bytes_ref(bytes);
    file->start = length ? start : "";
    file->end = file->start + length;
    const char *line_end = strchr(file->start, '\n');
    file->newline = line_end && line_end > file->start && line_end[-1] == '\r' ? "\r\n" : "\n";
    file->tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    file->comments = g_array_new(FALSE, FALSE, sizeof(Token));
    file->flaws = g_array_new(FALSE, FALSE, sizeof(Flaw));
    read_tokens(file, has_escapes);
    return file;
}

void game_file_free(GameFile *file)
{
    if (!file)
        return;
    g_free(file->path);
    g_bytes_unref(file->bytes);
    g_array_unref(file->tokens);
    g_array_unref(file->comments);
    g_array_unref(file->flaws);
    g_free(file);
}

const Token *game_file_tokens(const GameFile *file)
{
    return &g_array_index(file->tokens, Token, 0);
}

bool game_file_has_utf8_mark(const GameFile *file)
{
    return strncmp(file->start, UTF8_MARK, strlen(UTF8_MARK)) == 0;
}

const Token *game_file_comment_from(const GameFile *file, const char *position)
{
    guint low = 0;
    for (guint high = file->comments->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(file->comments, Token, middle).start < position)
            low = middle + 1;
        else
            high = middle;
    }
    return low < file->comments->len ? &g_array_index(file->comments, Token, low) : NULL;
}

void game_file_add_flaw(GameFile *file, uint32_t line, bool is_fatal, const char *message)
{
    Flaw flaw = {.line = line, .is_fatal = is_fatal, .message = message};
    g_array_append_val(file->flaws, flaw);
}

bool game_file_check(const GameFile *file, GError **error)
{
    const Flaw *first = NULL;
    for (guint i = 0; i < file->flaws->len; i++) {
        const Flaw *flaw = &g_array_index(file->flaws, Flaw, i);
        if (flaw->is_fatal && (!first || flaw->line < first->line))
            first = flaw;
    }
    if (first)
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "%s:%u: %s. The file is left alone",
                    file->path, first->line, first->message);
    return !first;
}
