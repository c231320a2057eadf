/* The model that Hone serves itself, from a file. Its status is known without asking the server,
 * which has an address only for the length of a lease. */
#pragma once

#include "model/model.h"

/* Fills in a new status. */
void own_examine(ModelStatus *status, const char *file);

/* Waits for the model to load, of which the request is told. */
Lease *own_lease(const ModelStatus *status, const ChatRequest *request, GError **error);

/* What the server says, or last said; until then, what it will be asked for. */
int own_window(const ModelStatus *status);
