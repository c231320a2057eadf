/* A running Hone: the database, the runner, the exercises and the tutor, behind the HTTP server. */
#pragma once

#include "base/settings.h"

typedef struct Application Application;

/* Both must outlive it. The caller must hold the data folder's lock. */
Application *application_start(const Settings *settings, const char *token, GError **error);
int application_port(const Application *application);

/* Stops every run and reply, stores how each ended, and frees the port. */
void application_stop(Application *application);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Application, application_stop)
