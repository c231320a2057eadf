/* Results as a terminal shows them. */
#pragma once

#include "grade/grade.h"

#include <stdio.h>

/* `name` is the file of a diagnostic that names none. */
void report_diagnostic(FILE *stream, const char *name, const Diagnostic *diagnostic);

/* On standard output: each failure, with its first difference marked, and then the summary. */
void report_grade(const char *name, const Grade *grade);
