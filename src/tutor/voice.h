/* Has the model word a reply. This is the only way by which its text reaches a learner, and it
 * leads through the leak gate. */
#pragma once

#include "gate/gate.h"
#include "tutor/prompt.h"

/* A reply that is for the exam, and for no learner. It gives way to their questions, and the gate
 * gets it whole, so that the gate's runs are no part of its pace. */
typedef struct {
    int max_tokens;
    char *written; /* becomes the reply as it was before the gate, for the caller to free */
    ChatPace pace;
} Rehearsal;

typedef struct {
    const Situation *situation;
    TutorMode mode;
    const GArray *turns; /* of Turn; the last is to be answered */
    gboolean withholds;
    const char *shown; /* what Hone has just told the learner itself, or NULL */
    const Cancel *cancel;
    const char *only;     /* for a model that is limited: all that it is to reword. Or NULL */
    Rehearsal *rehearsal; /* may be NULL */
} Speech;

typedef struct {
    Label label;
    ChatOutcome outcome;
    double first_token_ms; /* from the request; 0 if none came */
} Spoken;

/* `*spoken` is set even if the reply breaks off. */
gboolean voice_speak(const Means *means, const ModelStatus *model, const Speech *speech,
                     const Audience *audience, Spoken *spoken, GError **error);

/* Has the server read all that the prompt will hold before a question. The last turn is empty. */
void voice_prepare(const Means *means, const ModelStatus *model, const Speech *speech);

/* The API's Usage. */
json_t *spoken_usage(const Spoken *spoken);

json_t *snippet_to_json(const Snippet *snippet);
