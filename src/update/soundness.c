#include "update/soundness.h"

#include "base/error.h"
#include "quake/code_page.h"
#include "text/language.h"

#include <math.h>
#include <string.h>

/* Two encodings of one take swell and fade together, give or take an encoder's delay. */
enum { MAX_DELAY_CS = 3, SMOOTHED_SAMPLES = 4 };
static const double LEAST_CORRELATION = 0.95;

/* Whether `text` is `former` with ? for some of the letters that ASCII lacks. */
static bool is_worn_from(const char *text, const char *former)
{
    bool has_loss = false;
    for (; *text && *former; text = g_utf8_next_char(text), former = g_utf8_next_char(former)) {
        gunichar letter = g_utf8_get_char(former);
        bool is_lost = *text == '?' && letter >= 0x80 && g_unichar_isalpha(letter);
        if (!is_lost && g_utf8_get_char(text) != letter)
            return false;
        has_loss |= is_lost;
    }
    return has_loss && !*text && !*former;
}

static bool is_western(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (g_utf8_get_char(text) > 0xFF && g_unichar_isalpha(g_utf8_get_char(text)))
            return false;
    return true;
}

/* Question marks where no writer puts them: "Przy?lij", "?????? ??????", and in a language that
 * needs other letters than the text has, also "Ju? id?" and "??". Not "What??" or "Quoi ?". */
static bool has_lost_letters(const char *text, const char *language)
{
    if (!strchr(text, '?'))
        return false;
    bool lacks_own = strcmp(code_page_of(language), code_page_of(ENGLISH)) != 0 && is_western(text);
    size_t lone_runs = 0;
    for (const char *run = text; (run = strchr(run, '?')); run += strspn(run, "?")) {
        const char *after = run + strspn(run, "?");
        gunichar previous = run > text ? g_utf8_get_char(g_utf8_prev_char(run)) : ' ';
        gunichar next = g_utf8_get_char(after);
        bool starts_word = g_unichar_isspace(previous);
        if (g_unichar_islower(next) || (starts_word && g_unichar_isalpha(next)) ||
            (lacks_own && g_unichar_isalpha(next)) ||
            (lacks_own && next == ' ' && g_unichar_islower(g_utf8_get_char(after + 1))))
            return true;
        lone_runs += starts_word && after - run > 1;
    }
    return lone_runs >= (lacks_own ? 1U : 2U) && strcmp(language, "french") != 0;
}

bool soundness_check_text(Result *result, const char *transcript, const char *const *former,
                          size_t count)
{
    if (result->fault || !transcript)
        return !result->fault;
    bool is_worn = has_lost_letters(transcript, result->line->language);
    for (size_t i = 0; i < count; i++)
        is_worn |= former[i] && is_worn_from(transcript, former[i]);
    if (is_worn)
        g_set_error(&result->fault, FAULT_DOMAIN, FAULT_INPUT,
                    "the text has ? in place of letters, as when a spreadsheet or an editor saves "
                    "it without Unicode: \"%s\"; restore it, and save it as .xlsx or UTF-8. "
                    "After a real question mark, put a space and a capital",
                    transcript);
    return !is_worn;
}

/* The level of each 10 ms, without the high tones that a low sample rate drops. */
static float *find_levels(const Audio *audio, size_t count)
{
    float *levels = g_new(float, count);
    for (size_t frame = 0; frame < count; frame++) {
        float samples[SAMPLES_PER_CS];
        audio_read(audio, (int64_t)frame * SAMPLES_PER_CS, SAMPLES_PER_CS, samples);
        float energy = 0;
        for (size_t i = 0; i < SAMPLES_PER_CS; i += SMOOTHED_SAMPLES) {
            float sum = 0;
            for (size_t j = i; j < i + SMOOTHED_SAMPLES; j++)
                sum += samples[j];
            energy += sum * sum;
        }
        levels[frame] = sqrtf(energy);
    }
    return levels;
}

/* Pearson's. Two silences are alike. */
static double correlate(const float *first, const float *second, size_t count)
{
    double means[2] = {0};
    for (size_t i = 0; i < count; i++) {
        means[0] += first[i] / (double)count;
        means[1] += second[i] / (double)count;
    }
    double both = 0;
    double spreads[2] = {0};
    for (size_t i = 0; i < count; i++) {
        both += (first[i] - means[0]) * (second[i] - means[1]);
        spreads[0] += (first[i] - means[0]) * (first[i] - means[0]);
        spreads[1] += (second[i] - means[1]) * (second[i] - means[1]);
    }
    double scale = sqrt(spreads[0] * spreads[1]);
    return scale > 0 ? both / scale : spreads[0] + spreads[1] <= 0;
}

static bool is_same_take(const Audio *first, const Audio *second)
{
    size_t count = MAX(first->length_cs, second->length_cs);
    g_autofree float *firsts = find_levels(first, count + MAX_DELAY_CS);
    g_autofree float *seconds = find_levels(second, count + MAX_DELAY_CS);
    for (size_t delay = 0; delay <= MAX_DELAY_CS; delay++)
        if (correlate(firsts + delay, seconds, count) >= LEAST_CORRELATION ||
            correlate(firsts, seconds + delay, count) >= LEAST_CORRELATION)
            return true;
    return false;
}

bool soundness_check_takes(Result *result, Digest known, Digest *pair)
{
    const Line *line = result->line;
    *pair = NO_DIGEST;
    if (!line->other_audio_path || !result_digest(result))
        return !result->fault;
    AudioSource source = {.path = line->other_audio_path};
    Digest digest = NO_DIGEST;
    if (audio_digest(&source, &digest, &result->fault))
        *pair = digest ^ result->recording;
    if (!result->fault && *pair == known)
        return true;
    g_autoptr(Audio) other = result->fault ? NULL : audio_decode(&source, &result->fault);
    g_prefix_error(&result->fault, "%s: ", source.path);
    g_autoptr(Audio) own = result_decode(result);
    if (own && other && !is_same_take(own, other))
        g_set_error(&result->fault, FAULT_DOMAIN, FAULT_INPUT,
                    "%s and %s are different takes, and the game may play either; delete the old "
                    "one",
                    line->audio_path, source.path);
    return !result->fault;
}
