#include "input/workbook.h"

#include "base/error.h"
#include "files/archive.h"
#include "input/number_format.h"
#include "input/workbook_xml.h"
#include "input/worksheet.h"

#include <string.h>

enum { MAX_UNPACKED_BYTES = 256 << 20, MAX_SHEETS = 1024 };

struct Workbook {
    Archive *archive;
    size_t unpacked_bytes;
    GStringChunk *chunk;    /* owns every string below */
    const char *folder;     /* of the part whose links are being read, as "xl/" */
    GHashTable *links;      /* a link's id, or the end of its type -> the part that it names */
    GPtrArray *sheet_parts; /* of const char * */
    GPtrArray *sheet_names; /* likewise */
    GHashTable *own_codes;  /* a number format's id -> its code */
    CellTables tables;
};

bool workbook_is_likely(GBytes *file)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    return size >= 4 && memcmp(bytes, "PK\3\4", 4) == 0;
}

static GBytes *read_part(Workbook *workbook, const char *name, GError **error)
{
    g_autoptr(GError) cause = NULL;
    GBytes *part = archive_read(workbook->archive, name,
                                MAX_UNPACKED_BYTES - workbook->unpacked_bytes, &cause);
    if (part)
        workbook->unpacked_bytes += g_bytes_get_size(part);
    else if (cause->code == FAULT_LIMIT)
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT,
                    "it unpacks to more than the limit of %d MiB; save the sheet by itself",
                    MAX_UNPACKED_BYTES >> 20);
    else
        workbook_fail_as_damaged("it is damaged, or another kind of document", error);
    return part;
}

/* A part that is not named holds nothing. */
static bool walk_part(Workbook *workbook, const char *name, XmlVisitor visitor, GError **error)
{
    g_autoptr(GBytes) part = name ? read_part(workbook, name, error) : NULL;
    return !name || (part && workbook_xml_walk(part, &visitor, workbook, error));
}

static char *keep(Workbook *workbook, const char *text)
{
    return g_string_chunk_insert(workbook->chunk, text);
}

static void visit_link(void *state, const XmlElement *element, GError **error)
{
    (void)error;
    Workbook *workbook = state;
    const char *target = xml_attribute(element, "Target");
    const char *type = strrchr(xml_attribute(element, "Type"), '/');
    if (!type)
        return;
    g_autofree char *name =
        *target == '/' ? g_strdup(target + 1) : g_strconcat(workbook->folder, target, NULL);
    g_hash_table_insert(workbook->links, keep(workbook, type), keep(workbook, name));
    if (g_str_equal(type, "/worksheet"))
        g_hash_table_insert(workbook->links, keep(workbook, xml_attribute(element, "Id")),
                            keep(workbook, name));
}

/* `part` is "" for the workbook's root. */
static bool read_links(Workbook *workbook, const char *part, GError **error)
{
    const char *slash = strrchr(part, '/');
    const char *base = slash ? slash + 1 : part;
    workbook->folder = g_string_chunk_insert_len(workbook->chunk, part, base - part);
    g_autofree char *name = g_strconcat(workbook->folder, "_rels/", base, ".rels", NULL);
    return walk_part(workbook, name, (XmlVisitor){visit_link, NULL}, error);
}

static bool is_hidden(const XmlElement *sheet)
{
    const char *state = xml_attribute(sheet, "state");
    return g_str_equal(state, "hidden") || g_str_equal(state, "veryHidden");
}

static void visit_book(void *state, const XmlElement *element, GError **error)
{
    (void)error;
    Workbook *workbook = state;
    if (g_str_equal(element->name, "workbookPr") && *xml_attribute(element, "date1904"))
        workbook->tables.calendar.counts_from_1904 =
            strchr("1t", *xml_attribute(element, "date1904"));
    char *part = g_hash_table_lookup(workbook->links, xml_attribute(element, "id"));
    if (g_str_equal(element->name, "sheet") && part && workbook->sheet_parts->len < MAX_SHEETS &&
        !is_hidden(element)) {
        g_ptr_array_add(workbook->sheet_parts, part);
        g_ptr_array_add(workbook->sheet_names, keep(workbook, xml_attribute(element, "name")));
    }
}

static void visit_style(void *state, const XmlElement *element, GError **error)
{
    (void)error;
    Workbook *workbook = state;
    const guint id = (guint)g_ascii_strtoull(xml_attribute(element, "numFmtId"), NULL, 10);
    if (g_str_equal(element->parent, "numFmts")) {
        g_hash_table_insert(workbook->own_codes, GUINT_TO_POINTER(id),
                            keep(workbook, xml_attribute(element, "formatCode")));
    } else if (g_str_equal(element->parent, "cellXfs")) {
        char *code = g_hash_table_lookup(workbook->own_codes, GUINT_TO_POINTER(id));
        g_ptr_array_add(workbook->tables.format_codes,
                        code && *code ? code
                                      : g_string_chunk_insert_const(workbook->chunk,
                                                                    number_format_built_in(id)));
    }
}

static void pass_element(void *state, const XmlElement *element, GError **error)
{
    (void)state, (void)element, (void)error;
}

static void add_string(void *state, const char *name, const char *text, GError **error)
{
    (void)error;
    Workbook *workbook = state;
    if (g_str_equal(name, "si"))
        g_ptr_array_add(workbook->tables.strings, keep(workbook, text));
}

static bool read_tables(Workbook *workbook, GError **error)
{
    if (!read_links(workbook, "", error))
        return false;
    GHashTable *links = workbook->links;
    const char *about = g_hash_table_lookup(links, "/extended-properties");
    g_autoptr(GBytes) properties = about ? read_part(workbook, about, NULL) : NULL;
    workbook->tables.calendar.cuts_times =
        properties && g_bytes_get_size(properties) > 0 &&
        strstr(g_bytes_get_data(properties, NULL), "LibreOffice");
    const char *book = g_hash_table_lookup(links, "/officeDocument");
    if (book && (!read_links(workbook, book, error) ||
                 !walk_part(workbook, book, (XmlVisitor){visit_book, NULL}, error)))
        return false;
    if (workbook->sheet_parts->len == 0)
        return workbook_fail_as_damaged("it has no sheet, or is another kind of document", error);
    return walk_part(workbook, g_hash_table_lookup(links, "/styles"),
                     (XmlVisitor){visit_style, NULL}, error) &&
           walk_part(workbook, g_hash_table_lookup(links, "/sharedStrings"),
                     (XmlVisitor){pass_element, add_string}, error);
}

Workbook *workbook_open(GBytes *file, GError **error)
{
    g_autoptr(Workbook) workbook = g_new(Workbook, 1);
    *workbook = (Workbook){
        .archive = archive_from_bytes(file, NULL),
        .chunk = g_string_chunk_new(4096),
        .links = g_hash_table_new(g_str_hash, g_str_equal),
        .sheet_parts = g_ptr_array_new(),
        .sheet_names = g_ptr_array_new(),
        .own_codes = g_hash_table_new(NULL, NULL),
        .tables = {g_ptr_array_new(), g_ptr_array_new(), {0}},
    };
    const bool is_read = workbook->archive
                             ? read_tables(workbook, error)
                             : workbook_fail_as_damaged("it is cut short or damaged", error);
    return is_read ? g_steal_pointer(&workbook) : NULL;
}

void workbook_free(Workbook *workbook)
{
    g_clear_pointer(&workbook->archive, archive_unref);
    g_string_chunk_free(workbook->chunk);
    g_hash_table_unref(workbook->links);
    g_ptr_array_unref(workbook->sheet_parts);
    g_ptr_array_unref(workbook->sheet_names);
    g_hash_table_unref(workbook->own_codes);
    g_ptr_array_unref(workbook->tables.strings);
    g_ptr_array_unref(workbook->tables.format_codes);
    g_free(workbook);
}

size_t workbook_sheet_count(const Workbook *workbook)
{
    return workbook->sheet_parts->len;
}

const char *workbook_sheet_name(const Workbook *workbook, size_t index)
{
    return workbook->sheet_names->pdata[index];
}

char *workbook_sheet_text(Workbook *workbook, size_t index, GError **error)
{
    g_autoptr(GBytes) part = read_part(workbook, workbook->sheet_parts->pdata[index], error);
    return part ? worksheet_text(part, &workbook->tables, error) : NULL;
}
