#include "update/text.h"

#include "quake/code_page.h"
#include "quake/spoken_form.h"
#include "quake/track.h"
#include "text/language.h"
#include "text/transcript.h"
#include "update/subtitles.h"
#include "update/wording.h"

#include <string.h>

void text_clear(Text *text)
{
    g_free(text->transcript);
    *text = (Text){0};
}

void line_texts_clear(LineTexts *texts)
{
    text_clear(&texts->likelier);
    text_clear(&texts->rival);
}

char *text_lend_cues(const char *text, const char *donor)
{
    bool borrows = text && donor && strchr(donor, '{') && !transcript_has_cues(text);
    return borrows ? transcript_borrow_cues(text, donor) : g_strdup(text);
}

/* Takes `transcript`. A blank one is no text. */
static Text text_of(char *transcript, TextSource source)
{
    if (transcript && *g_strstrip(transcript))
        return (Text){transcript, source};
    g_free(transcript);
    return (Text){0};
}

static Text text_of_token(const Token *token, TextSource source)
{
    return text_of(token ? token_text(token) : NULL, source);
}

static Text take(Text *text)
{
    return (Text){g_steal_pointer(&text->transcript), text->source};
}

static void put(Text *place, Text text)
{
    text_clear(place);
    *place = text;
}

static void lend(Text *text, const char *donor)
{
    put(text, text_of(text_lend_cues(text->transcript, donor), text->source));
}

/* The description, if it is as we wrote it from that language's transcript. Words in letters that
 * it cannot hold were transliterated, which makes them other words. */
static Text find_own_description(const Declaration *declaration, const char *language)
{
    const bool is_faithful = strcmp(code_page_of(language), code_page_of(ENGLISH)) == 0;
    const bool is_ours = is_faithful && wording_is_from(declaration, language) &&
                         description_standing(declaration, NULL) == STANDING_CURRENT;
    return text_of_token(is_ours ? declaration->description : NULL, TEXT_DESCRIPTION);
}

/* What a sheet or a transcript's file gives the line, or last gave it. */
static Text find_original(const Entry *entry, const Declaration *declaration, const char *language)
{
    const char *given = entry_transcript(entry, language);
    if (given)
        return (Text){g_strdup(given), TEXT_GIVEN};
    Text remembered = text_of(track_transcript(declaration, language), TEXT_REMEMBERED);
    return remembered.transcript ? remembered : find_own_description(declaration, language);
}

char *text_recover(const Store *store, const Entry *entry, const char *reference,
                   const char *language)
{
    const Declaration *declaration = store_declaration(store, entry);
    Text description = find_own_description(declaration, language);
    if (description.transcript)
        return description.transcript;
    if (subtitle_standing(store, entry, reference, language) == STANDING_CURRENT)
        return language_file_text(store_subtitle_file(store, language, reference), reference);
    return language_is_english(language) && literal_is_ours(declaration)
               ? token_text(declaration->text)
               : NULL;
}

static const Shader *find_shader(const Store *store, const Entry *entry)
{
    if (entry->shader || !store->home)
        return entry->shader;
    /* One that we wrote only repeats what a sheet or a folder gave. */
    const Shader *shader = g_hash_table_lookup(store->home->shaders, entry->key);
    return shader && !shader_has_our_description(shader) ? shader : NULL;
}

static Text find_in_shader(const Store *store, const Entry *entry)
{
    const Shader *shader = find_shader(store, entry);
    return text_of_token(shader ? shader->description : NULL, TEXT_SHADER);
}

/* The description, if a person has changed it since its source last changed. */
static Text find_edit(const Store *store, const Entry *entry)
{
    const Declaration *declaration = store_text_declaration(store, entry);
    const char *source = entry_transcript(entry, ENGLISH);
    g_auto(Text) shaders = {0};
    if (!source && wording_is_from(declaration, WORDING_SHADER)) {
        shaders = find_in_shader(store, entry);
        source = shaders.transcript;
    }
    bool is_edited = description_standing(declaration, source) == STANDING_EDITED;
    return text_of_token(is_edited ? declaration->description : NULL, TEXT_DESCRIPTION);
}

/* For a line that was never given a transcript. What was only heard is no text, nor is a dub's. */
static Text find_written(const Store *store, const Entry *entry)
{
    const Declaration *declaration = store_text_declaration(store, entry);
    Standing standing = description_standing(declaration, NULL);
    bool is_ours = standing == STANDING_CURRENT;
    g_auto(Text) own =
        text_of_token(declaration ? declaration->description : NULL, TEXT_DESCRIPTION);
    g_auto(Text) shaders = find_in_shader(store, entry);
    if (is_ours && wording_is_from_dub(declaration)) {
        const bool is_the_dubs = !shaders.transcript ||
                                 shader_has_our_description(find_shader(store, entry)) ||
                                 g_strcmp0(shaders.transcript, own.transcript) == 0;
        return is_the_dubs ? (Text){0} : take(&shaders);
    }
    if (is_ours && wording_is_from(declaration, WORDING_HEARD))
        text_clear(&own);
    if (shaders.transcript && (!own.transcript || wording_is_from(declaration, WORDING_SHADER)))
        return take(&shaders);
    g_autofree char *reference = declaration_reference(declaration);
    if (own.transcript || !declaration || reference)
        return take(&own);
    return text_of_token(declaration->text, TEXT_LITERAL);
}

/* Where there is an original, a description that we never wrote can only add cues to it. */
static Text choose_unedited(const Store *store, const Entry *entry, const Text *original)
{
    const Declaration *declaration = store_text_declaration(store, entry);
    if (!original->transcript)
        return find_written(store, entry);
    bool is_foreign = description_standing(declaration, NULL) == STANDING_FOREIGN;
    g_auto(Text) foreign =
        text_of_token(is_foreign ? declaration->description : NULL, TEXT_DESCRIPTION);
    bool lends = foreign.transcript && has_same_words(foreign.transcript, original->transcript);
    return (Text){text_lend_cues(original->transcript, lends ? foreign.transcript : NULL),
                  original->source};
}

Text text_describe(const Store *store, const Entry *entry)
{
    const Declaration *declaration = store_text_declaration(store, entry);
    g_auto(Text) original = find_original(entry, declaration, ENGLISH);
    g_auto(Text) edit = find_edit(store, entry);
    bool is_a_note = original.transcript && edit.transcript &&
                     !transcript_has_cues(edit.transcript) &&
                     !has_same_words(edit.transcript, original.transcript);
    return edit.transcript && !is_a_note ? take(&edit) : choose_unedited(store, entry, &original);
}

/* A language file often starts as a copy of the English one. A word or two, such as a name, may
 * well be the same in both. */
static bool is_untranslated(const Store *store, const char *reference, const char *subtitle)
{
    const LanguageFile *file = store_subtitle_file(store, ENGLISH, reference);
    g_autofree char *english = file ? language_file_text(file, reference) : NULL;
    return g_strcmp0(subtitle, english) == 0 && strchr(subtitle, ' ') != strrchr(subtitle, ' ');
}

/* No text if this update replaces it. */
static Text find_subtitle(const Store *store, const Entry *entry, const char *reference,
                          const char *language, Standing *standing)
{
    *standing = subtitle_standing(store, entry, reference, language);
    if (*standing == STANDING_ABSENT || *standing == STANDING_STALE ||
        *standing == STANDING_STALE_EDITED)
        return (Text){0};
    g_autofree char *subtitle =
        language_file_text(store_subtitle_file(store, language, reference), reference);
    if (!language_is_english(language) && is_untranslated(store, reference, subtitle))
        return (Text){0};
    return text_of(g_steal_pointer(&subtitle), TEXT_SUBTITLE);
}

/* Adds a subtitle that has other words than the texts so far. */
static void weigh_subtitle(LineTexts *texts, Text *subtitle, Standing standing, Text *original)
{
    const char *likelier = texts->likelier.transcript;
    if (!subtitle->transcript || (likelier && has_same_words(subtitle->transcript, likelier)))
        return;
    lend(subtitle, likelier);
    if (standing == STANDING_CURRENT && original->transcript)
        return;
    bool is_given = original->source == TEXT_GIVEN || original->source == TEXT_REMEMBERED;
    if ((standing == STANDING_CURRENT && texts->likelier.source == TEXT_DESCRIPTION) ||
        (standing == STANDING_FOREIGN && is_given)) {
        if (!texts->rival.transcript)
            put(&texts->rival, take(subtitle));
        return;
    }
    /* The edit may only have shortened the subtitle. Then cues in the description are to stay. */
    const bool keeps_likelier =
        standing == STANDING_EDITED &&
        (!original->transcript || has_same_words(likelier, original->transcript));
    put(&texts->rival, take(keeps_likelier ? &texts->likelier : original));
    put(&texts->likelier, take(subtitle));
}

static LineTexts start_english(const Store *store, const Entry *entry, const Text *original)
{
    const Declaration *declaration = store_text_declaration(store, entry);
    Text edit = find_edit(store, entry);
    if (!edit.transcript)
        return (LineTexts){.likelier = choose_unedited(store, entry, original)};
    if (!original->transcript && literal_is_ours(declaration))
        return (LineTexts){edit, text_of_token(declaration->text, TEXT_LITERAL)};
    return (LineTexts){edit, {g_strdup(original->transcript), original->source}};
}

/* The description is a dub's own until there is an English transcript. */
static LineTexts start_dub(const Store *store, const Entry *entry, const char *language,
                           const Text *original)
{
    const Declaration *declaration = store_text_declaration(store, entry);
    g_auto(Text) edit = {0};
    if (wording_is_from(declaration, language) && !entry_transcript(entry, ENGLISH))
        edit = find_edit(store, entry);
    if (edit.transcript && has_same_words(edit.transcript, original->transcript))
        return (LineTexts){.likelier = take(&edit)};
    return (LineTexts){.likelier = {g_strdup(original->transcript), original->source}};
}

/* The face is to act the same in every language. A description with no words, such as
 * "(death yell)", serves them all. */
static void finish_dub(LineTexts *texts, const Store *store, const Entry *entry)
{
    g_auto(Text) english = text_describe(store, entry);
    lend(&texts->likelier, english.transcript);
    lend(&texts->rival, english.transcript);
    if (!texts->likelier.transcript && english.transcript && has_same_words(english.transcript, ""))
        texts->likelier = take(&english);
}

LineTexts text_resolve(const Store *store, const Entry *entry, const char *reference,
                       const char *language)
{
    const Declaration *declaration = store_text_declaration(store, entry);
    g_auto(Text) original = find_original(entry, declaration, language);
    LineTexts texts = language_is_english(language) ? start_english(store, entry, &original)
                                                    : start_dub(store, entry, language, &original);
    Standing standing;
    g_auto(Text) subtitle = find_subtitle(store, entry, reference, language, &standing);
    weigh_subtitle(&texts, &subtitle, standing, &original);
    if (!language_is_english(language))
        finish_dub(&texts, store, entry);
    if (!texts.rival.transcript ||
        has_same_words(texts.likelier.transcript, texts.rival.transcript))
        text_clear(&texts.rival);
    return texts;
}
