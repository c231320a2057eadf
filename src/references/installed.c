#include "references/installed.h"

#include "base/error.h"
#include "base/json.h"
#include "base/pattern.h"
#include "base/text.h"
#include "references/address.h"
#include "references/local.h"
#include "references/memo.h"
#include "references/reader.h"

#include <string.h>

enum {
    LISTING_THREADS = 2,
    LISTING_SECONDS = 24 * 60 * 60,
    EMPTY_LISTING_SECONDS = 5 * 60, /* the package may be installed meanwhile */
};

#define MANUAL_URL "https://man7.org/linux/man-pages/"
#define MANUAL_SOURCE "Manual pages"
#define PYDOC_SOURCE "Python's built-in help"

struct Installed {
    Runner *runner;
    const Settings *settings;
    Memo *listings; /* a package to the names that have help in it, with spaces between */
};

void citation_free(Citation *citation)
{
    g_free(citation->label);
    g_free(citation->url);
    g_free(citation->source);
    g_free(citation->offline);
    g_free(citation);
}

/* Python's own help */

static char *package_of(const char *name)
{
    return g_strndup(name, strcspn(name, "."));
}

/* The page that describes `name` as a member, or NULL. */
static const Page *page_of_member(const char *name)
{
    const char *dot = strrchr(name, '.');
    g_autofree char *owner = g_strndup(name, dot ? (gsize)(dot - name) : 0);
    return map_find_first(LANGUAGE_PYTHON, KEY_MEMBERS, owner);
}

/* Only what the map names is ever imported. */
static gboolean may_ask_python(const char *name)
{
    static Pattern dotted = {"^[a-z]\\w*(\\.[A-Za-z][\\w-]*)*\\z"};
    return pattern_matches(&dotted, name) &&
           (page_of_member(name) || map_find(LANGUAGE_PYTHON, KEY_MEMBERS, name));
}

static char *list_package(const char *package, const Cancel *cancel, int *seconds, gpointer data)
{
    const Installed *installed = data;
    const GPtrArray *pages = map_pages();
    g_autoptr(GString) owners = g_string_new(NULL);
    for (guint i = 0; i < pages->len; i++) {
        const Page *page = pages->pdata[i];
        g_autofree char *its_package = package_of(page->members ? page->members : "");
        if (g_str_equal(its_package, package))
            g_string_append_printf(owners, "%s ", page->members);
    }
    const Reading reading = {"list", owners->str, .cancel = cancel, .in_background = TRUE};
    json_auto_t *reply = reader_ask(installed->runner, &reading, NULL);
    const char *names = json_member_text(reply, "names");
    *seconds = names && *names ? LISTING_SECONDS : EMPTY_LISTING_SECONDS;
    return g_strdup(names ? names : "");
}

static gboolean python_has(Installed *installed, const char *name, const Patience *patience)
{
    if (!may_ask_python(name))
        return FALSE;
    g_autofree char *package = package_of(name);
    memo_request(installed->listings, package);
    g_autofree char *names =
        memo_await(installed->listings, package, patience->deadline, patience->cancel);
    return names && text_is_among(name, names);
}

Installed *installed_new(Runner *runner)
{
    Installed *installed = g_new(Installed, 1);
    *installed = (Installed){runner, runner_settings(runner),
                             memo_new(list_package, installed, LISTING_THREADS)};
    return installed;
}

void installed_free(Installed *installed)
{
    memo_free(installed->listings);
    g_free(installed);
}

/* Finding */

static char *find_html(const Installed *installed, const char *url)
{
    g_autofree char *path = local_find_html(installed->settings, url);
    return path && local_has_anchor(path, address_anchor(url)) ? g_strconcat("html:", url, NULL)
                                                               : NULL;
}

static char *find_man(const Installed *installed, const char *page)
{
    g_autofree char *path = local_find_man(installed->settings, page);
    return path ? g_strconcat("man:", page, NULL) : NULL;
}

char *installed_find_copy(Installed *installed, const char *url, const Page *page,
                          const Patience *patience)
{
    char *id = find_html(installed, url);
    if (id || !page)
        return id;
    if (page->man)
        return find_man(installed, page->man);
    const char *name = page->pydoc ? page->pydoc : page->members;
    return name && python_has(installed, name, patience) ? g_strconcat("pydoc:", name, NULL) : NULL;
}

static Citation *cite(const char *label, const char *url, const char *source, const char *id)
{
    Citation *citation = g_new(Citation, 1);
    *citation =
        (Citation){g_strdup_printf("`%s`", label), g_strdup(url), g_strdup(source), g_strdup(id)};
    return citation;
}

static Citation *find_python_member(Installed *installed, const char *name,
                                    const Patience *patience)
{
    if (!python_has(installed, name, patience) || !page_of_member(name))
        return NULL;
    const Page *page = page_of_member(name);
    const char *label = g_str_has_prefix(name, "builtins.") ? strchr(name, '.') + 1 : name;
    g_autofree char *whole_page = address_page(page->url);
    g_autofree char *url =
        page->anchored ? g_strconcat(whole_page, "#", label, NULL) : g_strdup(page->url);
    g_autofree char *html = page->anchored ? find_html(installed, url) : NULL;
    g_autofree char *pydoc = g_strconcat("pydoc:", name, NULL);
    return cite(label, url, page->site->name, html ? html : pydoc);
}

/* A name with no module is a built-in, or else a method of one of the built-in collections. */
static Citation *find_python_name(Installed *installed, const char *name, const Patience *patience)
{
    static const char *const prefixes[] = {
        "", "builtins.", "builtins.str.", "builtins.list.", "builtins.dict.", "builtins.set.",
    };
    const char *bare = name + strspn(name, ".");
    if (g_ascii_isupper(*bare))
        return NULL; /* an exception, which is not on the page of the other built-ins */
    Citation *found = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(prefixes) && !found; i++) {
        g_autofree char *full = g_strconcat(prefixes[i], bare, NULL);
        found = find_python_member(installed, full, patience);
    }
    return found;
}

static Citation *find_on_shelves(const Installed *installed, Language language, const char *name)
{
    const GPtrArray *sites = map_sites();
    g_autofree char *page = g_strdelimit(g_strdup(name), ".", '/');
    for (guint i = 0; i < sites->len; i++) {
        const Site *site = sites->pdata[i];
        for (char **shelf = site->shelves; site->language == language && *shelf; shelf++) {
            g_autofree char *url = g_strconcat(site->prefix, *shelf, "/", page, NULL);
            g_autofree char *id = find_html(installed, url);
            g_autoptr(GString) label = g_string_new(name);
            g_string_replace(label, ".", "::", 0);
            if (id)
                return cite(label->str, url, site->name, id);
        }
    }
    return NULL;
}

static Citation *find_in_manual(const Installed *installed, const char *name)
{
    for (const char *section = "32"; *section; section++) {
        g_autofree char *page = g_strdup_printf("%s.%c", name, *section);
        g_autofree char *url = g_strdup_printf(MANUAL_URL "man%c/%s.html", *section, page);
        g_autofree char *id = find_man(installed, page);
        if (id)
            return cite(name, url, MANUAL_SOURCE, id);
    }
    return NULL;
}

Citation *installed_find_name(Installed *installed, Language language, const char *name,
                              const Patience *patience)
{
    static Pattern dotted = {"^\\w+(\\.\\w+)?\\z"};
    if (language == LANGUAGE_PYTHON)
        return find_python_name(installed, name, patience);
    if (!pattern_matches(&dotted, name))
        return NULL;
    Citation *found = find_on_shelves(installed, language, name);
    if (!found && language == LANGUAGE_CPP)
        found = find_on_shelves(installed, LANGUAGE_C, name);
    return found ? found : find_in_manual(installed, name);
}

/* Opening */

static json_t *no_such_copy(GError **error)
{
    error_set(error, HONE_ERROR_NOT_FOUND,
              "That documentation is not installed on this machine. Use the link instead.");
    return NULL;
}

/* Takes `path`, which may be NULL. */
static json_t *read_file(const Installed *installed, char *path, Reading reading, GError **error)
{
    g_autofree char *owned = path;
    if (!owned)
        return no_such_copy(error);
    g_autoptr(GBytes) page = local_read(owned, error);
    reading.page = page;
    return page ? reader_ask(installed->runner, &reading, error) : NULL;
}

/* A page may be no more than the name of another. */
static json_t *read_man(const Installed *installed, const char *page, const Cancel *cancel,
                        GError **error)
{
    const Reading reading = {"man", "", .cancel = cancel};
    json_auto_t *reply =
        read_file(installed, local_find_man(installed->settings, page), reading, error);
    const char *other = json_member_text(reply, "see");
    return other ? read_file(installed, local_find_man(installed->settings, other), reading, error)
                 : g_steal_pointer(&reply);
}

/* Takes `reply`, and passes on NULL. */
static json_t *to_page(json_t *reply, const char *source, GError **error)
{
    json_auto_t *owned = reply;
    const char *markdown = json_member_text(owned, "markdown");
    if (!owned)
        return NULL;
    if (!markdown || !*markdown)
        return no_such_copy(error);
    return json_pack("{s:s, s:s, s:b}", "source", source, "markdown", markdown, "truncated",
                     json_is_true(json_object_get(owned, "truncated")));
}

json_t *installed_open(Installed *installed, const char *id, const Cancel *cancel, GError **error)
{
    const char *subject = id + strcspn(id, ":");
    subject += *subject == ':';
    if (g_str_has_prefix(id, "man:"))
        return to_page(read_man(installed, subject, cancel, error), MANUAL_SOURCE, error);
    if (g_str_has_prefix(id, "pydoc:") && may_ask_python(subject)) {
        const Reading reading = {"pydoc", subject, .cancel = cancel};
        return to_page(reader_ask(installed->runner, &reading, error), PYDOC_SOURCE, error);
    }
    const Site *site = g_str_has_prefix(id, "html:") ? map_site_of(subject) : NULL;
    if (!site)
        return no_such_copy(error);
    const Reading reading = {"html", address_anchor(subject), .cancel = cancel};
    char *path = local_find_html(installed->settings, subject);
    return to_page(read_file(installed, path, reading, error), site->name, error);
}
