/* The facts for a compiler's message, from its notes and from the text that it is about. */

#include "base/pattern.h"
#include "evidence/native/examination.h"
#include "syntax/library.h"

#include <string.h>

#define COMPARISONS "< <= > >= == !="

typedef struct {
    const char *fact;
    Pattern pattern; /* whose first group is the fact */
} Extract;

static Extract message_extracts[] = {
    {"name",
     {"(?|^'(\\w+)' (?:undeclared|was not declared|has not been declared|is not a member of|"
      "does not name a|in namespace 'std' does not name)|(?:undeclared identifier|unknown type "
      "name|has no member named|must use '\\w+' tag to refer to type|"
      "implicit declaration of function|undeclared (?:library )?function|implicitly "
      "declaring library function|no (?:member|template|type) named) '(\\w+)')"}},
    {"subject", {"'(\\w+)'"}},
    {"expected_type", {"to parameter of (?:incompatible )?type '(.+?)'"}},
    {"given_type",
     {"(?|passing '(.+?)'|(?:cannot convert|conversion from|expression of type|"
      "could not convert '.+?' from) '(.+?)')"}},
    {"syntax",
     {"^(expected|stray|missing terminating|unterminated|extraneous|version control)\\b"}},
};

static Extract note_extracts[] = {
    {"macro", {"(?:in expansion of|expanded from) macro '(\\w+)'"}},
    {"expected_type", {"expected '(.+?)'(?: \\{aka '.+?'\\})? but argument is of type"}},
    {"given_type",
     {"(?|but argument is of type '(.+?)'|no known conversion (?:for argument \\d+ )?"
      "from '(.+?)')"}},
};

static void extract(Finding *finding, Extract *extracts, gsize count, const char *text)
{
    for (gsize i = 0; text && i < count; i++) {
        g_auto(GStrv) found = pattern_groups(&extracts[i].pattern, text);
        if (found)
            finding_set(finding, extracts[i].fact, found[0]);
    }
}

/* Just past the last code before a position; NULL if that is a directive, or there is none. */
static const char *end_of_previous(const Listing *listing, const char *position)
{
    const char *end = listing->bare + (position - listing->code);
    while (end > listing->bare && g_ascii_isspace(end[-1]))
        end--;
    const char *found = listing->code + (end - listing->bare);
    gboolean is_directive = *listing_position(listing, listing_line_of(listing, found), 0) == '#';
    return end == listing->bare || is_directive || strchr(";{", end[-1]) ? NULL : found;
}

/* The compiler notices a missing `;` only at the next word, which is often lines further on. */
static void move_to_missing_semicolon(Finding *finding, const Listing *listing)
{
    static Pattern lacking = {"^expected (?:.*';'|initializer before)"};
    const char *position = listing_position(listing, finding->place.line, finding->place.column);
    if (!position || !pattern_matches(&lacking, finding->message))
        return;
    const char *end = end_of_previous(listing, position);
    gboolean is_at_the_end = strstr(finding->message, "at end of input") != NULL;
    if (end && !is_at_the_end && listing_line_of(listing, end) < finding->place.line)
        finding_move(finding, listing, end);

    g_autofree char *line = listing_bare_line(listing, finding->place.line);
    position = listing_position(listing, finding->place.line, finding->place.column);
    const char *rest = line + (position - listing_position(listing, finding->place.line, 1));
    rest += strspn(rest, " \t\r");
    if (*rest && *rest != '}')
        return;
    g_autofree char *ending =
        quote_code(listing_position(listing, finding->place.line, 0), position);
    finding_set(finding, "ends_line", "yes");
    finding_set(finding, "ending", ending);
}

/* A heading may lack either a `;` or a `{`. In C it even reads as the start of a definition in the
 * oldest style, and the compiler goes on for as long as what follows could be its parameters. */
static void move_to_bodiless_heading(Finding *finding, const Listing *listing)
{
    static Pattern heading = {"(?m)^(\\w[\\w \\t*]*[ *]\\w+ ?\\([^(){};]*\\))\\s*+"
                              "(?![-{;,:=]|const|noexcept|override|throw|try|__)"};
    g_autoptr(GMatchInfo) match = NULL;
    int start, end;
    if (!g_regex_match(pattern_regex(&heading), listing->bare, 0, &match) ||
        !g_match_info_fetch_pos(match, 1, &start, &end) ||
        listing_line_of(listing, listing->code + start) > finding->place.line)
        return;
    g_autofree char *text = quote_code(listing->code + start, listing->code + end);
    finding_move(finding, listing, listing->code + end);
    finding_set(finding, "bodiless", text);
    finding_set(finding, "derails", "yes");
}

static void describe_neighbours(Finding *finding, const Listing *listing)
{
    const char *position = listing_position(listing, finding->place.line, finding->place.column);
    if (!position)
        return;
    if (g_str_has_prefix(position, "//")) {
        g_autofree char *comment = quote_code(position, position + strcspn(position, "\n"));
        finding_set(finding, "comment", comment);
    }
    for (int line = finding->place.line - 1; line > 0; line--) {
        g_autofree char *bare = listing_bare_line(listing, line);
        const char *start = listing_position(listing, line, 1);
        g_autofree char *text = quote_code(start, start + strlen(g_strchomp(bare)));
        finding_set(finding, "previous_text", text);
        finding_set(finding, "unfinished",
                    finding_has(finding, "after", ",") ? finding_get(finding, "text") : text);
        if (*text)
            return;
    }
}

static void describe_macro(Finding *finding, const Listing *listing)
{
    static Pattern definition = {"^# ?define (\\w+)"};
    const char *text = finding_get(finding, "text");
    g_auto(GStrv) defined = text ? pattern_groups(&definition, text) : NULL;
    if (defined || !finding_get(finding, "macro"))
        finding_set(finding, "macro", defined ? defined[0] : finding_get(finding, "token"));
    const char *name = finding_get(finding, "macro");
    const Term *macro = name ? g_hash_table_lookup(listing->macros, name) : NULL;
    if (!macro)
        return;
    g_autofree char *line = listing_bare_line(listing, macro->line);
    finding_set(finding, "macro_text", g_strstrip(line));
    finding_set_number(finding, "macro_line", macro->line);

    const Term *value = term_child(macro, "value");
    if (value && value->start[strspn(value->start, " \t")] == '\'')
        finding_quote(finding, "literal", value);
    g_autofree char *typed = g_strdup_printf("\\b(?:int|char|float|double|long) +%s\\b", name);
    if (g_regex_match_simple(typed, listing->bare, G_REGEX_RAW, 0))
        finding_set(finding, "macro_is_declared", "yes");
}

/* The variable that is named, changed or declared at the place. */
static const Variable *find_variable(const Term *term)
{
    gboolean changes = term_is(term, "assignment_expression update_expression");
    const Term *array = term_within(term_around(term, "array_declarator"), "identifier");
    const Variable *variable = term_base_variable(array     ? array
                                                  : changes ? term_first(term)
                                                            : term);
    const Term *declaration =
        term_is(term, "for_statement") ? term_first(term) : term_around(term, "declaration");
    return variable ? variable : term_variable(term_within(declaration, "identifier"));
}

/* The name of the variable or member that it keeps out of sight, or NULL. */
static const Term *find_hidden(const Variable *variable)
{
    if (variable->hides)
        return variable->hides->name;
    const Term *members = term_around(variable->name, "field_declaration_list");
    for (const Term *term = members; term_contains(members, term); term++)
        if (term_is(term, "field_identifier") && term_plays(term, "declarator") &&
            g_str_equal(term->word, variable->name->word))
            return term;
    return NULL;
}

static void describe_variable(Finding *finding, const Variable *variable)
{
    if (!variable)
        return;
    finding_quote(finding, "variable", variable->name);
    finding_quote(finding, "variable_type", variable->type);
    finding_set_number(finding, "variable_line", variable->name->line);
    const Term *declarator = variable->name;
    while (term_is(declarator->parent, "array_declarator"))
        declarator = declarator->parent;
    finding_quote(finding, "declarator", declarator);
    if (variable->hides && variable->hides->is_parameter)
        finding_set(finding, "hides", "parameter");
    if (find_hidden(variable))
        finding_set_number(finding, "hidden_line", find_hidden(variable)->line);
}

static gboolean names_function(const Listing *listing, const Term *term)
{
    return term_is(term, "identifier") && !term_variable(term) &&
           (g_hash_table_contains(listing->functions, term_word(term)) ||
            library_reads_input(term_word(term)) || text_is_among(term_word(term), "rand clock"));
}

/* What the statement, the condition or the part of a `for` at the place is made of. */
static void describe_expression(Finding *finding, const Listing *listing, const Term *term)
{
    const Term *whole = term;
    while (whole && whole->parent && !g_str_has_suffix(whole->parent->type, "_statement"))
        whole = whole->parent;
    if (term_is(term, "for_statement"))
        whole = term_child(term, finding_has(finding, "token", "for") ? "initializer" : "update");
    finding_set(finding, "dropped_role", whole ? whole->role : NULL);
    const Term *part = term;
    while (part && term_contains(whole, part) && part != whole &&
           !term_is(part->parent, "comma_expression"))
        part = part->parent;
    finding_quote(finding, "dropped", term_contains(whole, part) ? part : whole);

    const Term *assignment = term_around(term, "assignment_expression");
    assignment = assignment ? assignment : term_within(whole, "assignment_expression");
    finding_quote(finding, "assignment", assignment);
    finding_quote(finding, "assigned", term_first(assignment));
    finding_quote(finding, "assigned_value", term_last(assignment));

    const Term *value = assignment ? term_last(assignment) : term;
    if (names_function(listing, value) && !term_plays(value, "function"))
        finding_quote(finding, "function_named", value);
}

static void describe_comparison(Finding *finding, const Term *test, const Listing *listing)
{
    const Term *chain = test && term_has_symbol(test->parent, COMPARISONS) ? test->parent : test;
    if (term_has_symbol(chain, COMPARISONS) && term_has_symbol(term_first(chain), COMPARISONS)) {
        finding_quote(finding, "chain", chain);
        finding_quote(finding, "chain_start", term_first(chain));
        finding_quote(finding, "chain_end", term_last(chain));
    }
    const Term *left = term_unwrap(term_first(test));
    const Variable *base = term_base_variable(left);
    gboolean is_letter =
        term_is(left, "subscript_expression") && base && !variable_is_primitive(base);
    if (is_letter || term_is(left, "assignment_expression") ||
        term_number_kind(listing, left) == NUMBER_WHOLE)
        finding_set(finding, "left_is_number", "yes");
}

static gboolean prints(const Term *term)
{
    const Term *stream = term_has_symbol(term, "<<") ? term_first(term) : NULL;
    return (term_is(term, "call_expression") && library_prints(call_name(term))) ||
           (stream && text_is_among(term_end(stream)[-1].word, "cout"));
}

/* For a function that may end without a value. */
static void describe_returns(Finding *finding, const Term *function)
{
    const Term *body = term_child(function, "body");
    const char *own_name = term_word(function_name(function));
    for (const Term *term = body; term_contains(body, term); term++) {
        if (term_is(term, "return_statement"))
            finding_set_number(finding, "return_line", term->line);
        if (prints(term))
            finding_set_number(finding, "print_line", term->line);
        if (term_is(term->parent, "expression_statement") && *own_name &&
            g_str_equal(call_name(term), own_name))
            finding_quote(finding, "dropped_call", term);
    }
}

/* For an `if` or a loop whose body is not what the indentation says. */
static void describe_control(Finding *finding, const Listing *listing, const Term *term)
{
    const Term *control = term_around(term, "if_statement else_clause " LOOPS);
    const char *noted = finding_get(finding, "note_line");
    if (noted && g_str_has_prefix(finding->message, "misleading indentation")) {
        const char *position = listing_position(listing, (int)g_ascii_strtoll(noted, NULL, 10), 0);
        finding_set_number(finding, "note_line", finding->place.line);
        control =
            term_around(listing_term_at(listing, position), "if_statement else_clause " LOOPS);
        if (control)
            finding_move(finding, listing, control->start);
    }
    const Term *body =
        term_is(control, "if_statement") ? term_child(control, "consequence") : term_last(control);
    if (!control || !body)
        return;
    g_autofree char *head = quote_code(control->start, body->start);
    finding_set(finding, "control", head);
    finding_quote(finding, "body", body);
}

/* For `if (…); { … } else` and `if (…) a; b; else`. */
static void describe_lone_else(Finding *finding, const Listing *listing)
{
    const char *position = listing_position(listing, finding->place.line, finding->place.column);
    const Term *last = NULL;
    for (const Term *term = listing->root; term_contains(listing->root, term); term++)
        if (term_is(term, "if_statement") && term->end <= position && term->parent->end > position)
            last = term;
    if (!last)
        return;
    finding_set_number(finding, "if_line", last->line);
    finding_quote(finding, "if_body", term_child(last, "consequence"));
}

/* The rule of that name adds its wording to the finding's own. */
static void blame_flags(Finding *finding, const RunRequest *request)
{
    static Pattern dialect = {"ISO C90|C99 or C11 mode|C99 (?:feature|extension|-specific)|"
                              "C99-specific|comments are not allowed in this|before C99"};
    if (finding->severity != SEVERITY_ERROR)
        return;
    finding_set(finding, "flags_owner", request->trial ? "course" : "session");
    if (pattern_matches(&dialect, finding->message))
        finding->remark = "remark dialect";
    else if (finding_get(finding, "promoted"))
        finding->remark = "remark promoted";
}

void compiler_describe(Finding *finding, Examination *examination)
{
    const Listing *listing = examination_listing(examination, finding->place.file);
    blame_flags(finding, examination->request);
    finding_set(finding, "language", listing->language == LANGUAGE_C ? "c" : "cpp");
    extract(finding, note_extracts, G_N_ELEMENTS(note_extracts), finding_get(finding, "notes"));
    if (finding_get(finding, "inside") && finding->place.line && !finding_get(finding, "macro")) {
        g_autofree char *message = finding->message;
        finding->message = g_strconcat("in the library: ", message, NULL);
        place_describe(finding, listing);
        return;
    }
    extract(finding, message_extracts, G_N_ELEMENTS(message_extracts), finding->message);
    if (finding_get(finding, "syntax"))
        move_to_bodiless_heading(finding, listing);
    move_to_missing_semicolon(finding, listing);

    const Term *term = place_describe(finding, listing);
    describe_neighbours(finding, listing);
    describe_expression(finding, listing, term);
    describe_comparison(finding, term_around(term, "binary_expression"), listing);
    describe_macro(finding, listing);
    describe_variable(finding, find_variable(term));
    if (finding_get(finding, "name"))
        names_describe(finding, listing, term);
    header_describe(finding, listing);
    if (strstr(finding->message, "format") || strstr(finding->message, "conversion"))
        format_describe(finding, term);
    if (finding_has(finding, "warning", "return-type"))
        describe_returns(finding, term_around(term, "function_definition"));
    if (finding_has(finding, "warning", "misleading-indentation empty-body"))
        describe_control(finding, listing, term);
    if (finding_has(finding, "token", "else"))
        describe_lone_else(finding, listing);
}
