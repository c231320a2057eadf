/* How much memory a model takes. */
#pragma once

#include "model/model.h"

/* In bytes: what Hone's own server has resident, or what Ollama says. 0 if the model is not loaded,
 * and for any other server, which does not tell. */
gint64 model_footprint(const ModelStatus *status);
