/* Without a `goto`, control moves backwards only around a loop. So a read that comes before every
 * assignment finds a value only if a loop holds both, and then only if its first pass can skip the
 * read. `n++` and `n = n + 1` are no assignments here: they make garbage of garbage. */

#include "evidence/native/unset.h"

gboolean variable_starts_unset(const Variable *variable)
{
    return variable->is_automatic && !variable->has_value && !variable->is_reference &&
           (variable->pointers > 0 || variable_is_primitive(variable));
}

static gboolean is_made_of_itself(const Term *mention)
{
    const Term *value = term_child(term_around(mention, "assignment_expression"), "right");
    for (const Term *term = value; term_contains(value, term); term++)
        if (term->variable == mention->variable && term->access == ACCESS_READ)
            return !term_within(value, "conditional_expression call_expression");
    return FALSE;
}

static gboolean may_give_value(const Term *mention)
{
    return mention->access == ACCESS_LEND ||
           (mention->access == ACCESS_SET && !is_made_of_itself(mention));
}

/* Where a mention comes in the order of execution. A `for` has its step written before its body,
 * and an assignment its target before its value. */
static const char *moment_of(const Term *mention, gboolean gives_value)
{
    for (const Term *term = mention; term->parent; term = term->parent)
        if (term_plays(term, "update"))
            return term->parent->end - 1;
    const Term *assignment = term_around(mention, "assignment_expression");
    return gives_value && term_contains(term_first(assignment), mention) ? assignment->end - 1
                                                                         : mention->start;
}

static gboolean may_be_skipped(const Term *term, const Term *loop)
{
    if (term_plays(term, "right"))
        return term_has_symbol(term->parent, "&& ||");
    return term_plays(term, "consequence alternative") ||
           (term_plays(term, "body update") && term->parent != loop);
}

static gboolean is_read_on_first_pass(const Term *read, const Term *loop)
{
    for (const Term *term = read; term != loop; term = term->parent)
        if (may_be_skipped(term, loop))
            return FALSE;
    const Term *skip = term_within(loop, "continue_statement");
    return !skip || skip > read;
}

/* The outermost loop that may bring a value round from `giver` to `read`. */
static const Term *loop_between(const Term *read, const Term *giver)
{
    const Term *outermost = NULL;
    for (const Term *loop = term_around(read, LOOPS); loop; loop = term_around(loop->parent, LOOPS))
        if (term_contains(loop, giver) &&
            !term_contains(term_child(loop, "body"), read->variable->name))
            outermost = loop;
    return outermost;
}

static const Term *first_giver(const Variable *variable)
{
    const Term *first = NULL;
    for (guint i = 0; i < variable->mentions->len; i++) {
        const Term *mention = variable->mentions->pdata[i];
        if ((!first || moment_of(mention, TRUE) < moment_of(first, TRUE)) &&
            may_give_value(mention))
            first = mention;
    }
    return first;
}

static gboolean has_plain_flow(const Listing *listing, const Variable *variable)
{
    const Term *function = term_around(variable->name, "function_definition");
    return function && !function->is_broken && !listing->jumps;
}

const Term *variable_unset_read(const Listing *listing, const Variable *variable)
{
    if (!variable_starts_unset(variable) || variable->is_elusive ||
        !has_plain_flow(listing, variable))
        return NULL;
    const Term *giver = first_giver(variable);
    for (guint i = 0; i < variable->mentions->len; i++) {
        const Term *read = variable->mentions->pdata[i];
        if ((read->access != ACCESS_READ && read->access != ACCESS_UPDATE) ||
            (giver && moment_of(read, FALSE) >= moment_of(giver, TRUE)))
            continue;
        const Term *loop = loop_between(read, giver);
        if (!loop || is_read_on_first_pass(read, loop))
            return read;
    }
    return NULL;
}

static const Term *only_giver(const Variable *variable)
{
    const Term *giver = NULL;
    for (guint i = 0; i < variable->mentions->len; i++) {
        const Term *mention = variable->mentions->pdata[i];
        if (giver && may_give_value(mention))
            return NULL;
        giver = may_give_value(mention) ? mention : giver;
    }
    return giver;
}

/* Whether what runs the branch is sure to go on to the read, if it does not take the branch. */
static gboolean surely_follows(const Term *branch, const Term *read)
{
    const Term *statement = read;
    for (; statement && statement->parent != branch->parent; statement = statement->parent)
        if (may_be_skipped(statement, NULL))
            return FALSE;
    for (const Term *term = term_end(branch); statement && term < statement; term++)
        if (term_is(term, "return_statement throw_statement") ||
            text_is_among(call_name(term), "exit abort assert"))
            return FALSE;
    return statement > branch;
}

const Term *variable_half_set_read(const Listing *listing, const Variable *variable,
                                   const Term **branch)
{
    const Term *giver = variable_starts_unset(variable) && !variable->is_elusive &&
                                !variable->dimensions && has_plain_flow(listing, variable)
                            ? only_giver(variable)
                            : NULL;
    *branch = term_around(giver, "if_statement");
    if (!term_contains(term_child(*branch, "consequence"), giver) ||
        term_child(*branch, "alternative") || term_around(giver, LOOPS))
        return NULL;
    for (guint i = 0; i < variable->mentions->len; i++) {
        const Term *read = variable->mentions->pdata[i];
        if (read->access == ACCESS_READ && surely_follows(*branch, read))
            return read;
    }
    return NULL;
}
