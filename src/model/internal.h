/* What model.c offers to the rest of this folder. */
#pragma once

#include "model/model.h"

const Settings *models_settings(const Models *models);
TraitTable *models_traits(const Models *models);

/* Those of a reachable status's model. */
Traits model_traits(const ModelStatus *status);
void model_remember_traits(const ModelStatus *status, const Traits *traits);

/* The atomic count of the replies that somebody is waiting for. */
int *models_awaited(Models *models);

/* Consent can be taken back after a status was found. */
gboolean model_has_lost_consent(const ModelStatus *status);

/* What the adapter's `window` says now; 0 if the server will not say. */
int model_reported_window(const ModelStatus *status);
