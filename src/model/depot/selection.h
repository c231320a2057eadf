/* Putting a model to use, be it a chat model or a speech model. */
#pragma once

#include "model/depot/weights.h"
#include "model/model.h"

/* `path` is absolute. NULL leaves the choice to the settings again. */
gboolean selection_use_file(const Settings *settings, Models *models, WeightKind kind,
                            const char *path, GError **error);

/* Whether that file is the choice in force, by any of its names. */
gboolean selection_is_file(const Settings *settings, Models *models, WeightKind kind,
                           const char *path);

/* Chooses a running server's model, once the server has shown that it has it. Without a URL it is
 * looked for on the server in use, and then where the settings lead. Returns its status. */
ModelStatus *selection_use_server(const Settings *settings, Models *models,
                                  const ModelChoice *wanted, GError **error);

/* Whether a chat model is wanting: none is chosen or answers, and the settings allow a file. */
gboolean selection_is_open(const Settings *settings, Models *models);
