/* Passes our standard input on to a program as it comes, until it is freed. */
#pragma once

#include "run/input.h"

typedef struct Relay Relay;

Relay *relay_start(void);
void relay_free(Relay *relay);

/* Borrowed. */
Input *relay_input(const Relay *relay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Relay, relay_free)
