/* All the help that a session has on record. What counts as help is as in the learner model: the
 * result of a run, a check or Hone's own evaluation is none. */
#pragma once

#include "notebook/messages.h"
#include "timeline/story/pace.h"
#include "timeline/story/phrase.h"

typedef enum {
    HELP_HINT,   /* a rung of the ladder, or one that the exercise's author wrote */
    HELP_CLUE,   /* a failing input or a faulty line that a search found */
    HELP_ANSWER, /* any other reply of the tutor's */
    HELP_REVEAL,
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
} Help;

typedef struct {
    GArray *taken; /* of Help, in order */
    GPtrArray *messages;
} HelpRecord;

HelpRecord *help_record_load(Transaction *transaction, const char *session_id);
void help_record_free(HelpRecord *record);

typedef struct {
    int of_kind[HELP_KIND_COUNT];
} HelpTally;

HelpTally help_tally(const HelpRecord *record);

/* Its hints, clues, answers and reveals: "2 hints and 1 clue". Empty if it has none. */
const char *help_tally_phrase(Phrases *phrases, const HelpTally *tally);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HelpRecord, help_record_free)
