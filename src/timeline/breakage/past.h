/* A session's past as the versions at which the learner stopped typing. The page saves several
 * times a line, and a half-typed line may fail, or even pass, by accident. */
#pragma once

#include "base/cancel.h"
#include "homework/desk.h"

enum {
    PAST_MAX_EVENTS = 50000 /* the latest */
};

/* What the learner did after a version. Each says more than the last that it was meant as it is. */
typedef enum {
    REST_PAUSED,
    REST_MOVED_ON, /* to another cell or file, or to lines further off */
    REST_TESTED,   /* ran or checked something */
    REST_SUCCEEDED,
} Rest;

/* What an edit changes. With neither a cell nor a file it is the run options. The strings are the
 * past's, and equal ones are the same pointer. */
typedef struct {
    const char *cell_id, *file;
} Site;

typedef struct {
    gint64 seq;   /* the edit that made it */
    gint64 until; /* the last event before the next edit */
    const char *time;
    Site site;
    Rest rest;
    gboolean is_by_program; /* a run wrote or deleted that file */
} Version;

typedef struct {
    Store *store;
    const char *session_id;
    GArray *versions; /* of Version, the oldest first; the last is today's */
    gboolean is_cut;  /* there are older events */
    GStringChunk *strings;
    GHashTable *texts; /* see cell_texts_new */
} Past;

/* With `only_cell`, edits of other cells make no version. `session_id` must outlive it. */
Past *past_read(Store *store, const char *session_id, const char *only_cell, const Cancel *cancel,
                GError **error);
void past_free(Past *past);

static inline const Version *past_version(const Past *past, guint index)
{
    return &g_array_index(past->versions, Version, index);
}

/* Gives the desk that version's cells, files and run options. */
gboolean past_visit(const Past *past, guint index, Desk *desk, GError **error);

/* Whether its edit left code that cannot be parsed, where today's can. */
gboolean past_is_unfinished(Past *past, guint index);

/* A list of the API's BreakingEdit: what the learner changed between two versions, the last first.
 * `*output` gets the name of a file that a run changed meanwhile, if there is one. */
json_t *past_compare(Past *past, guint from, guint to, const char **output, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Past, past_free)
