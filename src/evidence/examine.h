/* What differs by language when a run is explained. */
#pragma once

#include "evidence/finding.h"

/* Reads the learner's text beside a run's findings. It gives them the facts that the rules need,
 * drops those that only follow from another, and adds the mistakes that raise nothing. */
typedef void Examiner(const RunRequest *request, const RunResult *result, GPtrArray *findings);

Examiner python_examine, native_examine;
