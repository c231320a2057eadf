/* Each part of a query gives leads. They are taken in the order of `reasons` until the list is
 * full, and only then looked for on the machine and, if that is switched on, on the web. */

#include "references/references.h"

#include "base/json.h"
#include "base/pattern.h"
#include "references/address.h"
#include "references/installed.h"
#include "references/leads.h"
#include "references/link_check.h"

#include <string.h>

enum {
    MAX_REFERENCES = 4,
    MAX_WITH_COMMON = 2, /* a page on `print` is only for a list that is shorter than this */
    MAX_SEARCHES = 12,
    PATIENCE_MS = 250,
};

typedef enum {
    REASON_ERROR,
    REASON_QUESTION,
    REASON_EXERCISE,
    REASON_CODE,
    REASON_COUNT,
} Reason;

static const struct {
    const char *name;
    guint most; /* references for this reason */
} reasons[REASON_COUNT] = {
    [REASON_ERROR] = {"error", 2},
    [REASON_QUESTION] = {"question", 3},
    [REASON_EXERCISE] = {"exercise", 3},
    [REASON_CODE] = {"code", MAX_REFERENCES},
};

struct References {
    const Settings *settings;
    Installed *installed;
    LinkCheck *link_check; /* NULL while the online check is off */
};

typedef struct {
    const References *references;
    Patience patience;
    Leads leads[REASON_COUNT];
    guint searches;
    json_t *chosen;
} Lookup;

References *references_new(Runner *runner)
{
    const Settings *settings = runner_settings(runner);
    References *references = g_new(References, 1);
    *references = (References){settings, installed_new(runner),
                               settings->docs_online ? link_check_new(settings) : NULL};
    return references;
}

void references_free(References *references)
{
    installed_free(references->installed);
    g_clear_pointer(&references->link_check, link_check_free);
    g_free(references);
}

/* Gathering leads */

/* A section is a concept if it is named like one, and otherwise has words as a question does. */
static void read_section(Leads *leads, const char *section)
{
    g_autofree char *concept = g_strdelimit(g_ascii_strdown(section ? section : "", -1), " _", '-');
    if (!leads_add_key(leads, KEY_CONCEPT, concept))
        leads_read_question(leads, section);
}

/* An exercise lists pages for all of its languages together. One on C is meant for C++ only if the
 * exercise cannot be solved in C. */
static gboolean suits_language(const Exercise *exercise, const char *url, Language language)
{
    const Site *site = map_site_of(url);
    return !site || site->language == language ||
           (site->language == LANGUAGE_C && language == LANGUAGE_CPP &&
            !exercise->languages[LANGUAGE_C]);
}

static void read_exercise(Leads *leads, const Exercise *exercise)
{
    for (char **written = exercise->references; *written; written++) {
        g_autofree char *url = address_normalise(*written);
        if (url && suits_language(exercise, url, leads->language))
            leads_add_url(leads, url);
    }
    for (char **concept = exercise->concepts; *concept; concept++)
        leads_add_key(leads, KEY_CONCEPT, *concept);
    if (leads->list->len == 0)
        read_section(leads, exercise->section);
}

static void gather(Leads *leads, const ReferenceQuery *query)
{
    leads_read_diagnostics(&leads[REASON_ERROR], query->diagnostics);
    leads_read_exceptions(&leads[REASON_ERROR], query->question);
    leads_read_question(&leads[REASON_QUESTION], query->question);
    if (query->exercise)
        read_exercise(&leads[REASON_EXERCISE], query->exercise);
    read_section(&leads[REASON_EXERCISE], query->section);
    leads_read_code(&leads[REASON_CODE], query->code);
}

/* Choosing among them */

/* For a page that the map lacks: its anchor, or else the last part of its path. */
static char *label_of(const char *url)
{
    static Pattern last_part = {"([^/#?]+?)(?:\\.html?)?/?(?:\\?[^#]*)?#?\\z"};
    g_auto(GStrv) parts = pattern_groups(&last_part, url);
    char *label = g_uri_unescape_string(parts ? parts[0] : url, NULL);
    if (!label || !g_utf8_validate(label, -1, NULL)) {
        g_free(label);
        return g_strdup(url);
    }
    return g_strdelimit(label, "-", ' ');
}

static Citation *follow_lead(Lookup *lookup, Language language, const Lead *lead)
{
    Installed *installed = lookup->references->installed;
    if (lead->name)
        return lookup->searches++ < MAX_SEARCHES
                   ? installed_find_name(installed, language, lead->name, &lookup->patience)
                   : NULL;

    const char *url = lead->page ? lead->page->url : lead->url;
    const Page *page = lead->page ? lead->page : map_page_at(url);
    const Site *site = map_site_of(url);
    Citation *citation = g_new(Citation, 1);
    *citation = (Citation){
        .label = page ? g_strdup(page->label) : label_of(url),
        .url = g_strdup(url),
        .source = site ? g_strdup(site->name) : address_host(url),
        .offline = installed_find_copy(installed, url, page, &lookup->patience),
    };
    return citation;
}

/* A whole page adds nothing to a part of it, and a copy nothing to the same copy. */
static gboolean is_covered(const json_t *chosen, const Citation *citation, gboolean was_searched)
{
    g_autofree char *as_whole = g_strconcat(citation->url, "#", NULL);
    for (size_t i = 0; i < json_array_size(chosen); i++) {
        const json_t *reference = json_array_get(chosen, i);
        const char *url = json_member_text(reference, "url");
        if (was_searched ? g_strcmp0(json_member_text(reference, "offline"), citation->offline) == 0
                         : g_str_equal(url, citation->url) || g_str_has_prefix(url, as_whole))
            return TRUE;
    }
    return FALSE;
}

static void consider(Lookup *lookup, Reason reason, const Lead *lead)
{
    g_autoptr(Citation) citation = follow_lead(lookup, lookup->leads[reason].language, lead);
    if (citation && !is_covered(lookup->chosen, citation, lead->name != NULL) &&
        address_is_allowed(citation->url, lookup->references->settings->docs_allowlist))
        json_array_append_new(lookup->chosen,
                              json_pack("{s:s, s:s, s:s, s:s, s:s*}", "label", citation->label,
                                        "url", citation->url, "source", citation->source, "reason",
                                        reasons[reason].name, "offline", citation->offline));
}

/* Whether a lead waits until the others of its reason have had their turn. Of the pages that the
 * concept "loops" has, the one on the kind of loop that is in the code goes first. */
static gboolean goes_last(const Lookup *lookup, Reason reason, const Lead *lead)
{
    if (reason == REASON_CODE)
        return lead->page && lead->page->common;
    return reason == REASON_EXERCISE && lead->page &&
           !leads_have_page(&lookup->leads[REASON_CODE], lead->page);
}

static void choose(Lookup *lookup, Reason reason)
{
    const GArray *leads = lookup->leads[reason].list;
    size_t length = MIN(json_array_size(lookup->chosen) + reasons[reason].most, MAX_REFERENCES);
    for (gboolean last = FALSE; last <= TRUE; last++) {
        if (last && reason == REASON_CODE)
            length = MAX_WITH_COMMON;
        for (guint i = 0; i < leads->len && json_array_size(lookup->chosen) < length; i++) {
            const Lead *lead = &g_array_index(leads, Lead, i);
            if (goes_last(lookup, reason, lead) == last)
                consider(lookup, reason, lead);
        }
    }
}

/* Checking them */

/* Marks each reference, and returns a note if any failed. */
static char *verify(LinkCheck *check, json_t *chosen, const Cancel *cancel)
{
    size_t count = json_array_size(chosen), failures = 0;
    g_autoptr(Words) urls = words_new();
    for (size_t i = 0; i < count; i++)
        words_add(urls, json_member_text(json_array_get(chosen, i), "url"));

    g_autoptr(Words) verdicts = link_check_all(check, urls, cancel);
    g_autoptr(GString) causes = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        const char *cause = words_list(verdicts)[i];
        json_object_set_new(json_array_get(chosen, i), "verified", json_boolean(!*cause));
        failures += *cause != '\0';
        if (!strstr(causes->str, cause))
            g_string_append_printf(causes, "%s%s", causes->len ? "; " : "", cause);
    }
    return failures == 0 ? NULL
                         : g_strdup_printf("%zu of %zu %s could not be verified: %s.", failures,
                                           count, count == 1 ? "link" : "links", causes->str);
}

json_t *references_lookup(References *references, const ReferenceQuery *query)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE_MS * G_TIME_SPAN_MILLISECOND;
    Lookup lookup = {references, {deadline, query->cancel}, .chosen = json_array()};
    for (Reason reason = 0; reason < REASON_COUNT; reason++)
        leads_init(&lookup.leads[reason], query->language);
    gather(lookup.leads, query);
    for (Reason reason = 0; reason < REASON_COUNT; reason++)
        choose(&lookup, reason);
    for (Reason reason = 0; reason < REASON_COUNT; reason++)
        leads_clear(&lookup.leads[reason]);

    LinkCheck *check = references->link_check;
    g_autofree char *note = check ? verify(check, lookup.chosen, query->cancel) : NULL;
    return json_pack("{s:o, s:b, s:b, s:s*}", "references", lookup.chosen, "online", check != NULL,
                     "online_ok", check && !note, "note", note);
}

json_t *references_open(References *references, const char *offline, const Cancel *cancel,
                        GError **error)
{
    return installed_open(references->installed, offline, cancel, error);
}

Language references_guess_language(const char *code, const char *question)
{
    static Pattern cpp_code = {
        "(?m)^[ \\t]*(#[ \\t]*include[ \\t]*<(\\w+|bits/.*)>|using namespace\\b)|\\bstd::\\w"};
    static Pattern c_code = {"(?m)^[ \\t]*(#include[ \\t]*[<\"]|(int|void|char|double|long|struct)"
                             "[ \\t*]+\\w+[ \\t]*[({;=\\[])"};
    static Pattern cpp_question = {"(?i)\\b(c\\+\\+|cpp\\b|std::)"};
    static Pattern c_question = {"(?i)\\bin c\\b(?!#)|\\bc (program|code|language)\\b"};
    if (code && *code)
        return pattern_matches(&cpp_code, code) ? LANGUAGE_CPP
               : pattern_matches(&c_code, code) ? LANGUAGE_C
                                                : LANGUAGE_PYTHON;
    if (question && pattern_matches(&cpp_question, question))
        return LANGUAGE_CPP;
    return question && pattern_matches(&c_question, question) ? LANGUAGE_C : LANGUAGE_PYTHON;
}

gboolean references_know_link(const char *url)
{
    g_autofree char *normal = address_normalise(url);
    size_t length = normal ? strcspn(normal, "#") : 0;
    const GPtrArray *pages = map_pages();
    for (guint i = 0; normal && i < pages->len; i++) {
        const char *known = ((const Page *)pages->pdata[i])->url;
        if (strcspn(known, "#") == length && strncmp(known, normal, length) == 0)
            return TRUE;
    }
    return FALSE;
}
