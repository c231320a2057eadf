/* From a choice to a server and a model, or to the reason why there is none. */
#pragma once

#include "model/model.h"

/* Tries `urls`, which end with NULL, in order. Gives the first with the wanted model or, failing
 * that, the one that came nearest. */
ModelStatus *discovery_search(Models *models, const ModelChoice *choice, const char *const *urls);
