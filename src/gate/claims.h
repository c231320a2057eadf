/* Sentences that say how the learner's code did. Only English is understood. */
#pragma once

#include "gate/gate.h"

/* Whether the sentence says the opposite of the run. `has_code` is whether the reply has shown code
 * of the model's own, which "this" and "it" may then mean. */
gboolean claims_contradict(const GateContext *context, const char *sentence, gboolean has_code);
