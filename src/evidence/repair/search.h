/* The search for a few small edits that make a program pass, the likeliest first. An edit that only
 * brings it nearer is kept, and the search goes on from there. */
#pragma once

#include "evidence/inquiry.h"
#include "evidence/repair/edit.h"

/* What may be told of an edit. */
typedef struct {
    EditKind kind;
    char *subject;
    GArray *offsets; /* of guint: its places in the learner's code, in order */
} Fault;

typedef struct {
    GPtrArray *faults; /* of Fault; empty unless a repair was found and confirmed */
    Verdict on_large;  /* how the repaired program fared on the large cases */
    GArray *guesses;   /* of int: otherwise the suspicious lines, the likeliest first */
} Search;

/* `diagnostics` point at lines that deserve a look. */
Search *search_repair(Inquiry *inquiry, Failure failure, const GPtrArray *diagnostics);
void search_free(Search *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)
