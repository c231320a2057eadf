/* Pairs the conversions in a format of printf's or scanf's with the values that follow it. */

#include "base/pattern.h"
#include "evidence/native/examination.h"

#include <stdlib.h>
#include <string.h>

#define SCANNERS "scanf fscanf sscanf"
#define PRINTERS "printf fprintf sprintf snprintf"

static const Term *format_of(const Term *call)
{
    const char *name = call_name(call);
    int index = text_is_among(name, "scanf printf") ? 0 : text_is_among(name, "snprintf") ? 2 : 1;
    return text_is_among(name, SCANNERS " " PRINTERS) ? call_argument(call, index) : NULL;
}

/* One for each value that the format takes. */
static GPtrArray *list_conversions(const Term *format, gboolean scans)
{
    static Pattern conversion = {"%[-+ #0-9.*hlLzjt]*(?:\\[\\^?\\]?[^\\]]*\\]|[^\"\\\\])"};
    GPtrArray *conversions = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match_full(pattern_regex(&conversion), format->start, format->end - format->start, 0, 0,
                       &match, NULL);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *text = g_match_info_fetch(match, 0);
        for (const char *c = text; !scans && *c; c++)
            if (*c == '*')
                g_ptr_array_add(conversions, g_strdup(text));
        if (!g_str_has_suffix(text, "%") && !(scans && text[1] == '*'))
            g_ptr_array_add(conversions, g_steal_pointer(&text));
    }
    return conversions;
}

/* The conversion that suits a type, as a compiler spells that. NULL if there is none. */
static const char *conversion_for(const char *type, gboolean scans)
{
    static struct {
        Pattern type;
        const char *printed, *scanned;
    } kinds[] = {
        {{"^(?:const )?char ?(?:\\*|\\[|\\(\\*\\))"}, "%s", "%s"},
        {{"^char\\b"}, "%c", "%c"},
        {{"^float\\b"}, "%f", "%f"},
        {{"^double\\b"}, "%f", "%lf"},
        {{"^long double\\b"}, "%Lf", "%Lf"},
        {{"^(?:size_t|std::.*size_type)\\b"}, "%zu", "%zu"},
        {{"^(?:long long unsigned|unsigned long long)\\b"}, "%llu", "%llu"},
        {{"^(?:long unsigned|unsigned long)\\b"}, "%lu", "%lu"},
        {{"^long long\\b"}, "%lld", "%lld"},
        {{"^long\\b"}, "%ld", "%ld"},
        {{"^short(?: int)?(?: \\*)?$"}, "%d", "%hd"},
        {{"^unsigned int\\b"}, "%u", "%u"},
        {{"^int\\b"}, "%d", "%d"},
    };
    for (gsize i = 0; type && i < G_N_ELEMENTS(kinds); i++)
        if (pattern_matches(&kinds[i].type, type))
            return scans ? kinds[i].scanned : kinds[i].printed;
    return NULL;
}

/* gcc gives the value's number, and clang its place. */
static const Term *find_value(const Finding *finding, const Term *call, const Term *term)
{
    static Pattern numbered = {"but argument (\\d+) has"};
    g_auto(GStrv) number = pattern_groups(&numbered, finding->message);
    if (number)
        return call_argument(call, (int)strtol(number[0], NULL, 10) - 1);
    const Term *value = term_next(format_of(call));
    while (value && !term_contains(value, term))
        value = term_next(value);
    return value;
}

static void describe_value(Finding *finding, const Term *value, gboolean scans)
{
    static Pattern typed = {"argument(?: \\d+)? has type '(.+?)'"};
    g_auto(GStrv) type = pattern_groups(&typed, finding->message);
    const Term *plain = term_has_symbol(value, "&") ? term_last(value) : value;
    finding_quote(finding, "value", value);
    finding_quote(finding, "plain_value", plain);
    if (!type)
        return;

    /* The compiler speaks of what a `float` or a `char` is promoted to. */
    const Variable *variable = term_base_variable(value);
    gboolean is_promoted = variable && text_is_among(type[0], "int double") &&
                           text_is_among(term_word(variable->type), "char float short");
    const char *own_type = is_promoted ? variable->type->word : type[0];
    g_autofree char *base = g_strndup(own_type, strcspn(own_type, "*(["));
    finding_set(finding, "type", own_type);
    finding_set(finding, "base_type", g_strchomp(base));
    finding_set(finding, "fitting", conversion_for(own_type, scans));
}

void format_describe(Finding *finding, const Term *term)
{
    const Term *call = term_around(term, "call_expression");
    while (call && !format_of(call))
        call = term_around(call->parent, "call_expression");
    if (!call)
        return;
    gboolean scans = text_is_among(call_name(call), SCANNERS);
    const Term *format = format_of(call), *faulty = find_value(finding, call, term);
    g_autoptr(GPtrArray) conversions = list_conversions(format, scans);
    guint count = 0;
    for (const Term *value = term_next(format); value; value = term_next(value), count++) {
        if (value == faulty && count < conversions->len)
            finding_set(finding, "conversion", conversions->pdata[count]);
        if (count == conversions->len)
            finding_quote(finding, "spare_value", value);
    }
    if (count < conversions->len)
        finding_set(finding, "spare_conversion", conversions->pdata[count]);
    finding_set(finding, "callee", call_name(call));
    finding_quote(finding, "format", format);
    describe_value(finding, faulty, scans);
}

const Term *format_missing_address(const Listing *listing, const Term *call)
{
    const Term *value =
        text_is_among(call_name(call), SCANNERS) ? term_next(format_of(call)) : NULL;
    while (value && term_number_kind(listing, value) == NUMBER_UNKNOWN)
        value = term_next(value);
    return value;
}
