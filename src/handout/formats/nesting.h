/* How deep the items of a typed list lie, from their markers and their indentation. */
#pragma once

#include "handout/formats/marker.h"

enum {
    NESTING_MAX_DEPTH = 12
};

/* The lists that are open, from the outermost. Setting `depth` closes those inside it. */
typedef struct {
    struct {
        Marker marker; /* of its latest item */
        int indent;    /* in columns */
    } lists[NESTING_MAX_DEPTH];
    int depth;
} Nesting;

/* Whether the marker is the next of an open list. */
gboolean nesting_expects(const Nesting *nesting, const Marker *marker);

/* Adds an item, and returns its level. */
int nesting_add(Nesting *nesting, const Marker *marker, int indent);

/* How many of the open items text with this indentation lies in. */
int nesting_level_at(const Nesting *nesting, int indent);
