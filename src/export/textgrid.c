/* Praat's TextGrid in its long text form, with the tiers that the Montreal Forced Aligner writes.
 */
#include "export/append.h"
#include "export/boundary.h"
#include "export/writers.h"

/* A tier's intervals are collected first, since their count comes before them. */
typedef struct {
    GString *intervals;
    size_t count;
    uint32_t end_cs;
} Tier;

static void append_quoted(GString *file, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_string_append_c(file, '"');
    for (const char *byte = valid; *byte; byte++) {
        if (*byte == '"')
            g_string_append_c(file, '"');
        /* Readers other than Praat take a label to be one row. */
        g_string_append_c(file, g_ascii_iscntrl(*byte) ? ' ' : *byte);
    }
    g_string_append(file, "\"\n");
}

/* Adds the interval from the tier's end to `end_cs`, unless that is empty, which Praat forbids. */
static void extend_tier(Tier *tier, uint32_t end_cs, const char *label)
{
    if (end_cs <= tier->end_cs)
        return;
    append_integer(tier->intervals, "        intervals [", ++tier->count);
    append_hundredths(tier->intervals, "]:\n            xmin = ", tier->end_cs);
    append_hundredths(tier->intervals, "\n            xmax = ", end_cs);
    g_string_append(tier->intervals, "\n            text = ");
    append_quoted(tier->intervals, label);
    tier->end_cs = end_cs;
}

static void fill_words(Tier *tier, const Timeline *timeline)
{
    for (size_t i = 0; i < timeline->word_count; i++) {
        const TimedWord *word = &timeline->words[i];
        extend_tier(tier, timeline_boundary_cs(timeline, word->first_segment), "");
        extend_tier(tier, timeline_boundary_cs(timeline, word->first_segment + word->segment_count),
                    word->text);
    }
    extend_tier(tier, timeline_length_cs(timeline), "");
}

static void fill_phones(Tier *tier, const Timeline *timeline)
{
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        extend_tier(tier, segment->end_cs,
                    segment->phoneme == PH_REST ? "" : phoneme_name(segment->phoneme));
    }
}

static void append_tier(GString *file, int number, const char *name,
                        void (*fill)(Tier *, const Timeline *), const Timeline *timeline)
{
    g_autoptr(GString) intervals = g_string_new(NULL);
    Tier tier = {.intervals = intervals};
    fill(&tier, timeline);
    g_string_append_printf(file,
                           "    item [%d]:\n"
                           "        class = \"IntervalTier\"\n"
                           "        name = \"%s\"\n",
                           number, name);
    append_hundredths(file, "        xmin = 0.00\n        xmax = ", tier.end_cs);
    g_string_append_printf(file, "\n        intervals: size = %zu\n", tier.count);
    g_string_append_len(file, intervals->str, (gssize)intervals->len);
}

static bool write_textgrid(GString *file, const ExportLine *line,
                           G_GNUC_UNUSED const ExportOptions *options, G_GNUC_UNUSED GError **error)
{
    g_string_append(file, "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\n");
    append_hundredths(file, "xmin = 0.00\nxmax = ", timeline_length_cs(line->timeline));
    g_string_append(file, "\ntiers? <exists>\nsize = 2\nitem []:\n");
    append_tier(file, 1, "words", fill_words, line->timeline);
    append_tier(file, 2, "phones", fill_phones, line->timeline);
    return true;
}

const ExportFormat TEXTGRID_FORMAT = {
    .name = "textgrid",
    .extension = "TextGrid",
    .summary = "Praat's tiers of words and phones",
    .opening = "File type = \"ooTextFile",
    .mark = "\"TextGrid\"",
    .write = write_textgrid,
};
