/* libzip, loaded at its first use: it brings a cryptography library that would add a millisecond to
 * the start of every run. */
#pragma once

#include "base/shared_library.h"

#include <zip.h>

// clang-format off
#define LIBZIP_FUNCTIONS(EACH) \
    EACH(zip_close) EACH(zip_dir_add) EACH(zip_discard) EACH(zip_error_fini) \
    EACH(zip_error_strerror) EACH(zip_fclose) EACH(zip_file_add) \
    EACH(zip_file_set_dostime) EACH(zip_file_strerror) EACH(zip_fopen_index) EACH(zip_fread) \
    EACH(zip_get_archive_comment) EACH(zip_set_archive_comment) \
    EACH(zip_get_num_entries) EACH(zip_open_from_source) EACH(zip_set_file_compression) \
    EACH(zip_source_buffer_create) EACH(zip_source_filep_create) EACH(zip_source_free) \
    EACH(zip_source_function_create) EACH(zip_stat_index) EACH(zip_strerror)
// clang-format on

#define LIBZIP_MEMBER(name) SHARED_MEMBER(name);
typedef struct {
    LIBZIP_FUNCTIONS(LIBZIP_MEMBER)
} Libzip;

const Libzip *libzip_load(GError **error);
