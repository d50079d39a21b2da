#include "text/readings.h"

#include <string.h>

void reading_append(Reading *reading, Phoneme phoneme)
{
    if (reading->length < MAX_READING_PHONEMES)
        reading->phonemes[reading->length++] = (uint8_t)phoneme;
}

static bool parse_phoneme(const char *name, size_t length, Phoneme *phoneme)
{
    char upper[2];
    if (length > 1 && name[length - 1] >= '0' && name[length - 1] <= '2')
        length--;
    if (length > sizeof upper)
        return false;
    for (size_t i = 0; i < length; i++)
        upper[i] = g_ascii_toupper(name[i]);
    return phoneme_from_name(upper, length, phoneme);
}

const char *reading_parse(Reading *reading, const char *names, const char *end)
{
    reading->length = 0;
    reading->rank = 0;
    for (const char *at = names; at < end; at++) {
        const char *name = at;
        while (at < end && !g_ascii_isspace(*at))
            at++;
        Phoneme phoneme = PH_REST;
        if (at == name)
            continue;
        if (!parse_phoneme(name, (size_t)(at - name), &phoneme))
            return name;
        reading_append(reading, phoneme);
    }
    return NULL;
}

static void add_ranked(Readings *readings, const Reading *reading, size_t rank)
{
    if (readings->count == MAX_PRONUNCIATIONS)
        return;
    for (size_t i = 0; i < readings->count; i++) {
        const Reading *known = &readings->items[i];
        if (known->length == reading->length &&
            memcmp(known->phonemes, reading->phonemes, reading->length) == 0)
            return;
    }
    Reading *added = &readings->items[readings->count++];
    added->length = reading->length;
    added->rank = (uint16_t)rank;
    memcpy(added->phonemes, reading->phonemes, reading->length);
}

void readings_add(Readings *readings, const Reading *reading)
{
    add_ranked(readings, reading,
               readings->count ? readings->items[readings->count - 1].rank + 1U : 0);
}

void readings_add_all(Readings *readings, const Readings *more)
{
    for (size_t i = 0; i < more->count; i++)
        readings_add(readings, &more->items[i]);
}

void readings_add_names(Readings *readings, const char *ways)
{
    for (const char *way = ways; *way;) {
        const char *end = way + strcspn(way, "|");
        Reading reading;
        const char *fault = reading_parse(&reading, way, end);
        g_assert(!fault || *fault == '-');
        readings_add(readings, &reading);
        way = end + (*end == '|');
    }
}

static void add_joined(Readings *readings, const Reading *head, const Reading *tail)
{
    Reading joined = *head;
    for (size_t i = 0; i < tail->length; i++)
        reading_append(&joined, tail->phonemes[i]);
    add_ranked(readings, &joined, (size_t)head->rank + tail->rank);
}

void readings_extend(Readings *readings, const Readings *tails)
{
    if (readings->count == 0 || tails->count == 0) {
        readings_add_all(readings, tails);
        return;
    }
    Readings joined;
    joined.count = 0;
    const size_t last_rank =
        (size_t)readings->items[readings->count - 1].rank + tails->items[tails->count - 1].rank;
    for (size_t rank = 0; rank <= last_rank && joined.count < MAX_PRONUNCIATIONS; rank++)
        for (size_t head = 0; head < readings->count; head++)
            for (size_t tail = 0; tail < tails->count; tail++)
                if ((size_t)readings->items[head].rank + tails->items[tail].rank == rank)
                    add_joined(&joined, &readings->items[head], &tails->items[tail]);
    readings->count = joined.count;
    memcpy(readings->items, joined.items, joined.count * sizeof(Reading));
}
