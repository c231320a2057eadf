/* What the names in a listing stand for, and what each mention does to its variable. Where that is
 * in doubt, the answer is the one from which no mistake follows. */
#pragma once

#include "evidence/native/listing.h"

struct Variable {
    const Term *name;
    const Term *declaration;
    const Term *type;  /* without its pointers and dimensions */
    const Term *scope; /* the name means this variable from `name` to the end of this */
    int pointers, dimensions;
    gboolean has_value; /* from its declaration */
    gboolean is_parameter, is_reference;
    gboolean is_automatic; /* made afresh by each call */
    gboolean is_lent;      /* to a function, which might keep its address */
    gboolean is_elusive;   /* it may change where its name is not written */
    GPtrArray *mentions;   /* of Term, in order, without `name` */
    Variable *hides;
};

typedef enum {
    NUMBER_UNKNOWN,
    NUMBER_WHOLE,
    NUMBER_REAL,
} NumberKind;

/* Fills in the listing's variables, functions and macros. */
void variables_resolve(Listing *listing);
void variable_free(Variable *variable);

/* The variable that a term names, in any parentheses. */
const Variable *term_variable(const Term *term);

/* The variable at the base of `a[i][j]`, `*a` or `a.b`. */
const Variable *term_base_variable(const Term *term);

/* The first mention inside `region` that may change the variable, other than any inside `except`.
 */
const Term *variable_change(const Variable *variable, const Term *region, const Term *except);

/* Whether its type, without pointers and dimensions, is one of the language's own. */
gboolean variable_is_primitive(const Variable *variable);

NumberKind type_number_kind(const Term *type);
NumberKind term_number_kind(const Listing *listing, const Term *expression);

/* The learner's own function that a call leads to, or NULL. */
const Term *call_target(const Listing *listing, const Term *call);

/* Whether a call is to a library's function that changes neither its arguments nor its object. */
gboolean call_only_reads(const Listing *listing, const Term *call);
