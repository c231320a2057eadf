/* What fails today, as a test that any version of the session can be put to. */
#pragma once

#include "homework/desk.h"
#include "learner/practice.h"

/* How a version fared. */
typedef struct {
    Verdict verdict;
    char *conduct; /* the same for two that failed in the same way; never shown */
    json_t *shown; /* the API's BreakageCase */
} Reading;

typedef struct Probe Probe;

/* The desk holds the version to be tried. Readings are the probe's. */
typedef struct {
    const char *noun;    /* "This case" */
    const char *success; /* "passed" */

    /* A sentence for when every version has been tried and none passed. It speaks of those runs
     * alone: the learner may well have seen a pass that they cannot repeat. */
    const char *(*tell_miss)(const Probe *probe);

    /* Tries today's version, and settles what exactly is asked of the others. If there is no
     * failure to look for, it leaves `*today` NULL and says why in `*excuse`. */
    gboolean (*begin)(Probe *probe, const Desk *desk, const Reading **today, char **excuse,
                      GError **error);

    /* Leaves `*reading` NULL if the version has no bearing on the question. */
    gboolean (*read)(Probe *probe, const Desk *desk, const Reading **reading, GError **error);

    /* Gives the versions another chance, once none has passed; FALSE if it can't. May be NULL. */
    gboolean (*widen)(Probe *probe);

    void (*clear)(Probe *probe); /* may be NULL */
} ProbeClass;

struct Probe {
    const ProbeClass *class;
    Runner *runner;
    const Cancel *cancel;
    const char *only_cell; /* if no other cell can matter; otherwise NULL */
    GHashTable *readings;  /* by a fingerprint of what was run */
};

/* Takes the answer. `case_index` is -1 for the first case that fails. */
Probe *probe_of_exercise(Runner *runner, SavedAnswer *answer, gint64 case_index, GError **error);

/* Leaves the desk with no other check. */
Probe *probe_of_check(Runner *runner, Desk *desk, const char *check_id, GError **error);

/* `input` may be NULL. */
Probe *probe_of_cell(Runner *runner, Store *store, const Desk *desk, const char *cell_id,
                     const char *input, GError **error);

void probe_free(Probe *probe);

/* Runs a version that has been read once more, and sets whether it passes this time. */
gboolean probe_repeat(Probe *probe, const Desk *desk, gboolean *passes, GError **error);

/* The rest is for those three. */

/* A zeroed struct of `size` bytes that begins with a Probe. */
gpointer probe_new(const ProbeClass *class, gsize size, Runner *runner);

/* Of `parts`, which it adds to, and the files. */
char *probe_fingerprint(Words *parts, const FileSet *files);

/* Takes `conduct` and `shown`. */
const Reading *probe_remember(Probe *probe, const char *fingerprint, Verdict verdict, char *conduct,
                              json_t *shown);

/* A sentence on how a run ended, with its first error unless `diagnostics` is NULL. */
char *probe_tell_failure(Verdict verdict, const GPtrArray *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Probe, probe_free)
