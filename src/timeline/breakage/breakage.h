/* "When did this break?": runs what fails today against a session's earlier versions, and finds the
 * edit after which it no longer passed. It writes nothing, and leaves the session's Python alone.
 *
 *   breakage_past      which of the thousands of saves are versions worth trying
 *   breakage_probe     how a version fares: on a case (breakage_case), or as a cell (breakage_cell)
 *   breakage_hunt      which version to try next, and where the break is */
#pragma once

#include "learner/practice.h"

typedef struct {
    const char *session_id;
    const char *cell_id; /* these three may be NULL */
    const char *check_id;
    const char *input; /* the cell's, in place of what was typed into its last run */
    gint64 case_index; /* among an exercise's; -1 for the first that fails */
} BreakageRequest;

typedef struct Breakage Breakage;

/* Is lent the API's progress under the key "progress". */
typedef void BreakageListener(const char *key, json_t *value, gpointer data);

/* Checks the request and runs nothing. `practice` and `runner` must outlive the result. */
Breakage *breakage_new(const Practice *practice, Runner *runner, const BreakageRequest *request,
                       GError **error);
void breakage_free(Breakage *breakage);

/* The API's Breakage. Once only. */
json_t *breakage_find(Breakage *breakage, const Cancel *cancel, BreakageListener *listener,
                      gpointer data, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Breakage, breakage_free)
