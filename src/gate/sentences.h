/* What Hone says in its own voice inside a reply. The wording is in content/gate/sentences.json. */
#pragma once

#include "gate/audition.h"

/* A copy of the sentence under that key. */
char *sentences_get(const char *key);

/* How code did. `total` is the number of cases, or 0 if it was run alone. */
char *sentences_tell_score(Fit fit, const Score *score, guint total);
