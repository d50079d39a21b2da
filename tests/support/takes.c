#include "support/takes.h"

#include "support/test.h"
#include "support/tool.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

Take *take_new(void)
{
    Take *take = g_new(Take, 1);
    take->samples = g_array_new(FALSE, TRUE, sizeof(float));
    take->truth = g_array_new(FALSE, FALSE, sizeof(Segment));
    return take;
}

void take_free(Take *take)
{
    g_array_unref(take->samples);
    g_array_unref(take->truth);
    g_free(take);
}

uint32_t take_length_cs(const Take *take)
{
    return take->samples->len / SAMPLES_PER_CS;
}

Audio take_audio(const Take *take)
{
    return (Audio){.samples = &g_array_index(take->samples, float, 0),
                   .sample_count = take->samples->len,
                   .length_cs = take_length_cs(take)};
}

static char *new_wav_path(void)
{
    char *path = NULL;
    assert_true(g_close(g_file_open_tmp("take-XXXXXX.wav", &path, NULL), NULL));
    return path;
}

void take_play(Take *take, const char *input, const char *effects)
{
    g_autofree char *path = new_wav_path();
    g_autofree char *command =
        g_strdup_printf("sox -V1 -R %s -e float '%s' %s", input, path, effects);
    g_auto(GStrv) arguments = NULL;
    assert_true(g_shell_parse_argv(command, NULL, &arguments, NULL));
    g_free(tool_output((const char *const *)arguments));
    g_autoptr(Audio) audio = audio_decode(&(AudioSource){.path = path}, NULL);
    assert_non_null(audio);
    g_array_append_vals(take->samples, audio->samples, (guint)audio->sample_count);
    g_array_set_size(take->samples, take_length_cs(take) * SAMPLES_PER_CS);
    assert_int_equal(g_remove(path), 0);
}

static Phoneme flite_phoneme(const char *name)
{
    g_autofree char *upper = g_ascii_strup(name, -1);
    Phoneme phoneme = strcmp(name, "ax") == 0 ? PH_AH : PH_REST;
    phoneme_from_name(upper, strlen(upper), &phoneme);
    return phoneme;
}

/* Returns each phoneme and its end, as flite prints them. */
static char *speak(const char *voice, const char *text, const char *path)
{
    if (strcmp(voice, UNFITTED_VOICE) != 0)
        return TOOL_OUTPUT("flite", "-voice", voice, "-psdur", "-t", text, "-o", path);
    g_autofree char *program = g_strdup_printf(
        "(begin (voice_ked_diphone) (set! u (utt.synth (Utterance Text \"%s\")))"
        " (utt.save.wave u \"%s\" 'riff) (mapcar (lambda (s) (format t \"%%s:%%f \" (item.name s)"
        " (item.feat s 'end))) (utt.relation.items u 'Segment)))",
        text, path);
    return TOOL_OUTPUT("festival", "--heap", "200000", "-b", program);
}

void take_say(Take *take, const char *voice, const char *text, const char *effects)
{
    g_autofree char *path = new_wav_path();
    g_autofree char *times = speak(voice, text, path);
    g_auto(GStrv) fields = g_strsplit_set(g_strstrip(times), " :", -1);
    const uint32_t first_cs = take_length_cs(take);
    Segment segment = {.end_cs = first_cs};
    for (char **field = fields; field[0] && field[1]; field += 2) {
        const uint32_t end_cs = first_cs + (uint32_t)lround(100 * g_ascii_strtod(field[1], NULL));
        segment = (Segment){flite_phoneme(field[0]), segment.end_cs, end_cs, 0};
        g_array_append_val(take->truth, segment);
    }
    g_autofree char *quoted = g_shell_quote(path);
    take_play(take, quoted, effects);
    assert_int_equal(g_remove(path), 0);
}

void take_synthesise(Take *take, Phoneme truth, const char *effects)
{
    Segment segment = {.phoneme = truth, .start_cs = take_length_cs(take)};
    take_play(take, "-r 16000 -c 1 -n", effects);
    segment.end_cs = take_length_cs(take);
    g_array_append_val(take->truth, segment);
}

const Engine *test_engine(void)
{
    static const Engine *engine;
    if (!engine)
        engine = engine_open(NULL, NULL, 1, NULL);
    assert_non_null(engine);
    return engine;
}

void assert_timeline_is_sound(const Timeline *timeline, uint32_t length_cs)
{
    uint32_t now_cs = 0;
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        assert_int_equal(segment->start_cs, now_cs);
        assert_in_range(segment->end_cs, now_cs + 1, length_cs);
        assert_in_range(segment->intensity, 0, MAX_INTENSITY);
        now_cs = segment->end_cs;
    }
    assert_int_equal(now_cs, length_cs);
    size_t next_segment = 0;
    for (const TimedWord *word = timeline->words; word != timeline->words + timeline->word_count;
         word++) {
        assert_true(word->first_segment >= next_segment && word->segment_count > 0);
        assert_true(word->confidence >= 0 && word->confidence <= 1);
        next_segment = word->first_segment + word->segment_count;
    }
    assert_true(next_segment <= timeline->segment_count);
    for (size_t i = 0; i < timeline->cue_count; i++)
        assert_in_range(timeline->cues[i].segment, i ? timeline->cues[i - 1].segment : 0,
                        timeline->segment_count);
    assert_true(timeline->confidence >= 0 && timeline->confidence <= 1);
}

Timeline *take_align(const Take *take, const char *transcript)
{
    const Audio audio = take_audio(take);
    Timeline *timeline = engine_run(test_engine(), &audio, transcript, "english", NULL);
    assert_non_null(timeline);
    assert_timeline_is_sound(timeline, audio.length_cs);
    return timeline;
}

Phoneme timeline_phoneme_at(const Timeline *timeline, uint32_t time_cs)
{
    size_t i = 0;
    while (i + 1 < timeline->segment_count && timeline->segments[i].end_cs <= time_cs)
        i++;
    return timeline->segments[i].phoneme;
}

char *timeline_words(const Timeline *timeline)
{
    GString *words = g_string_new(NULL);
    for (size_t i = 0; i < timeline->word_count; i++)
        g_string_append_printf(words, "%s%s", i ? " " : "", timeline->words[i].text);
    return g_string_free(words, FALSE);
}

/* For each true segment, the timeline's of the same phoneme, or -1: the longest common sequence. */
static int *pair_by_phoneme(const Segment *truth, size_t truth_count, const Timeline *timeline)
{
    const size_t width = timeline->segment_count + 1;
    g_autofree int *common = g_new0(int, (truth_count + 1) * width);
    for (size_t i = truth_count; i-- > 0;)
        for (size_t j = timeline->segment_count; j-- > 0;)
            common[i * width + j] =
                truth[i].phoneme == timeline->segments[j].phoneme
                    ? common[(i + 1) * width + j + 1] + 1
                    : MAX(common[(i + 1) * width + j], common[i * width + j + 1]);
    int *pairs = g_new(int, truth_count);
    for (size_t i = 0, j = 0; i < truth_count;) {
        if (j < timeline->segment_count && truth[i].phoneme == timeline->segments[j].phoneme)
            pairs[i++] = (int)j++;
        else if (j < timeline->segment_count &&
                 common[i * width + j + 1] > common[(i + 1) * width + j])
            j++;
        else
            pairs[i++] = -1;
    }
    return pairs;
}

void take_compare(const Take *take, const Timeline *timeline, Comparison *sums)
{
    const Segment *truth = &g_array_index(take->truth, Segment, 0);
    g_autofree int *pairs = pair_by_phoneme(truth, take->truth->len, timeline);
    for (size_t i = 1; i < take->truth->len; i++) {
        sums->boundary_count += truth[i].phoneme != truth[i - 1].phoneme;
        if (pairs[i - 1] >= 0 && pairs[i] == pairs[i - 1] + 1) {
            const int error_cs =
                abs((int)timeline->segments[pairs[i]].start_cs - (int)truth[i].start_cs);
            sums->paired_count++;
            sums->met_count += error_cs <= 2;
            sums->error_cs += error_cs;
        }
        if (phoneme_closes_lips(truth[i].phoneme)) {
            const uint32_t middle_cs = (truth[i].start_cs + truth[i].end_cs) / 2;
            sums->closure_count++;
            sums->closed_count += phoneme_closes_lips(timeline_phoneme_at(timeline, middle_cs));
        }
    }
}

double take_boundaries_met_pct(const Take *take, const Timeline *timeline)
{
    Comparison sums = {0};
    take_compare(take, timeline, &sums);
    assert_true(3 * sums.paired_count > sums.boundary_count);
    return 100.0 * sums.met_count / sums.paired_count;
}

double timeline_moving_pct(const Timeline *timeline, uint32_t start_cs, uint32_t end_cs)
{
    int moving_cs = 0;
    for (uint32_t time_cs = start_cs; time_cs < end_cs; time_cs++)
        moving_cs += timeline_phoneme_at(timeline, time_cs) != PH_REST;
    return 100.0 * moving_cs / (end_cs - start_cs);
}
