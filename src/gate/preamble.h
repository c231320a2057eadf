/* The imports or includes that a piece of code may have left out. */
#pragma once

#include "gate/code.h"

/* As whole lines; empty if it needs none. */
char *preamble_for(const Code *code, Language language);
