/* Has the model word a reply. This is the only way by which its text reaches a learner, and it
 * leads through the leak gate. */
#pragma once

#include "gate/gate.h"
#include "tutor/prompt.h"

typedef struct {
    const Situation *situation;
    TutorMode mode;
    const GArray *turns; /* of Turn; the last is to be answered */
    gboolean withholds;
    const char *shown; /* what Hone has just told the learner itself, or NULL */
    const Cancel *cancel;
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
