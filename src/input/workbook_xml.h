/* Walks one XML part of a workbook. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name;   /* without its namespace, as the others */
    const char *parent; /* "" for the root */
    const char **attribute_names;
    const char **attribute_values;
} XmlElement;

typedef struct {
    void (*open)(void *state, const XmlElement *element, GError **error);
    /* May be NULL. `text` is that of the <v> and <t> elements since the last <c> or <si> opened. */
    void (*close)(void *state, const char *name, const char *text, GError **error);
} XmlVisitor;

bool workbook_xml_walk(GBytes *part, const XmlVisitor *visitor, void *state, GError **error);

/* "" for one that the element lacks. */
const char *xml_attribute(const XmlElement *element, const char *name);

/* Sets the error for a workbook that cannot be read, and returns false. */
bool workbook_fail_as_damaged(const char *cause, GError **error);
