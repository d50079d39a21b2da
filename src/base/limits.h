/* Input past these is refused before any work is done on it. */
#pragma once

enum {
    MAX_RECORDING_MINUTES = 120,
    MAX_TRANSCRIPT_BYTES = 256 * 1024,
    MAX_SHEET_ROWS = 200000,
};
