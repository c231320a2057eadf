#include "evidence/native/loops.h"

#include "syntax/library.h"

#include <string.h>

enum {
    MAX_NAMED_VARIABLES = 4
};

/* What a `for` does once, before its first pass. */
static const Term *preamble_of(const Term *loop)
{
    return term_child(loop, "initializer");
}

static gboolean is_plain_constant(const Listing *listing, const Term *name)
{
    const Term *macro = g_hash_table_lookup(listing->macros, name->word);
    if (!macro)
        return text_is_among(name->word, "EOF NULL INT_MAX");
    const char *value = term_word(term_child(macro, "value"));
    return term_is(macro, "preproc_def") && *value && strchr("0123456789'\"-", *value);
}

static gboolean is_foreign_call(const Listing *listing, const Term *term)
{
    return term_is(term, "call_expression") && !call_only_reads(listing, term) &&
           !library_reads_input(call_name(term));
}

gboolean loop_has_exit(const Listing *listing, const Term *loop)
{
    for (const Term *term = loop; term < term_end(loop); term++) {
        if (term_is(term, "return_statement goto_statement throw_statement"))
            return TRUE;
        if (term_is(term, "break_statement") &&
            term_around(term, LOOPS " switch_statement") == loop)
            return TRUE;
        if (term_is(term, "identifier") && g_hash_table_contains(listing->macros, term->word) &&
            !is_plain_constant(listing, term))
            return TRUE;
        if (is_foreign_call(listing, term) && !call_object(term) &&
            (!call_target(listing, term) || listing->may_leave))
            return TRUE;
    }
    return term_around(loop, "try_statement") != NULL;
}

/* Whether the loop might change something without naming it. */
static gboolean acts_at_a_distance(const Listing *listing, const Term *loop)
{
    for (const Term *term = loop; term < term_end(loop); term++) {
        gboolean changes = term_is(term, "assignment_expression update_expression");
        const Variable *changed = changes ? term_variable(term_first(term)) : NULL;
        if ((changes && (!changed || changed->is_reference)) || term_has_symbol(term, ">>") ||
            (term_is(term, "call_expression") && !call_only_reads(listing, term)))
            return TRUE;
    }
    return FALSE;
}

static gboolean stays_the_same(const Listing *listing, const Term *loop, const Variable *variable)
{
    gboolean is_shared = !variable->is_automatic || variable->is_lent || variable->is_reference ||
                         variable->pointers > 0 || variable->dimensions > 0;
    if (variable->is_elusive || term_contains(term_child(loop, "condition"), variable->name) ||
        variable_change(variable, loop, preamble_of(loop)))
        return FALSE;
    return !is_shared || (!listing->is_concurrent && !acts_at_a_distance(listing, loop));
}

static gboolean may_vary(const Listing *listing, const Term *loop, const Term *term)
{
    if (term->variable)
        return !stays_the_same(listing, loop, term->variable);
    if (term_is(term, "call_expression"))
        return !call_only_reads(listing, term) || library_prints(call_name(term));
    return term_is(term, "identifier this") && !term_plays(term, "function") &&
           !is_plain_constant(listing, term);
}

static gboolean is_steady(const Listing *listing, const Term *loop, const Term *expression)
{
    for (const Term *term = expression; term_contains(expression, term); term++)
        if (may_vary(listing, loop, term))
            return FALSE;
    return TRUE;
}

gboolean loop_is_frozen(const Listing *listing, const Term *loop)
{
    const Term *condition = term_condition(loop);
    gboolean has_variable = FALSE;
    for (const Term *term = condition; term_contains(condition, term); term++)
        has_variable |= term->variable != NULL;
    return has_variable && is_steady(listing, loop, condition);
}

/* 1 for a step that makes its variable larger, -1 for smaller, and 0 if that is not plain. */
static int direction_of(const Term *step)
{
    if (term_is(step, "update_expression"))
        return term_has_symbol(step, "++") ? 1 : -1;
    const Term *amount = term_child(step, "right");
    const char *symbol = step->symbol;
    if (term_has_symbol(step, "=") && term_equals(term_first(step), term_child(amount, "left"))) {
        symbol = amount->symbol;
        amount = term_child(amount, "right");
    }
    if (!term_is(amount, "number_literal") || g_ascii_strtod(amount->word, NULL) <= 0)
        return 0;
    return text_is_among(symbol, "+ +=") ? 1 : text_is_among(symbol, "- -= / /=") ? -1 : 0;
}

static gboolean is_taken_on_every_pass(const Term *loop, const Term *step)
{
    const Term *holder = step->parent;
    while (term_is(holder, "comma_expression expression_statement compound_statement"))
        holder = holder->parent;
    return holder == loop && (term_contains(term_child(loop, "update"), step) ||
                              !term_within(loop, "continue_statement"));
}

/* The loop's one change to the variable that `mention` names, if each pass makes it. */
static const Term *only_step(const Term *loop, const Term *mention)
{
    const Variable *variable = term_variable(mention);
    const Term *step = NULL;
    for (const Term *term = loop; variable && term < term_end(loop); term++) {
        if (term->variable != variable || term_contains(preamble_of(loop), term) ||
            term->access <= ACCESS_READ)
            continue;
        if (step || !term_is(term->parent, "assignment_expression update_expression"))
            return NULL;
        step = term->parent;
    }
    return step && !variable->is_elusive && is_taken_on_every_pass(loop, step) ? step : NULL;
}

/* An unsigned counter never gets below 0, and a narrow one may never get to its limit. */
static gboolean may_wrap(const Term *counter, const Term *limit)
{
    const Variable *variable = term_variable(counter);
    g_autofree char *type = term_quote(variable->type);
    return type && (strstr(type, "char") ||
                    ((strstr(type, "unsigned") || strstr(type, "size_t")) &&
                     term_has_symbol(limit->parent, ">=") && text_is_among(term_word(limit), "0")));
}

static gboolean closes_in(const Term *loop, const Term *step, const Term *counter,
                          const Term *limit)
{
    const Term *limits_step = only_step(loop, limit);
    return !may_wrap(counter, limit) &&
           (!limits_step || direction_of(limits_step) != direction_of(step));
}

/* The step that moves one side of a comparison, towards the other if `heading` is 1. */
static const Term *find_step(const Listing *listing, const Term *loop, const Term *test,
                             int heading)
{
    if (!term_has_symbol(test, "< <= > >="))
        return NULL;
    const Term *sides[] = {term_child(test, "left"), term_child(test, "right")};
    for (int i = 0; i < 2; i++) {
        const Term *step = only_step(loop, sides[i]);
        int closing = term_has_symbol(test, "< <=") == (i == 0) ? 1 : -1;
        if (step && direction_of(step) == closing * heading &&
            (heading > 0 ? closes_in(loop, step, sides[i], sides[1 - i])
                         : is_steady(listing, loop, sides[1 - i])))
            return step;
    }
    return NULL;
}

/* The `n /= 10` of `while (n >= 0)`, which reaches 0 and stays there. */
static const Term *stalling_step(const Term *loop, const Term *test)
{
    if (!term_has_symbol(test, ">=") || !text_is_among(term_word(term_last(test)), "0"))
        return NULL;
    const Term *step = only_step(loop, term_first(test)), *value = term_unwrap(term_last(step));
    gboolean divides = term_has_symbol(step, "=") && term_has_symbol(value, "/") &&
                       term_equals(term_first(value), term_first(step));
    return divides || term_has_symbol(step, "/=") ? step : NULL;
}

static const Term *progress_on(const Listing *listing, const Term *loop, const Term *test)
{
    test = term_unwrap(test);
    if (term_has_symbol(test, "&&")) {
        const Term *step = progress_on(listing, loop, term_child(test, "left"));
        return step ? step : progress_on(listing, loop, term_child(test, "right"));
    }
    /* A walk along an array ends, if only by leaving it. */
    const Term *index = subscript_index(term_within(test, "subscript_expression"));
    const Term *step = only_step(loop, index);
    if (step)
        return step;
    return stalling_step(loop, test) ? NULL : find_step(listing, loop, test, 1);
}

const Term *loop_progress(const Listing *listing, const Term *loop)
{
    return term_is(loop, "for_range_loop") ? term_child(loop, "right")
                                           : progress_on(listing, loop, term_condition(loop));
}

const Term *loop_regress(const Listing *listing, const Term *loop)
{
    const Term *step = find_step(listing, loop, term_condition(loop), -1);
    step = step ? step : stalling_step(loop, term_condition(loop));
    const Variable *counter = term_variable(term_first(step));
    /* An unsigned counter may be meant to wrap around. */
    return counter && text_is_among(term_word(counter->type), "int long float double") ? step
                                                                                       : NULL;
}

static gboolean is_read(const Term *term)
{
    if (term_is(term, "call_expression"))
        return library_reads_input(call_name(term));
    const Term *stream = term_has_symbol(term, ">>") ? term_child(term, "left") : NULL;
    return stream && term_is(stream, "identifier qualified_identifier") &&
           text_is_among(term_end(stream)[-1].word, "cin");
}

static gboolean is_tested(const Term *read)
{
    while (term_has_symbol(read->parent, ">>"))
        read = read->parent;
    return !term_is(read->parent, "expression_statement comma_expression");
}

/* `c != EOF || c != '\n'` names the end, but is true there too. */
static gboolean tests_for(const Term *loop, const char *signs)
{
    for (const Term *term = loop; term < term_end(loop); term++) {
        if (!text_is_among(term->word, signs))
            continue;
        gboolean is_outvoted = term_has_symbol(term->parent, "!=") &&
                               term_has_symbol(term_wrap(term->parent)->parent, "||");
        gboolean in_condition = term_contains(term_condition(loop), term);
        if (in_condition ? !is_outvoted : term_around(term, LOOPS) == loop)
            return TRUE;
    }
    return FALSE;
}

const Term *loop_blind_read(const Term *loop)
{
    if (tests_for(loop, "feof eof fail good"))
        return NULL;
    gboolean knows_eof = tests_for(loop, "EOF -1");
    const Term *blind = NULL;
    for (const Term *term = loop; term < term_end(loop); term++) {
        if (!is_read(term) || term_contains(preamble_of(loop), term))
            continue;
        gboolean gives_character = text_is_among(call_name(term), "getchar getc fgetc");
        if (gives_character ? knows_eof : is_tested(term))
            return NULL;
        blind = blind ? blind : term;
    }
    return blind;
}

static gboolean has_read(const Term *region)
{
    for (const Term *term = region; term_contains(region, term); term++)
        if (is_read(term))
            return TRUE;
    return FALSE;
}

gboolean loop_may_read(const Listing *listing, const Term *loop)
{
    for (const Term *term = loop; term < term_end(loop); term++)
        if (is_read(term) || has_read(call_target(listing, term)))
            return TRUE;
    return FALSE;
}

/* "`i`", "`i` or `n`": without the outermost backticks, which the rules supply. */
static char *list_variables(const Term *condition)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Term *term = condition; term_contains(condition, term); term++)
        if (term->variable && names->len < MAX_NAMED_VARIABLES &&
            !g_ptr_array_find_with_equal_func(names, term->word, g_str_equal, NULL))
            g_ptr_array_add(names, (gpointer)term->word);
    g_ptr_array_add(names, NULL);
    return g_strjoinv("` or `", (char **)names->pdata);
}

void loop_describe(Finding *finding, const Term *loop)
{
    if (!loop)
        return;
    const Term *body = term_child(loop, "body");
    g_autofree char *condition = term_quote(term_condition(loop));
    g_autofree char *variables = list_variables(term_condition(loop));
    g_autofree char *head = term_is(loop, "do_statement") || !body
                                ? g_strdup_printf("do … while (%s)", condition)
                                : quote_code(loop->start, body->start);
    finding_set(finding, "loop", head);
    finding_set_number(finding, "loop_line", loop->line);
    finding_set(finding, "loop_condition", condition);
    finding_set(finding, "loop_variables", variables);
}
