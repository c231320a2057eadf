/* Why a name is not known where it is used: its header, its scope or its spelling. */

#include "base/pattern.h"
#include "base/text.h"
#include "evidence/native/examination.h"
#include "syntax/library.h"

#include <string.h>

enum {
    SHORTEST_WITH_ONE_SLIP = 4,
    SHORTEST_WITH_TWO_SLIPS = 8,
};

/* The compilers' own suggestions range over every header, and are often absurd. */
static const char *find_similar(const char *name, const GPtrArray *candidates)
{
    const char *best = NULL;
    int fewest = G_MAXINT;
    for (guint i = 0; i < candidates->len; i++) {
        const char *candidate = candidates->pdata[i];
        gsize length = MAX(strlen(name), strlen(candidate));
        int slips = text_count_slips(name, candidate);
        int allowed = (length >= SHORTEST_WITH_ONE_SLIP) + (length >= SHORTEST_WITH_TWO_SLIPS);
        if (slips <= allowed && slips < fewest && !g_str_equal(name, candidate)) {
            best = candidate;
            fewest = slips;
        }
    }
    return best;
}

static void add_keys(GPtrArray *names, GHashTable *table)
{
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(table), (GCompareFunc)strcmp);
    for (const GList *key = keys; key; key = key->next)
        g_ptr_array_add(names, g_strdup(key->data));
}

static gboolean is_visible(const Variable *variable, const Term *term)
{
    return term_contains(variable->scope, term) && variable->name < term;
}

static void describe_spelling(Finding *finding, const Listing *listing, const Term *term,
                              const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    gboolean is_member = term_is(term, "field_identifier") || term_is(term, "field_expression");
    gboolean is_called = term_plays(term, "function");
    for (const Term *other = listing->root; term_contains(listing->root, other); other++) {
        gboolean is_field = term_is(other, "field_identifier") && term_plays(other, "declarator");
        gboolean is_type =
            term_is(other, "type_identifier") && term_plays(other, "name declarator");
        gboolean is_variable = other->variable && other->variable->name == other &&
                               is_visible(other->variable, term) && !is_called;
        if (is_field || (!is_member && (is_type || is_variable)))
            g_ptr_array_add(names, g_strdup(other->word));
    }
    if (!is_member) {
        add_keys(names, listing->functions);
        add_keys(names, listing->macros);
    }
    if (!is_member && (is_called || strlen(name) >= SHORTEST_WITH_ONE_SLIP))
        library_list_names(listing->language, names);
    finding_set(finding, "similar", find_similar(name, names));
}

/* The declaration of that name which is likeliest to have been meant. */
static const Variable *find_namesake(const Listing *listing, const Term *term, const char *name)
{
    const Term *function = term_around(term, "function_definition");
    const Variable *found = NULL;
    for (guint i = 0; i < listing->variables->len; i++) {
        const Variable *variable = listing->variables->pdata[i];
        gboolean is_nearer =
            term_contains(function, variable->name) &&
            (variable->name < term || !term_contains(function, found ? found->name : NULL));
        if (g_str_equal(variable->name->word, name) && variable->name != term &&
            !term_is(variable->scope, "declaration") && (!found || is_nearer))
            found = variable;
    }
    return found;
}

static void describe_namesake(Finding *finding, const Variable *variable, const Term *term)
{
    const Term *home = term_around(variable->name, "function_definition");
    const char *where = term_contains(variable->scope, term) || variable->name > term ? "later"
                        : term_is(variable->scope, "for_statement for_range_loop")    ? "loop"
                                                                                      : "block";
    if (is_visible(variable, term))
        where = "here";
    else if (home && !term_contains(home, term))
        where = "function";
    finding_set(finding, "declared", where);
    finding_set_number(finding, "declared_line", variable->name->line);
    finding_quote(finding, "declared_in", function_name(home));
    if (variable->scope)
        finding_set_number(finding, "scope_end", variable->scope->last_line);
}

static void describe_other_kinds(Finding *finding, const Listing *listing, const Term *term,
                                 const char *name)
{
    const Term *function = g_hash_table_lookup(listing->functions, name);
    if (function && function > term)
        finding_set_number(finding, "defined_line", function->line);

    for (const Term *other = listing->root; term_contains(listing->root, other); other++) {
        if (!g_str_equal(other->word, name))
            continue;
        const Term *class = term_around(other, "struct_specifier class_specifier enum_specifier");
        if (term_is(other, "field_identifier") && term_plays(other, "declarator"))
            finding_quote(finding, "class", term_child(class, "name"));
        else if (class == other->parent && term_child(class, "body"))
            finding_set_number(finding, other > term ? "defined_line" : "tag_line", other->line);
    }
}

static gboolean includes(const Listing *listing, const char *header)
{
    g_autofree char *bracketed = g_strdup_printf("<%s>", header);
    return strstr(listing->bare, bracketed) || strstr(listing->bare, "<bits/stdc++.h>");
}

static void describe_library(Finding *finding, const Listing *listing, const char *name)
{
    static Pattern directive = {"using\\s+namespace\\s+std"};
    const char *header = library_header(listing->language, name);
    if (header && !includes(listing, header))
        finding_set(finding, "header", header);
    if (!library_needs_std(name))
        return;
    const char *before = finding_get(finding, "before"), *after = finding_get(finding, "after");
    gboolean is_qualified = (before && g_str_has_suffix(before, "::")) ||
                            (after && g_str_has_prefix(after, "std::")) ||
                            pattern_matches(&directive, listing->bare);
    if (listing->language == LANGUAGE_C)
        finding_set(finding, "library", "cpp");
    else if (!is_qualified)
        finding_set(finding, "library", "std");
}

/* `list`, `max` and `time` are more often variables that were never declared. */
static gboolean is_used_as_library(const Finding *finding, const char *name)
{
    static Pattern use = {"^(?:std::)?\\w+ ?[(<\\w&]"};
    const char *after = finding_get(finding, "after");
    return !text_is_among(name,
                          "array list map set stack queue pair string max min time clock find "
                          "function move reverse round log exp pipe free system") ||
           (after && pattern_matches(&use, after));
}

void names_describe(Finding *finding, const Listing *listing, const Term *term)
{
    /* With no header at all, clang does not know even `std`. */
    static Pattern qualified = {"^std::(\\w+)"};
    const char *after = finding_get(finding, "after");
    g_auto(GStrv) member = after ? pattern_groups(&qualified, after) : NULL;
    if (member && listing->language == LANGUAGE_CPP && finding_has(finding, "name", "std"))
        finding_set(finding, "name", member[0]);

    const char *name = finding_get(finding, "name");
    const Variable *namesake = term ? find_namesake(listing, term, name) : NULL;
    if (namesake)
        describe_namesake(finding, namesake, term);
    else if (is_used_as_library(finding, name))
        describe_library(finding, listing, name);
    describe_other_kinds(finding, listing, term, name);
    describe_spelling(finding, listing, term, name);
}

void header_describe(Finding *finding, const Listing *listing)
{
    static Pattern missing = {"(?|^(\\S+): No such file or directory|^'(.+)' file not found)"};
    g_auto(GStrv) header = pattern_groups(&missing, finding->message);
    if (!header)
        return;
    g_autoptr(GPtrArray) known = library_list_headers(listing->language);
    finding_set(finding, "similar_header", find_similar(header[0], known));
}

void linker_describe(Finding *finding, Examination *examination)
{
    static Pattern missing = {"^undefined: (?:[^(]*::)?(\\w+)"};
    g_auto(GStrv) parts = pattern_groups(&missing, finding->message);
    if (!parts)
        return;
    const Listing *listing = examination_listing(examination, NULL);
    const char *name = parts[0];
    finding_set(finding, "name", name);

    g_autoptr(GPtrArray) defined = g_ptr_array_new();
    for (const Term *term = listing->root; term_contains(listing->root, term); term++) {
        if (!finding->place.line && term_is(term, "call_expression") &&
            g_str_equal(call_name(term), name))
            finding_move(finding, listing, term->start);
        if (!term_is(term, "function_definition") || !function_parameters(term))
            continue;
        g_ptr_array_add(defined, (gpointer)term_word(function_name(term)));
        if (g_str_equal(term_word(function_name(term)), name)) {
            finding_quote(finding, "definition", function_parameters(term)->parent);
            finding_set_number(finding, "defined_line", term->line);
        }
    }
    const Term *declaration = g_hash_table_lookup(listing->functions, name);
    if (term_is(declaration, "declaration"))
        finding_set_number(finding, "declared_line", declaration->line);
    finding_set(finding, "similar", find_similar(name, defined));
}
