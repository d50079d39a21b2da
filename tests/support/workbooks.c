#include "support/workbooks.h"

#include <stdint.h>
#include <string.h>

typedef struct {
    GString *files;
    GString *directory;
    uint32_t count;
} Zip;

static void append_number(GString *bytes, size_t value, size_t size)
{
    for (size_t i = 0; i < size; i++)
        g_string_append_c(bytes, (char)(i < 4 ? value >> 8 * i : 0));
}

static uint32_t crc_of(const char *text)
{
    uint32_t crc = UINT32_MAX;
    for (; *text; text++) {
        crc ^= (uint8_t)*text;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
    }
    return ~crc;
}

static void append_entry(GString *bytes, const char *name, const char *xml)
{
    append_number(bytes, 10, 10); /* the version that it takes; no flags, packing or date */
    append_number(bytes, crc_of(xml), 4);
    append_number(bytes, strlen(xml), 4);
    append_number(bytes, strlen(xml), 4);
    append_number(bytes, strlen(name), 4);
}

static void add_part(Zip *zip, const char *name, const char *inside)
{
    g_autofree char *xml =
        g_strconcat("\uFEFF<?xml version='1.0'?><root>", inside, "</root>", NULL);
    append_entry(g_string_append(zip->directory, "PK\1\2\12\3"), name, xml);
    append_number(zip->directory, 0, 10);
    append_number(zip->directory, zip->files->len, 4);
    g_string_append(zip->directory, name);
    append_entry(g_string_append(zip->files, "PK\3\4"), name, xml);
    g_string_append(g_string_append(zip->files, name), xml);
    zip->count++;
}

GBytes *workbook_of(const char *const *parts)
{
    static const char *const NAMES[] = {"xl/book.xml", "xl/strings.xml", "xl/styles.xml",
                                        "xl/1.xml", "2.xml"};
    g_autoptr(GString) directory = g_string_new(NULL);
    Zip zip = {g_string_new(NULL), directory, 0};
    add_part(&zip, "_rels/.rels", "<Relationship Type='x/officeDocument' Target='xl/book.xml'/>");
    add_part(&zip, "xl/_rels/book.xml.rels",
             "<Relationship Type='x/sharedStrings' Target='strings.xml'/>"
             "<Relationship Type='x/styles' Target='styles.xml'/>"
             "<Relationship Id='one' Type='x/worksheet' Target='1.xml'/>"
             "<Relationship Id='two' Type='x/worksheet' Target='/2.xml'/>");
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        add_part(&zip, NAMES[i], *parts ? *parts++ : "");
    const size_t directory_offset = zip.files->len;
    g_string_append(g_string_append_len(zip.files, directory->str, (gssize)directory->len),
                    "PK\5\6");
    append_number(zip.files, 0, 4);
    append_number(zip.files, zip.count, 2);
    append_number(zip.files, zip.count, 2);
    append_number(zip.files, directory->len, 4);
    append_number(zip.files, directory_offset, 6);
    return g_string_free_to_bytes(zip.files);
}
