#include "input/workbook_xml.h"

#include "base/error.h"

#include <string.h>

enum { MAX_DEPTH = 64 };

typedef struct {
    const XmlVisitor *visitor;
    void *state;
    size_t depth;
    GString *text;
} XmlWalk;

bool workbook_fail_as_damaged(const char *cause, GError **error)
{
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                "the workbook cannot be read (%s); open it and use Save As, with the type \"Excel "
                "Workbook\" or \"CSV UTF-8\"",
                cause);
    return false;
}

static const char *local_name(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *xml_attribute(const XmlElement *element, const char *name)
{
    for (size_t i = 0; element->attribute_names[i]; i++)
        if (strcmp(local_name(element->attribute_names[i]), name) == 0)
            return element->attribute_values[i];
    return "";
}

static const char *parent_name(GMarkupParseContext *context)
{
    const GSList *parent = g_markup_parse_context_get_element_stack(context)->next;
    return parent ? local_name(parent->data) : "";
}

static void open_element(GMarkupParseContext *context, const char *name, const char **names,
                         const char **values, void *data, GError **error)
{
    XmlWalk *walk = data;
    const XmlElement element = {local_name(name), parent_name(context), names, values};
    if (strcmp(element.name, "c") == 0 || strcmp(element.name, "si") == 0)
        g_string_truncate(walk->text, 0);
    if (++walk->depth > MAX_DEPTH)
        workbook_fail_as_damaged("its XML is nested too deeply", error);
    else
        walk->visitor->open(walk->state, &element, error);
}

static void close_element(GMarkupParseContext *context, const char *name, void *data,
                          GError **error)
{
    (void)context;
    XmlWalk *walk = data;
    walk->depth--;
    if (walk->visitor->close)
        walk->visitor->close(walk->state, local_name(name), walk->text->str, error);
}

/* Excel writes a control character as in _x000D_, and protects such a text with _x005F_. */
static void append_unescaped(GString *text, const char *at, const char *end)
{
    enum { ESCAPE_BYTES = 7 };
    for (const char *mark = NULL; (mark = memchr(at, '_', (size_t)(end - at)));) {
        g_string_append_len(text, at, mark - at);
        bool is_escape = end - mark >= ESCAPE_BYTES && mark[1] == 'x' && mark[6] == '_';
        for (size_t i = 2; is_escape && i < 6; i++)
            is_escape = g_ascii_isxdigit(mark[i]);
        const gunichar character = is_escape ? (gunichar)g_ascii_strtoull(mark + 2, NULL, 16) : '_';
        if (character != 0 && g_unichar_validate(character))
            g_string_append_unichar(text, character);
        at = mark + (is_escape ? ESCAPE_BYTES : 1);
    }
    g_string_append_len(text, at, end - at);
}

/* <rPh> holds the reading of Japanese text, which the cell does not show. */
static void add_text(GMarkupParseContext *context, const char *text, gsize size, void *data,
                     GError **error)
{
    (void)error;
    const char *element = size > 0 ? g_markup_parse_context_get_element(context) : NULL;
    const char *name = element ? local_name(element) : "";
    if (strcmp(name, "v") == 0 ||
        (strcmp(name, "t") == 0 && strcmp(parent_name(context), "rPh") != 0))
        append_unescaped(((XmlWalk *)data)->text, text, text + size);
}

bool workbook_xml_walk(GBytes *part, const XmlVisitor *visitor, void *state, GError **error)
{
    static const GMarkupParser PARSER = {open_element, close_element, add_text, NULL, NULL};
    gsize size = 0;
    const char *xml = g_bytes_get_data(part, &size);
    const char *start = size > 0 ? memchr(xml, '<', size) : NULL; /* past a byte-order mark */
    if (!start || !g_utf8_validate_len(xml, size, NULL))
        return workbook_fail_as_damaged("a part of it is not XML in UTF-8", error);
    g_autoptr(GString) text = g_string_new(NULL);
    XmlWalk walk = {visitor, state, 0, text};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&PARSER, G_MARKUP_TREAT_CDATA_AS_TEXT, &walk, NULL);
    g_autoptr(GError) cause = NULL;
    if (g_markup_parse_context_parse(context, start, xml + size - start, &cause) &&
        g_markup_parse_context_end_parse(context, &cause))
        return true;
    if (cause->domain != FAULT_DOMAIN)
        return workbook_fail_as_damaged("its XML is damaged", error);
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}
