#include "run/scan_rules.h"

#include "base/assets.h"
#include "base/json.h"

#include <string.h>

#define BUILTINS "builtins."

/* One name of one rule. */
typedef struct Entry Entry;
struct Entry {
    ScanMatch match;
    gboolean calls_only;
    const GRegex *argument; /* NULL for any, or none */
    Entry *next;            /* of the same name, from a later rule */
};

struct ScanRules {
    json_t *document;    /* holds the strings */
    GHashTable *imports; /* a name to its first Entry */
    GHashTable *names;   /* the same for calls and mentions */
    GHashTable *words;
    gboolean can_forbid;
};

static const char *const documents[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] = "content/safety/python.json",
    [LANGUAGE_C] = "content/safety/c.json",
    [LANGUAGE_CPP] = "content/safety/c.json",
};

static gsize word_length(const char *text)
{
    gsize length = 0;
    while (g_ascii_isalnum(text[length]) || text[length] == '_')
        length++;
    return length;
}

/* A word that code must hold to use the name, under whatever alias: the last, short of ".h". */
static char *telling_word(const char *name)
{
    const char *end = name + strlen(name);
    if (g_str_has_suffix(name, ".h"))
        end -= strlen(".h");
    const char *start = end;
    while (start > name && word_length(start - 1) > 0)
        start--;
    return g_strndup(start, (gsize)(end - start));
}

static void add_entries(ScanRules *rules, GHashTable *table, const json_t *names, Entry model)
{
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        Entry *entry = g_memdup2(&model, sizeof model);
        entry->match.name = g_str_has_prefix(name, BUILTINS) ? name + strlen(BUILTINS) : name;
        g_hash_table_add(rules->words, telling_word(name));

        Entry *last = g_hash_table_lookup(table, name);
        while (last && last->next)
            last = last->next;
        if (last)
            last->next = entry;
        else
            g_hash_table_insert(table, (gpointer)name, entry);
    }
}

static void add_rule(ScanRules *rules, const json_t *rule, gboolean forbidden)
{
    Entry model = {.match = {.kind = json_member_text(rule, "kind"),
                             .message = json_member_text(rule, "message"),
                             .forbidden = forbidden}};
    g_assert(model.match.kind && model.match.message);
    rules->can_forbid |= forbidden;
    add_entries(rules, rules->imports, json_object_get(rule, "imports"), model);
    add_entries(rules, rules->names, json_object_get(rule, "mentions"), model);

    const char *pattern = json_member_text(rule, "argument");
    model.calls_only = TRUE;
    model.argument = pattern ? g_regex_new(pattern, G_REGEX_RAW, 0, NULL) : NULL;
    g_assert(!pattern || model.argument);
    add_entries(rules, rules->names, json_object_get(rule, "calls"), model);
}

static void add_rules(ScanRules *rules, const char *section, gboolean forbidden)
{
    const json_t *list = json_object_get(rules->document, section);
    for (size_t i = 0; i < json_array_size(list); i++)
        add_rule(rules, json_array_get(list, i), forbidden);
}

static ScanRules *read_rules(Language language, gboolean strict)
{
    const char *text = assets_text(documents[language]);
    ScanRules *rules = g_new(ScanRules, 1);
    *rules = (ScanRules){
        .document = json_parse(text, strlen(text)),
        .imports = g_hash_table_new(g_str_hash, g_str_equal),
        .names = g_hash_table_new(g_str_hash, g_str_equal),
        .words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    g_assert(rules->document);
    if (strict)
        add_rules(rules, "forbidden", TRUE);
    add_rules(rules, "notices", FALSE);
    return rules;
}

const ScanRules *scan_rules_for(Language language, gboolean strict)
{
    static ScanRules *known[LANGUAGE_COUNT][2];
    ScanRules **rules = &known[language][strict ? 1 : 0];
    if (g_once_init_enter(rules))
        g_once_init_leave(rules, read_rules(language, strict));
    return *rules;
}

gboolean scan_rules_can_forbid(const ScanRules *rules)
{
    return rules->can_forbid;
}

gboolean scan_rules_may_apply(const ScanRules *rules, const char *code)
{
    g_autoptr(GString) word = g_string_new(NULL);
    while (*code) {
        gsize length = word_length(code);
        g_string_append_len(g_string_truncate(word, 0), code, (gssize)length);
        if (length > 0 && g_hash_table_contains(rules->words, word->str))
            return TRUE;
        code += MAX(length, 1);
    }
    return FALSE;
}

static gboolean entry_covers(const Entry *entry, const Use *use)
{
    if (entry->calls_only && use->kind != USE_CALL)
        return FALSE;
    return !entry->argument ||
           (use->argument && g_regex_match(entry->argument, use->argument, 0, NULL));
}

/* A rule for a package or a folder of headers covers all that is in it. The outermost is taken,
 * since that is where the rules that forbid stand. */
static const Entry *find_import(const ScanRules *rules, const char *name)
{
    for (const char *end = name; *end;) {
        end += 1 + strcspn(end + 1, "./");
        g_autofree char *package = g_strndup(name, (gsize)(end - name));
        const Entry *entry = g_hash_table_lookup(rules->imports, package);
        if (entry)
            return entry;
    }
    return NULL;
}

gboolean scan_rules_match(const ScanRules *rules, const Use *use, ScanMatch *match)
{
    gboolean imported = use->kind == USE_IMPORT || use->kind == USE_INCLUDE;
    const Entry *entry =
        imported ? find_import(rules, use->name) : g_hash_table_lookup(rules->names, use->name);
    while (entry && !entry_covers(entry, use))
        entry = entry->next;
    if (entry)
        *match = entry->match;
    return entry != NULL;
}
