/* Word's equations. */
#pragma once

#include "handout/formats/xml.h"

/* An oMath element on one line, as a programmer would type it: (a+b)/2, x^2, sqrt(n). */
char *docx_math_text(const xmlNode *equation);
