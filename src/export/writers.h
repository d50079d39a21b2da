/* The rows of the table of formats, each defined in a file of its own. */
#pragma once

#include "export/format.h"

extern const ExportFormat JSON_FORMAT;
extern const ExportFormat TEXTGRID_FORMAT;
extern const ExportFormat RHUBARB_TSV_FORMAT;
extern const ExportFormat RHUBARB_JSON_FORMAT;
extern const ExportFormat RHUBARB_XML_FORMAT;
extern const ExportFormat MOHO_FORMAT;
extern const ExportFormat OCULUS_FORMAT;
extern const ExportFormat CURVES_FORMAT;
extern const ExportFormat VRMA_FORMAT;
extern const ExportFormat SOURCE_FORMAT;

enum { DRAWN_MOUTH_OPTIONS = EXPORT_RIG | EXPORT_EXTENDED_SHAPES | EXPORT_MIN_HOLD };
