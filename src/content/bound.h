/* A limit on how fast the time or the memory of some code may grow with its input. Unlike a rule,
 * it is judged by running the code. */
#pragma once

#include "base/growth_class.h"

/* A pattern for `O(…)` in its usual spellings, whatever is between the brackets. */
#define BOUND_NOTATION                                                                             \
    "(?:\\\\math(?:cal|rm) ?\\{? ?O\\}?|(?<![A-Za-z0-9_])(?:O|\\\\?[Tt]heta)|Θ|θ|𝑂|𝒪) ?"   \
    "(?:\\\\left)?\\((?:[^()]{1,60}+|\\((?:[^()]{1,60}+|\\([^()]{0,60}+\\))*+\\))++\\)"

/* And one for the classes that have a name. */
#define BOUND_ADJECTIVE                                                                            \
    "(?i:\\b(?<!-)(?:constant|logarithmic|linearithmic|log-?linear|linear|quadratic|cubic|"        \
    "exponential)\\b)"

#define BOUND_CHOICES "O(1), O(log n), O(n), O(n log n), O(n^2), O(n^3) and O(2^n)"

enum {
    BOUND_MAX_CHARACTERS = 2000 /* of its limit as written, and of its call */
};

typedef enum {
    RESOURCE_TIME,
    RESOURCE_SPACE,
} Resource;

/* By Resource; ends with NULL. */
extern const char *const resource_names[];

typedef struct {
    Resource resource;
    GrowthClass limit;   /* never unclear; anything that grows more slowly keeps it too */
    gboolean on_average; /* only inputs in random order count, where the order can be chosen */
    char *call;          /* an expression in `n` that makes the inputs, or NULL */
    guint requirement;   /* which holds its wording in an exercise */
} GrowthBound;

void bound_free(GrowthBound *bound);

/* Reads "O(n log n)", "Θ(N²)", "$O(n \lg n)$", "linear" and the like. Unclear for anything that is
 * not one of Hone's classes, such as "O(n k)". */
GrowthClass bound_read_class(const char *text);

/* "Runs in O(n) time". */
char *bound_describe(const GrowthBound *bound);
