/* The HTTP server: loopback only, with a thread for each connection. */
#pragma once

#include "api/request.h"

typedef struct Server Server;

/* Listens on `port`, or on a free one for 0. Connections wait until server_start. */
Server *server_listen(int port, GError **error);
int server_port(const Server *server);

/* Both must outlive the server. */
gboolean server_start(Server *server, const Services *services, const char *token, GError **error);

/* Waits for the requests under way, so cancel the services' `closing` first. */
void server_free(Server *server);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_free)
