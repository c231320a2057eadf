/* Ties a sanitizer's report to the learner's text: which access, call or variable it is about. */

#include "base/pattern.h"
#include "evidence/native/examination.h"
#include "evidence/native/loops.h"
#include "evidence/native/unset.h"
#include "syntax/library.h"

#include <string.h>

typedef struct {
    Finding *finding;
    const Listing *listing;
    const Term *term;       /* at the report's column; NULL if it has none */
    gboolean input_is_dead; /* it has ended, or a read has failed */
} Crash;

static gint64 number_of(const Finding *finding, const char *name)
{
    const char *text = finding_get(finding, name);
    return text ? g_ascii_strtoll(text, NULL, 10) : 0;
}

/* The terms that start on a line follow one another. */
static const Term *first_on_line(const Listing *listing, gint64 line)
{
    for (const Term *term = listing->root; term_contains(listing->root, term); term++)
        if (term->line == line)
            return term;
    return NULL;
}

static const Term *next_on_line(const Listing *listing, const Term *term)
{
    return term_contains(listing->root, term + 1) && term[1].line == term->line ? term + 1 : NULL;
}

static gboolean is_access(const Term *term)
{
    return term_is(term, "subscript_expression") || term_has_symbol(term, "->") ||
           (term_is(term, "pointer_expression") && term_has_symbol(term, "*"));
}

static int count_subscripts(const Term *term)
{
    int count = 0;
    for (; term_is(term, "subscript_expression"); term = term_child(term, "argument"))
        count++;
    return count;
}

static int count_brackets(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '[';
    return count;
}

/* How well an access agrees with the report. */
static int score_access(const Crash *crash, const Term *access)
{
    const Finding *finding = crash->finding;
    const Variable *base = term_base_variable(access);
    gboolean is_target =
        term_plays(access, "left") && term_is(access->parent, "assignment_expression");
    int brackets =
        g_str_has_prefix(finding->message, "index") ? count_brackets(finding->message) : 0;
    gboolean has_depth = brackets
                             ? base && base->dimensions - count_subscripts(access) + 1 == brackets
                             : !term_plays(access, "argument") || crash->term;
    return 8 * has_depth + 4 * term_contains(access, crash->term) +
           2 * (base && finding_has(finding, "object", base->name->word)) +
           finding_has(finding, "access", is_target ? "WRITE" : "READ");
}

/* NULL if two that are written differently fit equally well. */
static const Term *find_access(const Crash *crash)
{
    const Listing *listing = crash->listing;
    const Term *best = NULL;
    int best_score = -1;
    gboolean is_tied = FALSE;
    for (const Term *term = first_on_line(listing, crash->finding->place.line); term;
         term = next_on_line(listing, term)) {
        int score = is_access(term) ? score_access(crash, term) : -2;
        if (score > best_score || (score == best_score && term_contains(term, crash->term))) {
            best = term;
            best_score = score;
            is_tied = FALSE;
        } else if (score == best_score) {
            is_tied |= !term_equals(term, best) && !term_contains(best, crash->term);
        }
    }
    return is_tied ? NULL : best;
}

/* The compiler may have put one library function for another, as `puts` for `printf`. */
static const Term *find_library_call(const Crash *crash)
{
    const Listing *listing = crash->listing;
    const Term *found = NULL;
    for (const Term *term = first_on_line(listing, crash->finding->place.line); term;
         term = next_on_line(listing, term)) {
        if (!term_is(term, "call_expression"))
            continue;
        if (finding_has(crash->finding, "via", call_name(term)))
            return term;
        if (!found && !call_object(term) && library_header(LANGUAGE_C, call_name(term)))
            found = term;
    }
    return found;
}

/* The argument that is the object of the report, or else the only one that points to anything. */
static const Term *find_buffer(const Crash *crash, const Term *call)
{
    const Term *found = NULL;
    int count = 0;
    for (const Term *value = call_argument(call, 0); value; value = term_next(value)) {
        const Term *base = term_has_symbol(value, "+") ? term_first(value) : value;
        const Variable *variable = term_base_variable(base);
        if (variable && finding_has(crash->finding, "object", variable->name->word))
            return base;
        gboolean points =
            variable && (term_has_symbol(base, "&") ||
                         variable->pointers + variable->dimensions > count_subscripts(base));
        if (points && count++ == 0)
            found = base;
    }
    return count == 1 || finding_has(crash->finding, "access", "WRITE") ? found : NULL;
}

static const Term *describe_call(const Crash *crash)
{
    const Term *call = find_library_call(crash), *buffer = find_buffer(crash, call);
    finding_quote(crash->finding, "library_call", call);
    finding_set(crash->finding, "library_function", call_name(call));
    finding_set(crash->finding, "buffer", call ? finding_get(crash->finding, "object") : NULL);
    finding_quote(crash->finding, "buffer", buffer);
    finding_quote(crash->finding, "container", call_object(call));
    finding_quote(crash->finding, "first_argument", call_argument(call, 0));
    finding_quote(crash->finding, "missing_address", format_missing_address(crash->listing, call));
    return call;
}

static void describe_access(const Crash *crash, const Term *access)
{
    Finding *finding = crash->finding;
    finding_quote(finding, "element", access);
    finding_quote(finding, "pointer", term_child(access, "argument"));
    finding_quote(finding, "index", subscript_index(access));
    const Variable *variable = term_variable(term_child(access, "argument"));
    const Term *value = variable ? term_child(variable->name->parent->parent, "value") : NULL;
    if (term_is(value, "string_literal"))
        finding_quote(finding, "literal", value);
}

static const Variable *find_object(const Crash *crash)
{
    const GPtrArray *variables = crash->listing->variables;
    for (guint i = 0; i < variables->len; i++) {
        const Variable *variable = variables->pdata[i];
        if (finding_has(crash->finding, "object", variable->name->word) &&
            variable->name->line == number_of(crash->finding, "object_line"))
            return variable;
    }
    return NULL;
}

/* 0 if it is not known. */
static gint64 element_size(const Crash *crash, const Term *access)
{
    static Pattern string_function = {"^(?:str|f?gets|f?puts|sprintf)"};
    const Variable *object = find_object(crash);
    const char *via = finding_get(crash->finding, "library_function");
    if (object && object->dimensions != 1)
        return 0;
    if (object && !object->pointers && text_is_among(term_word(object->type), "char int float"))
        return text_is_among(object->type->word, "char") ? 1 : 4;
    if (via)
        return pattern_matches(&string_function, via);
    gboolean is_whole = access && term_is(access, "subscript_expression pointer_expression") &&
                        !term_has_symbol(access->parent, ".");
    return is_whole ? number_of(crash->finding, "access_size") : 0;
}

/* Both sanitizers' ways of telling how far outside, as an index and a count of elements. */
static void describe_bounds(const Crash *crash, const Term *access)
{
    static Pattern typed = {"^index (-?\\d+) out of bounds for type '[^[]*\\[(\\d+)\\]"};
    Finding *finding = crash->finding;
    g_auto(GStrv) stated = pattern_groups(&typed, finding->message);
    gint64 size = finding_get(finding, "offset") ? element_size(crash, access) : 0;
    if (!stated && size <= 0)
        return;
    gint64 offset = number_of(finding, "offset");
    gint64 index = stated ? g_ascii_strtoll(stated[0], NULL, 10) : offset / size;
    gint64 count =
        stated ? g_ascii_strtoll(stated[1], NULL, 10) : number_of(finding, "object_size") / size;
    finding_set_number(finding, "index_value", index);
    finding_set_number(finding, "count", count);
    finding_set_number(finding, "last", count - 1);
    finding_set_number(finding, "element_size", size);
    finding_set(finding, "side", index < 0 ? "before" : index == count ? "edge" : "beyond");
}

/* For an array that gets its text from nothing but a read. */
static void describe_filling(const Crash *crash, const Variable *array)
{
    const Term *read = NULL;
    for (guint i = 0; array && i < array->mentions->len; i++) {
        const Term *mention = array->mentions->pdata[i], *call = mention->parent->parent;
        if (library_reads_input(call_name(call)))
            read = call;
        else if (mention->line < crash->finding->place.line && mention->access > ACCESS_READ &&
                 !call_only_reads(crash->listing, call))
            return;
    }
    finding_quote(crash->finding, "filling_read", read);
}

static void describe_allocation(const Crash *crash)
{
    const Listing *listing = crash->listing;
    gint64 line = number_of(crash->finding, "allocated_line");
    for (const Term *term = first_on_line(listing, line); term; term = next_on_line(listing, term))
        if (term_is(term, "new_expression") ||
            text_is_among(call_name(term), "malloc calloc realloc"))
            finding_quote(crash->finding, "allocation", term);
    for (const Term *term = first_on_line(listing, crash->finding->place.line); term;
         term = next_on_line(listing, term)) {
        if (term_is(term, "delete_expression"))
            finding_quote(crash->finding, "released", term_last(term));
        else if (text_is_among(call_name(term), "free"))
            finding_quote(crash->finding, "released", call_argument(term, 0));
    }
}

/* What -ftrivial-auto-var-init=pattern leaves in an integer or a pointer, with gcc and clang. */
static gboolean shows_filler(const Finding *finding)
{
    static Pattern filler = {"-168430\\d\\d\\b|-14316557\\d\\d\\b|\\b4278124286\\b|"
                             "\\b2863311530\\b|-72340172838076674|-6148914691236517206|"
                             "fefefefe|aaaaaaaa|^high$"};
    const char *address = finding_get(finding, "address");
    return pattern_matches(&filler, finding->message) ||
           (address && pattern_matches(&filler, address));
}

/* The `scanf` or `>>` that should have filled the variable by that line, or NULL. */
static const Term *earlier_read(const Variable *variable, int line)
{
    const Term *mention = variable->mentions->pdata[0];
    const Term *read = term_has_symbol(mention->parent, ">>")
                           ? mention->parent
                           : term_around(mention, "call_expression");
    gboolean reads = term_has_symbol(read, ">>") || library_reads_input(call_name(read));
    return reads && mention->access == ACCESS_LEND && mention->line <= line ? read : NULL;
}

static void describe_unset(const Crash *crash, const Term *region, gboolean wants_pointer)
{
    gboolean is_filler = shows_filler(crash->finding);
    const Variable *found = NULL;
    int suspects = 0;
    for (const Term *term = region; term_contains(region, term); term++) {
        const Variable *variable = term->variable;
        if (!variable || variable == found || variable->name == term ||
            !variable_starts_unset(variable) || wants_pointer != (variable->pointers > 0))
            continue;
        const Term *read = variable_unset_read(crash->listing, variable);
        if (read && (is_filler || read->line == term->line)) {
            found = variable;
            suspects = 1;
            break;
        }
        if (is_filler && suspects++ == 0)
            found = variable;
    }
    finding_set(crash->finding, "filler", is_filler ? "yes" : NULL);
    if (suspects != 1)
        return;
    finding_quote(crash->finding, "unset", found->name);
    if (crash->input_is_dead && !wants_pointer)
        finding_quote(crash->finding, "failed_read",
                      earlier_read(found, crash->finding->place.line));
    finding_set(crash->finding, "unset_kind", wants_pointer ? "pointer" : "number");
    finding_set_number(crash->finding, "unset_line", found->name->line);
}

/* In the part of the line whose value was at fault. */
static void look_for_unset(const Crash *crash, const Term *access, const Term *call)
{
    static Pattern arithmetic = {"overflow: |^division|^shift|^negation|^left shift|^variable len"};
    static Pattern wild = {"^(?:SEGV|BUS|bad-free)|misaligned"};
    const Term *numbers = subscript_index(access);
    if (pattern_matches(&arithmetic, crash->finding->message))
        numbers = term_around(crash->term, "binary_expression assignment_expression "
                                           "update_expression unary_expression array_declarator");
    if (pattern_matches(&wild, crash->finding->message))
        describe_unset(crash, call ? call : access, TRUE);
    if (!finding_get(crash->finding, "unset"))
        describe_unset(crash, numbers, FALSE);
}

static void describe_recursion(const Crash *crash, const Term *function)
{
    const char *name = term_word(function_name(function));
    const Term *body = term_child(function, "body");
    gboolean short_circuits = FALSE;
    for (const Term *term = body; term_contains(body, term); term++) {
        short_circuits |= term_has_symbol(term, "&& ||");
        if (term->line == crash->finding->place.line && g_str_equal(call_name(term), name))
            finding_quote(crash->finding, "recursive_call", term);
        if (term_is(term, "array_declarator") && !term_is(term->parent, "array_declarator") &&
            !finding_get(crash->finding, "local_array"))
            finding_quote(crash->finding, "local_array", term);
    }
    const Term *test =
        term_within(body, "if_statement conditional_expression switch_statement " LOOPS);
    if (test && test->line <= crash->finding->place.line)
        finding_quote(crash->finding, "base_test", term_condition(test));
    else if (!short_circuits)
        finding_set(crash->finding, "unconditional", "yes");
}

static void describe_input(const Crash *crash, const Term *term)
{
    if (!crash->input_is_dead)
        return;
    describe_filling(crash, find_object(crash));
    for (const Term *loop = term_around(term, LOOPS); loop;
         loop = term_around(loop->parent, LOOPS)) {
        const Term *read = loop_progress(crash->listing, loop) ? NULL : loop_blind_read(loop);
        if (read) {
            finding_quote(crash->finding, "blind_read", read);
            loop_describe(crash->finding, loop);
            return;
        }
    }
}

static void describe_loop(const Crash *crash, const Term *loop, const Term *access)
{
    if (loop && !loop_has_exit(crash->listing, loop) &&
        (loop_is_frozen(crash->listing, loop) || loop_regress(crash->listing, loop)))
        finding_set(crash->finding, "endless", "yes");

    const Term *condition = term_condition(loop);
    const Variable *counter = term_variable(term_within(subscript_index(access), "identifier"));
    for (const Term *term = condition; counter && term_contains(condition, term); term++)
        if (term->variable == counter)
            finding_set(crash->finding, "loop_index", "yes");
}

static void describe_null_argument(const Crash *crash, const Term *call)
{
    static Pattern numbered = {"^null pointer passed as argument (\\d+)"};
    g_auto(GStrv) number = pattern_groups(&numbered, crash->finding->message);
    const Term *value = NULL;
    if (number)
        value = call_argument(term_around(crash->term, "call_expression"),
                              (int)g_ascii_strtoll(number[0], NULL, 10) - 1);
    for (const Term *given = call_argument(call, 0); given && !number; given = term_next(given))
        if (term_variable(given) && term_variable(given)->pointers > 0 && !value)
            value = given;
    finding_quote(crash->finding, "null_argument", value);
}

void crash_describe(Finding *finding, Examination *examination)
{
    if (!finding->place.line)
        return;
    const Listing *listing = examination_listing(examination, finding->place.file);
    const Term *term = place_describe(finding, listing);
    const Crash crash = {finding, listing, finding->place.column ? term : NULL,
                         input_is_dead(examination->result)};

    const Term *call = finding_get(finding, "via") ? describe_call(&crash) : NULL;
    const Term *access = call ? NULL : find_access(&crash);
    describe_access(&crash, access);
    describe_bounds(&crash, access);
    describe_allocation(&crash);
    describe_input(&crash, term);
    describe_loop(&crash, term_around(term, LOOPS), access);
    describe_null_argument(&crash, call);
    look_for_unset(&crash, access, call);
    values_describe(finding, examination);
    if (g_str_equal(finding->message, "stack-overflow"))
        describe_recursion(&crash, term_around(term, "function_definition"));
    if (!finding->place.column && (access || call))
        finding_move(finding, listing, (access ? access : call)->start);
}
