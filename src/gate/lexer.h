/* The first step of code_read. */
#pragma once

#include "gate/code.h"

/* Fills in the lexemes, the comments, and of each line its lexemes and indentation. Every name is
 * left as LEXEME_READ. */
void lexer_scan(Code *code);
