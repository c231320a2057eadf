#include "evidence/rules.h"

#include "base/assets.h"
#include "base/pattern.h"

#include <string.h>

#define FOLDER "content/explanations/"
#define SUFFIX ".ini"

typedef struct {
    char *source;
    char *id;
    Pattern pattern;
    char *title; /* both may refer to the pattern's groups, as \1 */
    char *explanation;
} Rule;

/* The files are embedded, so a fault in one is a fault of the build. */
static char *require_value(GKeyFile *file, const char *id, const char *key)
{
    char *value = g_key_file_get_value(file, id, key, NULL);
    if (!value)
        g_error("The rule %s has no %s.", id, key);
    return value;
}

static void load_file(GArray *rules, const Asset *asset)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) error = NULL;
    if (!g_key_file_load_from_data(file, asset->data, asset->size, G_KEY_FILE_NONE, &error))
        g_error("%s: %s", asset->path, error->message);

    const char *name = asset->path + strlen(FOLDER);
    g_auto(GStrv) ids = g_key_file_get_groups(file, NULL);
    for (char **id = ids; *id; id++) {
        Rule rule = {
            .source = g_strndup(name, strlen(name) - strlen(SUFFIX)),
            .id = g_strdup(*id),
            .pattern = {require_value(file, *id, "pattern")},
            .title = require_value(file, *id, "title"),
            .explanation = require_value(file, *id, "explanation"),
        };
        g_array_append_val(rules, rule);
    }
}

static gpointer load_rules(gpointer unused G_GNUC_UNUSED)
{
    GArray *rules = g_array_new(FALSE, FALSE, sizeof(Rule));
    g_autoptr(GPtrArray) assets = assets_list(FOLDER);
    for (guint i = 0; i < assets->len; i++)
        if (g_str_has_suffix(((const Asset *)assets->pdata[i])->path, SUFFIX))
            load_file(rules, assets->pdata[i]);
    return rules;
}

static Diagnostic *apply(const Rule *rule, const GMatchInfo *match, const Finding *finding)
{
    Diagnostic *diagnostic = g_new(Diagnostic, 1);
    *diagnostic = (Diagnostic){
        .id = g_strdup(rule->id),
        .severity = finding->severity,
        .title = g_match_info_expand_references(match, rule->title, NULL),
        .explanation = g_match_info_expand_references(match, rule->explanation, NULL),
        .place = {g_strdup(finding->place.file), finding->place.line, finding->place.column},
        .detail = g_strdup(finding->detail),
    };
    return diagnostic;
}

Diagnostic *rules_explain(const Finding *finding)
{
    static GOnce loaded = G_ONCE_INIT;
    GArray *rules = g_once(&loaded, load_rules, NULL);
    for (guint i = 0; i < rules->len; i++) {
        Rule *rule = &g_array_index(rules, Rule, i);
        g_autoptr(GMatchInfo) match = NULL;
        if (g_str_equal(rule->source, finding->source) &&
            g_regex_match(pattern_regex(&rule->pattern), finding->message, 0, &match))
            return apply(rule, match, finding);
    }
    g_error("No rule of %s" SUFFIX " matches; its last must match anything.", finding->source);
}
