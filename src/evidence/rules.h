/* The wording of diagnostics, which is data: content/explanations/SOURCE.ini. */
#pragma once

#include "evidence/finding.h"

/* By the first rule of the finding's source that matches its message. */
Diagnostic *rules_explain(const Finding *finding);
