#include "run/scan.h"

#include "run/scan_rules.h"
#include "syntax/source.h"

#define UNCHECKED                                                                                  \
    "This program is too long to be checked against your course's rules, so it was not run. "      \
    "Split it into smaller cells or files."

static void event_free(gpointer data)
{
    SafetyEvent *event = data;
    g_free(event->kind);
    g_free(event->name);
    g_free(event->message);
    g_free(event);
}

static SafetyEvent *event_new(const char *kind, const char *name, int line, const char *message,
                              gboolean forbidden)
{
    SafetyEvent *event = g_new(SafetyEvent, 1);
    *event = (SafetyEvent){g_strdup(kind), g_strdup(name), line, g_strdup(message), forbidden};
    return event;
}

static char *fill_in(const char *template, const char *name, const char *argument)
{
    g_autofree char *valid_argument = g_utf8_make_valid(argument ? argument : "", -1);
    GString *message = g_string_new(template);
    g_string_replace(message, "{name}", name, 1);
    g_string_replace(message, "{argument}", valid_argument, 1);
    return g_string_free(message, FALSE);
}

static gboolean is_reported(const GPtrArray *events, const ScanMatch *match, int line)
{
    for (guint i = 0; i < events->len; i++) {
        const SafetyEvent *event = events->pdata[i];
        if (event->line == line && g_str_equal(event->kind, match->kind) &&
            g_str_equal(event->name, match->name))
            return TRUE;
    }
    return FALSE;
}

/* The last place is kept for a forbidden use, so that no number of notices can crowd it out. */
static void report(GPtrArray *events, const ScanMatch *match, const Use *use, gboolean strict)
{
    guint room = strict && !match->forbidden ? SCAN_EVENT_LIMIT - 1 : SCAN_EVENT_LIMIT;
    if (events->len >= room || is_reported(events, match, use->line))
        return;
    g_autofree char *message = fill_in(match->message, match->name, use->argument);
    g_ptr_array_add(events,
                    event_new(match->kind, match->name, use->line, message, match->forbidden));
}

GPtrArray *scan_source(Language language, const char *code, gboolean strict)
{
    GPtrArray *events = g_ptr_array_new_with_free_func(event_free);
    const ScanRules *rules = scan_rules_for(language, strict);
    if (!scan_rules_may_apply(rules, code))
        return events;

    gboolean whole;
    g_autoptr(GPtrArray) uses = source_uses(language, code, &whole);
    if (!whole && scan_rules_can_forbid(rules))
        g_ptr_array_add(events, event_new("policy", "", 1, UNCHECKED, TRUE));
    for (guint i = 0; i < uses->len; i++) {
        ScanMatch match;
        if (scan_rules_match(rules, uses->pdata[i], &match))
            report(events, &match, uses->pdata[i], strict);
    }
    return events;
}
