/* The checks that are rules. They are judged from the text, so nothing has to run. */
#pragma once

#include "homework/target.h"

/* The API's CheckResult, without `stale`. The target has no problem. */
json_t *rules_judge(const Check *check, const Target *target);

/* Differs whenever that result could. */
char *rules_fingerprint(const Target *target);

/* The API's notices: where the code does what an offered or confirmed rule forbids. */
json_t *rules_find_departures(const Desk *desk);
