/* The wording of diagnostics, which is data: content/explanations/SOURCE/. */
#pragma once

#include "evidence/finding.h"

/* By the first rule of the finding's source that fits it. */
Diagnostic *rules_explain(const Finding *finding);
