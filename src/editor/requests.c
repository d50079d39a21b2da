#include "editor/requests.h"

#include "base/system.h"
#include "editor/correction.h"
#include "editor/saving.h"
#include "preview/describe.h"
#include "preview/page.h"
#include "preview/segments.h"
#include "preview/sound.h"

#include <inttypes.h>
#include <string.h>

/* A survey gives way after this long, so that a click is not kept waiting. */
enum { SURVEY_MICROSECONDS = 20000 };

static Response response_of_json(json_t *value)
{
    Response response = {HTTP_OK, "application/json", g_string_new(NULL)};
    json_append(response.body, value);
    json_decref(value);
    return response;
}

static Response response_of_error(const GError *error)
{
    const bool is_conflict = error->domain == CONFLICT_DOMAIN;
    return response_of_message(is_conflict ? HTTP_CONFLICT : HTTP_UNPROCESSABLE, error->message);
}

static Response refuse_request(void)
{
    return response_of_message(HTTP_BAD_REQUEST, "the request is malformed");
}

/* "project" tells apart the drafts that a browser keeps for different inputs. */
static json_t *describe_desk(Desk *desk)
{
    const DeskOptions *options = &desk->options;
    g_autofree char *path =
        system_absolute_path(options->lipsync ? options->lipsync : options->project->path);
    json_t *lines = json_array();
    for (guint i = 0; i < desk->results->len; i++)
        json_array_append_new(
            lines, describe_summary(desk_look(desk, desk->results->pdata[i], LOOK_AT_STAMP)));
    return json_pack("{so so so}", "project", json_sprintf("%016" PRIx64, digest_of(path)),
                     "dictionary", json_text(options->dictionary), "lines", lines);
}

static Response answer_page(Desk *desk)
{
    g_autoptr(GError) error = NULL;
    /* The first page is of the lines that were loaded just before. */
    if (!(desk->look.result ? desk_load(desk, &error) : desk_refresh(desk, NULL, &error)))
        return response_of_error(error);
    GString *page = g_string_new(NULL);
    page_append_head(page, desk->options.project->path, describe_desk(desk));
    page_append_tail(page);
    return (Response){HTTP_OK, "text/html; charset=utf-8", page};
}

static Response answer_survey(Desk *desk, json_t *request)
{
    json_int_t from = 0;
    g_autoptr(GError) error = NULL;
    if (json_unpack(request, "{sI}", "from", &from) != 0 || from < 0)
        return refuse_request();
    if (!desk_refresh(desk, NULL, &error))
        return response_of_error(error);
    json_t *summaries = json_array();
    const int64_t deadline = g_get_monotonic_time() + SURVEY_MICROSECONDS;
    for (json_int_t i = from; i < desk->results->len; i++) {
        if (i > from && g_get_monotonic_time() > deadline)
            break;
        g_auto(Look) look = {0};
        desk_look_aside(desk, &look, desk->results->pdata[i], LOOK_AT_FIT);
        json_t *summary = describe_summary(&look);
        json_object_set_new(summary, "index", json_integer(i));
        json_array_append_new(summaries, summary);
    }
    return response_of_json(summaries);
}

static Response answer_update(Desk *desk)
{
    g_autoptr(GError) error = NULL;
    return saving_update_all(desk, &error) ? response_of_json(json_object())
                                           : response_of_error(error);
}

static json_t *describe_for_editing(Desk *desk, Result *result)
{
    const Look *look = desk_look(desk, result, LOOK_AT_ALL);
    g_autoptr(GError) refusal = NULL;
    g_autofree char *place = correction_find_place(desk, &refusal);
    json_t *line = describe_line(look);
    json_object_update_new(line, json_pack("{so so so}", "revision",
                                           json_sprintf("%016" PRIx64, plan_version(&look->plan)),
                                           "textPlace", json_text(place), "textRefusal",
                                           json_text(refusal ? refusal->message : NULL)));
    json_object_set_new(line, "writtenText", json_text(saving_written_text(result)));
    return line;
}

static Response answer_line(Desk *desk, const LineKey *key, G_GNUC_UNUSED json_t *request)
{
    g_autoptr(json_t) line = describe_for_editing(desk, desk_find(desk, key));
    g_autoptr(GError) error = NULL;
    const Audio *audio = look_audio(&desk->look);
    g_autofree char *sound = audio ? sound_as_text(audio, &error) : g_strdup("");
    if (!sound)
        return response_of_error(error);
    json_object_set_new(line, "sound", json_string_nocheck(sound));
    return response_of_json(g_steal_pointer(&line));
}

static Response answer_refit(Desk *desk, const LineKey *key, json_t *request)
{
    g_autoptr(Timeline) timeline =
        segments_from_json(json_object_get(request, "segments"), NULL, NULL);
    if (!timeline)
        return refuse_request();
    const Audio *audio = look_audio(desk_look(desk, desk_find(desk, key), LOOK_AT_INPUTS));
    const Engine *engine = audio ? runner_engine(desk->runner) : NULL;
    const json_t *spans = json_object_get(request, "spans");
    g_autoptr(GError) error = NULL;
    json_int_t after = 0;
    for (size_t i = 0; engine && i < json_array_size(spans); i++) {
        const json_int_t earliest = after;
        json_int_t first = 0;
        if (json_unpack(json_array_get(spans, i), "[II!]", &first, &after) != 0 ||
            first < earliest || after <= first || after > (json_int_t)timeline->segment_count)
            return refuse_request();
        /* What lies past the recording's end cannot be heard. */
        if (timeline->segments[after - 1].end_cs <= audio->length_cs &&
            !engine_retime(engine, audio, timeline->segments + first, (size_t)(after - first),
                           &error))
            return response_of_error(error);
    }
    json_t *ends = json_array();
    for (size_t i = 0; i < timeline->segment_count; i++)
        json_array_append_new(ends, json_integer(timeline->segments[i].end_cs));
    return response_of_json(json_pack("{so}", "ends", ends));
}

static Response answer_save(Desk *desk, const LineKey *key, json_t *request)
{
    g_autoptr(Timeline) timeline = segments_from_json(
        json_object_get(request, "segments"), json_object_get(request, "closingCues"), NULL);
    Edit edit = {
        .timeline = timeline,
        .aligns_again = json_is_true(json_object_get(request, "alignAgain")),
        .is_accepted = json_is_true(json_object_get(request, "accepted")),
        .overrules = json_is_true(json_object_get(request, "overrules")),
    };
    const char *revision = NULL;
    if (!timeline ||
        json_unpack(request, "{ss s?s s?{ss ss}}", "revision", &revision, "text", &edit.text,
                    "pronunciation", "word", &edit.word, "phonemes", &edit.phonemes) != 0)
        return refuse_request();
    edit.revision = g_ascii_strtoull(revision, NULL, 16);
    g_autoptr(GError) error = NULL;
    if (!saving_store(desk, key, &edit, &error) || !desk_refresh(desk, key, &error))
        return response_of_error(error);
    Result *result = desk_find(desk, key);
    return result ? response_of_json(describe_for_editing(desk, result))
                  : response_of_message(HTTP_NOT_FOUND, DESK_LACKS_LINE);
}

typedef Response LineHandler(Desk *desk, const LineKey *key, json_t *request);

static Response answer_for_line(Desk *desk, json_t *request, LineHandler *handler)
{
    LineKey key = {0};
    json_int_t index = 0;
    if (json_unpack(request, "{sI ss ss}", "index", &index, "name", &key.name, "language",
                    &key.language) != 0)
        return refuse_request();
    key.index = (size_t)index;
    g_autoptr(GError) error = NULL;
    if (!desk_refresh(desk, &key, &error))
        return response_of_error(error);
    return desk_find(desk, &key) ? handler(desk, &key, request)
                                 : response_of_message(HTTP_NOT_FOUND, DESK_LACKS_LINE);
}

Response requests_answer(const Request *request, void *desk)
{
    static const struct {
        const char *path;
        LineHandler *handler;
    } ROUTES[] = {{"/line", answer_line}, {"/refit", answer_refit}, {"/save", answer_save}};
    if (strcmp(request->method, "GET") == 0 && strcmp(request->path, "/") == 0)
        return answer_page(desk);
    if (strcmp(request->method, "POST") == 0) {
        g_autoptr(json_t) body = json_loadb(request->body->str, request->body->len, 0, NULL);
        if (strcmp(request->path, "/survey") == 0)
            return answer_survey(desk, body);
        if (strcmp(request->path, "/update") == 0)
            return answer_update(desk);
        for (size_t i = 0; i < G_N_ELEMENTS(ROUTES); i++)
            if (strcmp(request->path, ROUTES[i].path) == 0)
                return answer_for_line(desk, body, ROUTES[i].handler);
    }
    return response_of_message(HTTP_NOT_FOUND, "there is no such page");
}
