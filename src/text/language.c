#include "text/language.h"

#include "base/error.h"
#include "text/espeak.h"
#include "text/transliterate.h"

#include <string.h>

static const struct {
    Language language;
    const char *other_names[4];
} GAME_LANGUAGES[] = {
    {{ENGLISH, "en", "gmw/en-US"}, {"eng"}},
    {{"french", "fr", "roa/fr"}, {"fra", "fre", "français", "francais"}},
    {{"italian", "it", "roa/it"}, {"ita", "italiano"}},
    {{"spanish", "es", "roa/es"}, {"spa", "español", "espanol"}},
    {{"german", "de", "gmw/de"}, {"deu", "ger", "deutsch"}},
    {{"polish", "pl", "zlw/pl"}, {"pol", "polski"}},
    {{"russian", "ru", "zle/ru"}, {"rus", "русский"}},
    {{"czech", "cs", "zlw/cs"}, {"ces", "cze", "cz", "čeština"}},
    {{"korean", "ko", "ko"}, {"kor", "한국어"}},
    {{"japanese", "ja", "jpx/ja"}, {"jpn", "jp", "日本語"}},
    {{"chinese", "zh", "sit/cmn-Latn-pinyin"}, {"zho", "cmn", "mandarin", "中文"}},
};

const char *language_at_start(const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GAME_LANGUAGES); i++) {
        const char *name = GAME_LANGUAGES[i].language.name;
        if (g_ascii_strncasecmp(text, name, strlen(name)) == 0)
            return name;
    }
    return NULL;
}

/* Lower case, with `separator` for each run of spaces and punctuation between words. */
static char *plain_name(const char *name, char separator)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    GString *plain = g_string_new(NULL);
    bool gap = false;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const bool kept = g_unichar_isalnum(character);
        if (kept && gap && plain->len > 0)
            g_string_append_c(plain, separator);
        if (kept)
            g_string_append_unichar(plain, g_unichar_tolower(character));
        gap = !kept;
    }
    return g_string_free(plain, false);
}

/* A region, as in "fr-CA" or "English (US)", makes no other language to the game. */
static const Language *find_game_language(const char *typed)
{
    g_autofree char *head = g_strndup(typed, strcspn(typed, "-"));
    for (size_t i = 0; i < G_N_ELEMENTS(GAME_LANGUAGES); i++) {
        const Language *language = &GAME_LANGUAGES[i].language;
        bool matches = g_str_equal(head, language->name) || g_str_equal(head, language->code);
        for (size_t other = 0; other < G_N_ELEMENTS(GAME_LANGUAGES[i].other_names); other++)
            matches = matches || g_strcmp0(head, GAME_LANGUAGES[i].other_names[other]) == 0;
        if (matches)
            return language;
    }
    return NULL;
}

static char *stem_of_voice(const Voice *voice)
{
    return g_strchomp(g_strndup(voice->name, strcspn(voice->name, "(")));
}

/* "portuguese" for the first voice of that name, and "portuguese_brazil" for a later one. */
static char *name_of_voice(const Voice *voice, const GArray *voices)
{
    static const char *const PLAINER_NAMES[][2] = {
        {"ga", "irish"}, {"my", "burmese"}, {"nb", "norwegian"}, {"yue", "cantonese"}};
    for (size_t i = 0; i < G_N_ELEMENTS(PLAINER_NAMES); i++)
        if (g_str_equal(voice->code, PLAINER_NAMES[i][0]))
            return g_strdup(PLAINER_NAMES[i][1]);
    g_autofree char *stem = stem_of_voice(voice);
    bool first = true;
    for (const Voice *other = (const void *)voices->data; first && other < voice; other++) {
        g_autofree char *other_stem = *other->name == *voice->name ? stem_of_voice(other) : NULL;
        first = g_strcmp0(stem, other_stem) != 0;
    }
    g_autofree char *ascii = transliterate_to_ascii(first ? stem : voice->name);
    return plain_name(ascii, '_');
}

/* The languages that only eSpeak NG knows, as an array of Language. */
static void *list_other_languages(void *unused)
{
    (void)unused;
    GArray *languages = g_array_new(false, false, sizeof(Language));
    const GArray *voices = espeak_voices(NULL);
    for (size_t i = 0; voices && i < voices->len; i++) {
        const Voice *voice = &g_array_index(voices, Voice, i);
        if (find_game_language(voice->code) || (i > 0 && g_str_equal(voice->code, voice[-1].code)))
            continue;
        const Language language = {name_of_voice(voice, voices), voice->code, voice->file};
        g_array_append_val(languages, language);
    }
    return languages;
}

static const Language *find_other_language(const GArray *languages, const char *typed)
{
    g_autofree char *name = g_strdelimit(g_strdup(typed), "-", '_');
    for (size_t i = 0; i < languages->len; i++) {
        const Language *language = &g_array_index(languages, Language, i);
        if (g_str_equal(name, language->name) || g_str_equal(typed, language->code))
            return language;
    }
    return NULL;
}

static void fail_as_unknown(const char *name, const GArray *others, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(GAME_LANGUAGES); i++)
        g_string_append_printf(known, "%s%s", i ? ", " : "", GAME_LANGUAGES[i].language.name);
    for (size_t i = 0; i < others->len; i++)
        g_string_append_printf(known, "%s%s", i ? ", " : "; eSpeak NG also speaks ",
                               g_array_index(others, Language, i).name);
    g_autofree char *shown = g_utf8_make_valid(name, -1);
    g_set_error(error, FAULT_DOMAIN, FAULT_USAGE, "unknown language \"%s\"; the game's are %s",
                shown, known->str);
}

const Language *language_find(const char *name, GError **error)
{
    g_autofree char *typed = plain_name(name, '-');
    const Language *found = find_game_language(typed);
    if (found)
        return found;
    static GOnce listed = G_ONCE_INIT;
    const GArray *others = g_once(&listed, list_other_languages, NULL);
    found = find_other_language(others, typed);
    if (!found) {
        typed[strcspn(typed, "-")] = '\0';
        found = find_other_language(others, g_str_equal(typed, "no") ? "nb" : typed);
    }
    if (!found)
        fail_as_unknown(name, others, error);
    return found;
}

const char *language_resolve(const char *name, GError **error)
{
    const Language *language = language_find(name, error);
    return language ? language->name : NULL;
}

/* Most codes of eSpeak NG's languages are also everyday titles, such as "No", "ID" and "Ms". */
static bool is_usual_code(const char *word)
{
    return language_is_among(word, "ar bg da el fi hu nb nl pt ro sk sv th tr uk vi");
}

const char *language_named_by(const char *title, const char *const *fillers)
{
    g_autofree char *plain = plain_name(title, '-');
    g_auto(GStrv) words = g_strsplit(plain, "-", -1);
    g_autoptr(GString) name = g_string_new(NULL);
    const char *last = NULL;
    size_t count = 0;
    for (char **word = words; *word; word++) {
        if (!g_strv_contains(fillers, *word)) {
            g_string_append_printf(name, "%s%s", count++ ? "-" : "", *word);
            last = *word;
        }
    }
    static const char *const REGIONS[] = {
        "brazil",      "portugal",   "spain", "mexico", "canada", "latam", "france",
        "traditional", "simplified", "hans",  "hant",   "419",    NULL};
    const bool has_region =
        count == 2 && (g_strv_contains(REGIONS, last) ||
                       (strlen(last) == 2 && !language_is_among(last, "id ok no vo nr")));
    if (count != 1 && !has_region)
        return NULL;
    const bool is_short = strcspn(name->str, "-") <= 3;
    if (is_short && !find_game_language(name->str) && !is_usual_code(name->str))
        return NULL;
    return language_resolve(name->str, NULL);
}

bool language_is_among(const char *code, const char *codes)
{
    const size_t length = strcspn(code, "-");
    for (const char *at = codes; *at; at += strcspn(at, " "), at += *at == ' ')
        if (strcspn(at, " ") == length && strncmp(at, code, length) == 0)
            return true;
    return false;
}
