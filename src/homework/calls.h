/* A check that is a call, as one of the grader's cases. */
#pragma once

#include "homework/desk.h"

/* For a script in C or C++, `*signature` becomes that of the function as far as the call's values
 * show it, in signature_parse's form. Fails if the call cannot be made in that language. */
Case *calls_make_case(const Check *check, const Script *script, char **signature, GError **error);

/* Such a signature, with its lists passed as the script takes them. */
Signature *calls_parse_signature(const char *text, const Script *script, GError **error);

/* What the call's arguments show of the function, whose result is left as None. NULL unless they
 * are numbers, strings or lists of them. */
Signature *calls_infer_signature(const Check *check, const Script *script);
