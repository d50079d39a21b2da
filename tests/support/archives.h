/* Makes zip archives as other tools do, with python3's zipfile. */
#pragma once

/* Shell text that defines `zipped ARCHIVE FOLDER [flat]`. It packs the folder and removes it; with
 * `flat`, folders get no entries. */
#define DEFINE_ZIPPED                                                                       \
    "zipped() { mkdir -p \"$(dirname \"$1\")\"; python3 -c 'import sys, zipfile, pathlib\n" \
    "with zipfile.ZipFile(sys.argv[1], \"w\", zipfile.ZIP_DEFLATED) as archive:\n"          \
    " for path in sorted(pathlib.Path(sys.argv[2]).rglob(\"*\")):\n"                        \
    "  if path.is_file() or len(sys.argv) < 4:\n"                                           \
    "   archive.write(path, path.relative_to(sys.argv[2]))' \"$@\" && rm -r \"$2\"; }; "

/* Writes an archive in the scratch folder. `entries` are pairs of a name, exactly as it is to be
 * stored, and a text, and end with NULL. Returns its path. */
const char *archive_make(void **state, const char *name, const char *const *entries);
