/* Adds facts to the finding that says why a Python run ended. content/explanations/python-facts.md
 * lists them. Those that came from the interpreter are the program's own word, and any may be
 * missing. */
#pragma once

#include "evidence/finding.h"
#include "evidence/python/pieces.h"

/* For code that Python could not read. The message gains a second line: the statement at fault,
 * without its comments and with `_` for what is in its strings. */
void unreadable_examine(Finding *finding, const char *code);

/* Picks out the operand that the message is about, as `culprit`, and puts each into words. */
void operands_examine(Finding *finding);

/* Finds the name, attribute or key that the missing one was perhaps meant to be. */
void spelling_examine(Finding *finding);

/* Whether `candidate` is within a slip or two of `word`, and so how many; else G_MAXINT. */
int spelling_distance(const char *word, const char *candidate);

/* For an error in an exercise's own call, which has no line: finds the `def` that it is about. */
void harness_examine(Finding *finding, const Pieces *pieces);

/* For a run that was interrupted: picks the loop that held it up, and places the finding there.
 * `mistakes` may show why that loop cannot end. */
void stuck_examine(Finding *finding, const RunRequest *request, const GPtrArray *mistakes);

/* Gives the facts `from` and `from_*` the names `to` and `to_*` as well. */
void facts_copy(Finding *finding, const char *from, const char *to);

/* Like finding_get, for the fact `ROLE_name`. */
const char *facts_get(const Finding *finding, const char *role, const char *name);
void facts_set(Finding *finding, const char *role, const char *name, const char *text);

/* FALSE if the text is NULL or is no whole number. */
gboolean facts_read_number(const char *text, gint64 *number);
