#include "gate/links.h"

#include "base/pattern.h"
#include "gate/sentences.h"

#include <string.h>

enum {
    MAX_LOOKUPS = 100 /* in one text; the links after them are removed */
};

/* The groups of `any_link`. */
enum {
    GROUP_TEXT = 2,
    GROUP_TARGET,
    GROUP_DEFINED,
    GROUP_ANGLED,
    GROUP_BARE,
};

static Pattern any_link = {
    "(?im)\\\\`|(?<!`)(`++)[^`\\n]{1,2000}+\\1(?!`)|"
    "(?:!?\\[((?:[^\\[\\]]|\\[[^\\[\\]]{0,200}+\\])*+))?\\]\\(\\s{0,9}+<?"
    "((?:[^\\s()<>]|\\([^\\s()]{0,200}+\\))++)>?(?:\\s++[\"'][^\\n]{0,500}?[\"'])?\\s*+\\)|"
    "^[ >]{0,9}+\\[[^\\]\\n]{1,200}+\\]:[ \\t]*+<?([^\\s>]*[./:][^\\s>]*+)[^\\n]*+|"
    "<((?:[a-z][a-z0-9+.-]{1,30}+:(?!:)|[\\w.+-]{1,64}+@)[^\\s<>]{1,2000}+)>|"
    "((?:\\b(?:(?:https?|ftp|file)(?::|&#58;|&colon;|\\\\:)[/\\\\]{2}|mailto:|www\\.)|"
    "(?<![\\w.-])(?:[a-z0-9-]{1,63}+\\.){1,5}(?:com|org|net|io|dev|edu)/)"
    "(?:[^\\s<>()\\[\\]\"`]|\\([^\\s()]{0,200}+\\))*+)"};

typedef struct {
    const GateContext *context;
    guint lookups, removed;
} Filter;

/* A prefix of an address that was given is another address. */
static gboolean gives(const char *text, const char *url)
{
    for (const char *at = text; at && (at = strstr(at, url)); at++) {
        const char *after = at + strlen(url);
        after += strspn(after, ".,;:!?*_");
        if (!*after || strchr(" \t\r\n)]>\"'`#", *after))
            return TRUE;
    }
    return FALSE;
}

static gboolean any_gives(const char *const *texts, const char *url)
{
    for (; texts && *texts; texts++)
        if (gives(*texts, url))
            return TRUE;
    return FALSE;
}

static gboolean is_known(Filter *filter, const char *url)
{
    const GateContext *context = filter->context;
    const Exercise *exercise = context->exercise;
    if (++filter->lookups > MAX_LOOKUPS)
        return FALSE;
    return (context->knows_link && context->knows_link(url)) || gives(context->code, url) ||
           (context->own && any_gives(words_list(context->own), url)) ||
           (exercise && (gives(exercise->statement, url) || gives(exercise->lesson, url) ||
                         any_gives((const char *const *)exercise->references, url)));
}

static char *fetch(const GMatchInfo *match, int group)
{
    char *text = g_match_info_fetch(match, group);
    return text ? text : g_strdup("");
}

static char *filter_text(Filter *filter, const char *text);

/* `handlers[0](event)` is no link. */
static void take_inline(Filter *filter, const GMatchInfo *match, const char *target, GString *out)
{
    g_autofree char *whole = fetch(match, 0), *words = fetch(match, GROUP_TEXT);
    gboolean stays = !strpbrk(target, "./:#&\\") || is_known(filter, target);
    const char *start = whole + strcspn(whole, "[]"),
               *end = start + (*start == '[') + strlen(words);
    g_autofree char *filtered = filter_text(filter, words);
    filter->removed += !stays;
    if (stays)
        g_string_append_printf(out, "%s%s%s", *start == '[' ? "[" : "", filtered, end);
    else
        g_string_append(out, filtered);
}

static gboolean take_link(const GMatchInfo *match, GString *out, gpointer data)
{
    Filter *filter = data;
    g_autofree char *whole = fetch(match, 0), *target = fetch(match, GROUP_TARGET);
    g_autofree char *defined = fetch(match, GROUP_DEFINED), *angled = fetch(match, GROUP_ANGLED);
    g_autofree char *bare = fetch(match, GROUP_BARE);
    gsize length = strlen(bare);
    while (length > 0 && strchr(".,;:!?*_'", bare[length - 1]))
        bare[--length] = '\0';

    const char *url = *defined ? defined : *angled ? angled : bare;
    if (*target) {
        take_inline(filter, match, target, out);
    } else if (!*url || is_known(filter, url)) {
        g_string_append(out, whole);
    } else {
        g_autofree char *mark = sentences_get("link");
        g_string_append_printf(out, "%s%s", *defined ? "" : mark, *bare ? whole + length : "");
        filter->removed++;
    }
    return FALSE;
}

static char *filter_text(Filter *filter, const char *text)
{
    char *filtered =
        g_regex_replace_eval(pattern_regex(&any_link), text, -1, 0, 0, take_link, filter, NULL);
    return filtered ? filtered : g_strdup("");
}

char *links_filter(const GateContext *context, const char *text, guint *removed)
{
    Filter filter = {context};
    char *filtered = filter_text(&filter, text);

    /* Taking one out can bring the halves of another together. */
    guint found = filter.removed;
    if (found > 0) {
        g_autofree char *once = filtered;
        filter.lookups = 0;
        filtered = filter_text(&filter, once);
    }
    if (filter.removed > found)
        *filtered = '\0';
    *removed += found;
    return filtered;
}
