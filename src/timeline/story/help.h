/* All the help that a session has on record. What counts as help is as in the learner model: the
 * result of a run, a check or Hone's own evaluation is none. */
#pragma once

#include "notebook/messages.h"
#include "timeline/story/pace.h"
#include "timeline/story/phrase.h"

typedef enum {
    HELP_HINT,      /* a rung of the ladder, or one that the exercise's author wrote */
    HELP_CLUE,      /* a failing input or a faulty line that a search found */
    HELP_ANSWER,    /* any other reply of the tutor's */
    HELP_REVEAL,    /* the exercise's own solution, or code that passed every case */
    HELP_CODE,      /* a model's code was made a cell */
    HELP_CHECKLIST, /* a model went over the handout */
    HELP_KIND_COUNT,
} HelpKind;

/* By HelpKind, as the API spells them. */
extern const char *const help_kind_names[];

typedef struct {
    HelpKind kind;
    Instant at;
    gboolean by_model;
    const char *cell_id; /* that it is about, or NULL */
    json_t *payload;     /* of its event */

    /* NULL unless it came in the conversation. */
    const Message *question, *reply;

    /* The tutor took it for a solution, by the request or by its amount of code, but no cases bore
     * that out. */
    gboolean is_unproved;
} Help;

typedef struct {
    GArray *taken; /* of Help, in order */
    GPtrArray *messages;
} HelpRecord;

HelpRecord *help_record_load(Transaction *transaction, const char *session_id);
void help_record_free(HelpRecord *record);

typedef struct {
    int of_kind[HELP_KIND_COUNT];
    int unproved, unproved_requests; /* the second counts those that answer a request for one */
} HelpTally;

void help_tally_add(HelpTally *tally, const Help *help);

HelpTally help_tally(const HelpRecord *record);

/* Its hints, clues, answers and reveals: "2 hints and 1 clue". Empty if it has none. */
const char *help_tally_phrase(Phrases *phrases, const HelpTally *tally);

/* " A solution was asked for once.", of its unproved requests. Empty if it has none. */
const char *help_requests_phrase(Phrases *phrases, const HelpTally *tally);

/* Whether the gate ran one of a reply's snippets against cases, and not just by itself. */
gboolean snippet_met_cases(const json_t *snippet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HelpRecord, help_record_free)
