/* The parts of a handout that bear on a question. */
#pragma once

#include "handout/sheet.h"

/* The few blocks that share the most telling words with it, in the sheet's order. May be empty. */
char *passages_for_question(const Sheet *sheet, const char *question);
