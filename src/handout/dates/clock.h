/* A time of day as people write it, with its zone. */
#pragma once

#include "handout/dates/tokens.h"

typedef struct {
    gboolean is_given;
    int hour, minute, second;

    /* As GTimeZone names it: "-05:00" or "America/New_York". Empty for the learner's own. */
    char zone[32];
} Clock;

/* Returns the token after it, or NULL if no time starts here. */
const Token *clock_read(const Token *at, Clock *result);
