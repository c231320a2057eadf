/* The model's state, as schemas/models.json describes it. */
#pragma once

#include "model/model.h"

/* ModelState. */
json_t *model_status_to_json(const ModelStatus *status);

/* Models: the choice, and what was found for it. */
json_t *model_listing_to_json(const ModelChoice *choice, const ModelStatus *status);
