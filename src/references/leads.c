#include "references/leads.h"

#include "base/json.h"
#include "base/pattern.h"

#include <string.h>

enum {
    MAX_LEADS = 64,
    MAX_NAME_BYTES = 64,
};

static void lead_clear(gpointer data)
{
    Lead *lead = data;
    g_free(lead->name);
    g_free(lead->url);
}

void leads_init(Leads *leads, Language language)
{
    *leads = (Leads){language, g_array_new(FALSE, FALSE, sizeof(Lead))};
    g_array_set_clear_func(leads->list, lead_clear);
}

void leads_clear(Leads *leads)
{
    g_array_unref(leads->list);
}

static gboolean has(const Leads *leads, const Page *page, const char *name, const char *url)
{
    for (guint i = 0; i < leads->list->len; i++) {
        const Lead *lead = &g_array_index(leads->list, Lead, i);
        if (lead->page == page && g_strcmp0(lead->name, name) == 0 &&
            g_strcmp0(lead->url, url) == 0)
            return TRUE;
    }
    return FALSE;
}

static void add(Leads *leads, const Page *page, const char *name, const char *url)
{
    if (leads->list->len < MAX_LEADS && !has(leads, page, name, url))
        g_array_append_vals(leads->list, &(Lead){page, g_strdup(name), g_strdup(url)}, 1);
}

gboolean leads_have_page(const Leads *leads, const Page *page)
{
    return page && has(leads, page, NULL, NULL);
}

gboolean leads_add_key(Leads *leads, KeyKind kind, const char *key)
{
    const GSList *pages = map_find(leads->language, kind, key);
    for (const GSList *item = pages; item; item = item->next)
        add(leads, item->data, NULL, NULL);
    return pages != NULL;
}

/* "np.zeros" is "numpy.zeros", and "std::vector::at" is "vector.at". */
static char *canonical_name(Language language, const char *written)
{
    GString *name = g_string_new(written);
    g_string_replace(name, "std::", "", 1);
    g_string_replace(name, "builtins.", "", 1);
    g_string_replace(name, "::", ".", 0);

    g_autofree char *first = g_strndup(name->str, strcspn(name->str, "."));
    const Page *aliased = map_find_first(language, KEY_ALIAS, first);
    if (aliased)
        g_string_replace(name, first, aliased->members, 1);
    return g_string_free(name, FALSE);
}

void leads_add_name(Leads *leads, const char *name)
{
    if (strlen(name) > MAX_NAME_BYTES)
        return;
    g_autofree char *canonical = canonical_name(leads->language, name);
    if (!leads_add_key(leads, KEY_NAME, canonical))
        add(leads, NULL, canonical, NULL);
}

void leads_add_url(Leads *leads, const char *url)
{
    add(leads, NULL, NULL, url);
}

void leads_read_exceptions(Leads *leads, const char *text)
{
    static Pattern exception = {"(?i)\\b[a-z]{2,30}(?:error|interrupt|iteration)\\b"};
    g_autoptr(GMatchInfo) match = NULL;
    if (!text || leads->language != LANGUAGE_PYTHON)
        return;
    for (g_regex_match(pattern_regex(&exception), text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 0);
        g_autofree char *word = g_ascii_strdown(name, -1);
        leads_add_key(leads, KEY_WORDS, word);
    }
}

/* The id's longest start that the map has: the rule, or else its family. */
static void add_error(Leads *leads, const char *id)
{
    g_autofree char *key = g_strndup(id, MAX_NAME_BYTES);
    char *dot = NULL;
    while (!leads_add_key(leads, KEY_ERROR, key) && (dot = strrchr(key, '.')))
        *dot = '\0';
}

void leads_read_diagnostics(Leads *leads, const json_t *diagnostics)
{
    for (size_t i = 0; i < json_array_size(diagnostics); i++) {
        const json_t *diagnostic = json_array_get(diagnostics, i);
        const char *id = json_member_text(diagnostic, "id");
        const char *detail = json_member_text(diagnostic, "detail");
        if (id)
            add_error(leads, id);
        /* A traceback quotes the learner's lines, and names its exception only on the last. */
        g_autofree char *traceback = g_strchomp(g_strdup(detail ? detail : ""));
        const char *last_line = strrchr(traceback, '\n');
        leads_read_exceptions(leads, last_line ? last_line : traceback);
    }
}
