/* Python's message names a type, and the interpreter's facts name the operands. This matches the
 * two, so that a rule can speak of the learner's variable where Python spoke of an 'int' object. */

#include "base/pattern.h"
#include "evidence/python/causes.h"

#include <string.h>

#define ARGUMENTS "argument second_argument third_argument"
#define ROLES "container index start stop left right function object sequence unpacked " ARGUMENTS
#define FUNCTION_TYPES "function builtin_function_or_method method method_descriptor method-wrapper"
#define TYPE "'?(?:\\w+\\.)*([\\w-]+)'?"

/* A message, and for each type that it names the roles that the operand of that type may have. */
static struct {
    Pattern message;
    const char *roles[2];
} readings[] = {
    {{"^TypeError: unsupported operand type\\(s\\) for [^:]+: " TYPE " and " TYPE},
     {"left", "right"}},
    {{"^TypeError: '..?' not supported between instances of " TYPE " and " TYPE},
     {"left", "right"}},
    {{"^TypeError: can only concatenate (\\w+) \\(not \"([\\w.]+)\"\\)"}, {"left", "right"}},
    {{"^TypeError: can't multiply sequence by non-int of type " TYPE}, {"right left"}},
    {{"^TypeError: 'in <string>' requires string as left operand, not " TYPE}, {"left"}},
    {{"^TypeError: argument of type " TYPE " is not"}, {"right"}},
    {{"^TypeError: cannot unpack non-iterable " TYPE}, {"unpacked"}},
    {{"^TypeError: \\w+ indices must be integers(?: or slices)?, not " TYPE}, {"index"}},
    {{"^TypeError: .*unhashable type: " TYPE}, {"index left " ARGUMENTS}},
    {{"^TypeError: " TYPE " object is not callable"}, {"function"}},
    {{"^TypeError: " TYPE " object is not (?:iterable|reversible|an iterator)"},
     {"sequence right " ARGUMENTS}},
    {{"^TypeError: " TYPE " object (?:is not subscriptable|does.* support item)"}, {"container"}},
    {{"^TypeError: " TYPE " object cannot be interpreted as an integer"}, {ARGUMENTS}},
    {{"^TypeError: object of type " TYPE " has no len"}, {"argument"}},
    {{"^TypeError: (?:bad operand type for \\w+\\(\\):|type) " TYPE "(?:$| doesn't define)"},
     {"argument"}},
    {{"^TypeError: .*must be .*, not " TYPE "$"}, {ARGUMENTS}},
    {{"^TypeError: unsupported format string passed to (\\w+)"}, {"object"}},
    {{"^ValueError: Unknown format code '.' for object of type " TYPE}, {"object"}},
    {{"^AttributeError: " TYPE " object (?:has no )?attribute"}, {"object"}},
};

static const char *const nouns[][2] = {
    {"int", "whole number"},    {"float", "decimal number"},
    {"bool", "truth value"},    {"str", "string"},
    {"list", "list"},           {"tuple", "tuple"},
    {"dict", "dictionary"},     {"set", "set"},
    {"range", "range"},         {"function", "function"},
    {"type", "type"},           {"module", "module"},
    {"generator", "generator"},
};

static const char *plain_type(const char *type)
{
    return text_is_among(type, FUNCTION_TYPES) ? "function" : type;
}

/* The first operand known to have the type, or else the only one whose type is unknown. */
static char *find_role(const Finding *finding, const char *roles, const char *type)
{
    g_auto(GStrv) candidates = g_strsplit(roles, " ", -1);
    const char *unknown = NULL;
    guint unknown_count = 0;
    for (char **role = candidates; *role; role++) {
        const char *known = facts_get(finding, *role, "type");
        if (known && g_str_equal(plain_type(known), type))
            return g_strdup(*role);
        if (!known && finding_get(finding, *role)) {
            unknown = *role;
            unknown_count++;
        }
    }
    return unknown_count == 1 ? g_strdup(unknown) : NULL;
}

/* Of two operands the second is at fault, unless the first is no proper value at all. */
static char *match_types(Finding *finding, const char *const *roles, char **types)
{
    char *culprit = NULL;
    for (guint i = 0; types[i]; i++) {
        const char *type = plain_type(types[i]);
        g_autofree char *role = find_role(finding, roles[i], type);
        if (!role)
            continue;
        facts_set(finding, role, "type", type);
        if (!culprit || !text_is_among(plain_type(types[0]), "NoneType function type")) {
            g_free(culprit);
            culprit = g_steal_pointer(&role);
        }
    }
    return culprit;
}

/* The message does not say which end of a slice is wrong, or what its type is. */
static char *find_bad_end(const Finding *finding)
{
    const char *start = facts_get(finding, "start", "type");
    if (start && !g_str_equal(start, "int"))
        return g_strdup("start");
    return start || !finding_get(finding, "start") ? g_strdup("stop") : NULL;
}

static char *find_culprit(Finding *finding)
{
    if (g_str_has_prefix(finding->message, "TypeError: slice indices"))
        return find_bad_end(finding);
    for (gsize i = 0; i < G_N_ELEMENTS(readings); i++) {
        g_auto(GStrv) types = pattern_groups(&readings[i].message, finding->message);
        if (types)
            return match_types(finding, readings[i].roles, types);
    }
    return NULL;
}

static char *noun_for(const char *type)
{
    for (gsize i = 0; i < G_N_ELEMENTS(nouns); i++)
        if (g_str_equal(nouns[i][0], plain_type(type)))
            return g_strdup(nouns[i][1]);
    return g_strdup_printf("`%s` object", type);
}

static char *kind_for(const char *type)
{
    if (g_str_equal(type, "NoneType"))
        return g_strdup("`None`");
    g_autofree char *noun = noun_for(type);
    return g_strconcat(noun[0] == '`' && strchr("aeioAEIO", noun[1]) ? "an " : "a ", noun, NULL);
}

/* "`age` is the string `'12'`", or where the value is unknown or plain to see, "… is a string". */
static void describe_type(Finding *finding, const char *role, const char *text, const char *type)
{
    const char *value = facts_get(finding, role, "value");
    gboolean is_literal =
        text_is_among(facts_get(finding, role, "form"), "Constant List Tuple UnaryOp") &&
        !facts_get(finding, role, "variables");
    gboolean shows_value = value && !is_literal && !g_str_equal(type, "NoneType");
    g_autofree char *noun = noun_for(type), *kind = kind_for(type);
    g_autofree char *clause = shows_value
                                  ? g_strdup_printf("`%s` is the %s `%s`", text, noun, value)
                                  : g_strdup_printf("`%s` is %s", text, kind);
    facts_set(finding, role, "noun", noun);
    facts_set(finding, role, "kind", kind);
    facts_set(finding, role, "is", clause);
}

/* "3 items", and the last index. */
static void describe_size(Finding *finding, const char *role, const char *type)
{
    gint64 length;
    if (!facts_read_number(facts_get(finding, role, "length"), &length))
        return;
    g_autofree char *size =
        g_strdup_printf("%" G_GINT64_FORMAT " %s%s", length,
                        g_str_equal(type, "str") ? "character" : "item", length == 1 ? "" : "s");
    g_autofree char *last = g_strdup_printf("%" G_GINT64_FORMAT, length - 1);
    facts_set(finding, role, "size", size);
    facts_set(finding, role, "last", length > 0 ? last : NULL);
}

static void describe_roles(Finding *finding)
{
    g_auto(GStrv) roles = g_strsplit(ROLES, " ", -1);
    for (char **role = roles; *role; role++) {
        const char *text = finding_get(finding, *role), *type = facts_get(finding, *role, "type");
        if (text && type) {
            describe_type(finding, *role, text, type);
            describe_size(finding, *role, type);
        }
    }
}

static const char *index_position(gint64 index, gint64 length)
{
    return index > length     ? "beyond"
           : index == length  ? "next"
           : index >= -length ? "inside" /* so the facts are stale, and no rule uses them */
                              : "before";
}

/* Where the index lies, and whether the container's own length or items gave rise to it. */
static void relate_index(Finding *finding)
{
    const char *container = finding_get(finding, "container");
    if (!container)
        return;
    gint64 index, length;
    if (facts_read_number(finding_get(finding, "index_value"), &index) &&
        facts_read_number(finding_get(finding, "container_length"), &length))
        finding_set(finding, "index_position", index_position(index, length));

    g_autofree char *its_length = g_strdup_printf("len(%s)", container);
    const char *origin = finding_get(finding, "index_origin");
    if (g_strcmp0(finding_get(finding, "index"), its_length) == 0)
        finding_set(finding, "index_source", "length");
    else if (g_strcmp0(origin, container) == 0 &&
             text_is_among(finding_get(finding, "index_origin_form"), "loop"))
        finding_set(finding, "index_source", "items");
}

/* Whether what a method looks for in a collection is even of a type that it holds. */
static void relate_argument(Finding *finding)
{
    const char *type = finding_get(finding, "argument_type");
    const char *held = finding_get(finding, "object_item_types");
    if (type && held && !text_is_among(type, held) &&
        !(text_is_among(type, "int float") && text_is_among(held, "int float")))
        finding_set(finding, "argument_is_alien", "yes");
}

/* Gives the name `alias` to the first of the operands that has the type, or any type if it is NULL.
 */
static void pick(Finding *finding, const char *roles, const char *type, const char *alias)
{
    g_auto(GStrv) candidates = g_strsplit(roles, " ", -1);
    for (char **role = candidates; *role; role++) {
        const char *known = facts_get(finding, *role, "type");
        if (known && (!type || g_str_equal(known, type))) {
            facts_copy(finding, *role, alias);
            return;
        }
    }
}

void operands_examine(Finding *finding)
{
    g_autofree char *culprit = find_culprit(finding);
    describe_roles(finding);
    relate_index(finding);
    relate_argument(finding);
    if (culprit)
        facts_copy(finding, culprit, "culprit");
    pick(finding, "culprit index", NULL, "position");
    pick(finding, "culprit left right", "str", "text");
}
