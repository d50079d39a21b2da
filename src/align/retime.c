#include "align/retime.h"

#include "align/boundaries.h"
#include "align/search.h"

static GArray *search_segments(const Frame *frames, size_t frame_count, const Segment *segments,
                               size_t count, GError **error)
{
    g_autofree uint8_t *phonemes = g_new(uint8_t, count);
    for (size_t i = 0; i < count; i++)
        phonemes[i] = (uint8_t)segments[i].phoneme;
    Pronunciation way = {phonemes, count};
    TranscribedWord word = {.pronunciations = &way, .pronunciation_count = 1};
    const Transcription transcription = {.words = &word, .word_count = 1};
    g_auto(Graph) graph = {0};
    return graph_build(&graph, &transcription, LICENCE_NONE, error)
               ? search_graph(&graph, frames, frame_count, error)
               : NULL;
}

bool retime_segments(const Evidence *evidence, uint32_t first_cs, Segment *segments, size_t count,
                     GError **error)
{
    const uint32_t start_cs = segments[0].start_cs;
    Evidence part = *evidence;
    part.frames += start_cs - first_cs;
    part.frame_count = segments[count - 1].end_cs - start_cs;
    g_autoptr(GArray) path = search_segments(part.frames, part.frame_count, segments, count, error);
    if (!path)
        return false;
    boundaries_refine(path, &part, NULL);
    /* Where there is no time to say them all, each gets an equal share. */
    for (size_t i = 1; i < count; i++)
        segments[i - 1].end_cs = segments[i].start_cs =
            start_cs + (path->len == count ? path_step(path, i)->start_frame
                                           : (uint32_t)(i * part.frame_count / count));
    return true;
}
