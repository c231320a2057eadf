/* A rubric rule: something that an answer's text must have, or must do without. */
#pragma once

#include <glib.h>

typedef enum {
    RULE_USE,    /* `names` are constructs, from rule_constructs */
    RULE_CALL,   /* functions or methods, by their last name */
    RULE_IMPORT, /* modules or headers */
    RULE_DEFINE, /* functions or classes */
} RuleSubject;

/* "recursion", "loop" and so on; ends with NULL. */
extern const char *const rule_constructs[];

/* "must_use", "must_not_use" and so on; ends with NULL. Nothing forbids a definition. */
extern const char *const rule_forms[];

typedef struct {
    RuleSubject subject;
    gboolean forbids; /* all of the names; otherwise one of them is required */
    GStrv names;
    guint requirement; /* which holds the rule's wording */
} Rule;

/* `form` is an index into rule_forms. Each of `texts` may hold several names, however they are
 * written: `sort, sorted()` is two. */
Rule *rule_new(int form, const char *const *texts);
void rule_free(Rule *rule);

int rule_form(RuleSubject subject, gboolean forbids);

/* "Does not call `sort` or `sorted`". */
char *rule_describe(const Rule *rule);
