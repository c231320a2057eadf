/* Compares what came back with what was expected, and finds where they first differ. */
#pragma once

#include "content/exercise.h"

#include <string.h>

/* The innermost parts that differ. Where one container is shorter, its side is that container, with
 * `ended` set. */
typedef struct {
    const Value *part;
    gboolean ended;
} ValuePlace;

typedef struct {
    ValuePlace expected, actual;
} ValueDifference;

/* Equality is Python's, within the rule's tolerance. If `strict`, a boolean equals only a boolean,
 * and a float does not do for a whole number. */
gboolean compare_values(const Comparison *rule, gboolean strict, const Value *expected,
                        const Value *actual, ValueDifference *difference);

gboolean compare_type(const Type *type, const Value *value);

/* Bytes that are not owned. */
typedef struct {
    const char *bytes;
    gsize length;
} Slice;

/* Offsets in bytes. */
typedef struct {
    gsize expected, actual;
} OutputDifference;

gboolean compare_outputs(const Comparison *rule, Slice expected, Slice actual,
                         OutputDifference *difference);

static inline Slice slice_of_bytes(GBytes *bytes)
{
    const char *data = g_bytes_get_data(bytes, NULL);
    return (Slice){data ? data : "", g_bytes_get_size(bytes)};
}

static inline Slice slice_of_string(const GString *string)
{
    return (Slice){string->str, string->len};
}

static inline Slice slice_of_text(const char *text)
{
    return (Slice){text, strlen(text)};
}
