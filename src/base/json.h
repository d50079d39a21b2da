/* JSON is built and written with jansson. These are the values that the project has in common. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A string from any bytes, such as a path's; null for NULL. */
json_t *json_text(const char *bytes);

/* An array of those, from an array of char *. */
json_t *json_texts(const GPtrArray *texts);

json_t *json_seconds(uint32_t time_cs);

/* From 0 to 1, with two decimals. */
json_t *json_fraction(float fraction);

/* On one line. */
void json_append(GString *text, const json_t *value);

/* The same with other characters escaped, for a reader that may assume any encoding. */
void json_append_ascii(GString *text, const json_t *value);
