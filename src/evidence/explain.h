/* Says why a run ended as it did. */
#pragma once

#include "run/runner.h"

/* Gives every result but a clean success at least one diagnostic. */
RunExplainer explain_run;
