/* The classes of growth that Hone tells apart. */
#pragma once

#include <glib.h>

/* From the slowest growth to the fastest, so two that are not unclear compare with `<`. */
typedef enum {
    GROWTH_CONSTANT,
    GROWTH_LOGARITHMIC,
    GROWTH_LINEAR,
    GROWTH_LINEARITHMIC,
    GROWTH_QUADRATIC,
    GROWTH_CUBIC,
    GROWTH_EXPONENTIAL, /* with any base, or faster still */
    GROWTH_UNCLEAR,
} GrowthClass;

/* By GrowthClass, from "O(1)" to "unclear"; ends with NULL. */
extern const char *const growth_class_names[];
