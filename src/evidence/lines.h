/* The last step of a diagnosis: which lines are wrong, and how to say so. */
#pragma once

#include "evidence/diagnosis.h"
#include "evidence/inquiry.h"

/* Sets the lines and the kind, puts their diagnostics first, and adds to the summary. */
void lines_find(Inquiry *inquiry, Failure failure, Diagnosis *diagnosis);
