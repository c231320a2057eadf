/* Calls with their results. */
#pragma once

#include "handout/offers/harvest.h"

/* Offers `ask` with those arguments, if they and the result are values and suit it. */
void examples_offer(Harvest *harvest, const Ask *ask, const char *arguments, const char *result,
                    const Line *line);

/* Takes the call of `function` and offers it, unless its items may come in another order. */
void examples_offer_call(Harvest *harvest, Check *check, Span span, const Line *line,
                         const char *function);

/* Whether a call of that function can be the learner's, and always gives the same result. */
gboolean examples_can_test(const Harvest *harvest, const char *name);

/* What `print` shows as `printed`, as a check. NULL if there is no telling. */
Check *examples_from_print(const Harvest *harvest, const char *call, const char *function,
                           const char *printed);

/* Offers the `>>>` session that starts on that line, and returns the line after it. */
const Line *sessions_read(Harvest *harvest, const Line *line);
