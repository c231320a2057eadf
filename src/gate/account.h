/* Says truthfully whether code that is shown was run, and how it did. */
#pragma once

#include "gate/stage.h"

/* As in Snippet. */
typedef struct {
    Language language;
    gboolean was_run, passed;
    char *summary;
} Account;

/* Of code that has been put to the cases. */
Account account_of_showing(const Task *task, const Code *code, const Showing *showing);

/* Runs the code by itself, if it is a whole program that needs no input. */
Account account_of_example(const Task *task, Audition *audition, const Code *code);

/* `reason` is a key of the sentences. */
Account account_not_run(const Task *task, const Code *code, const char *reason);

/* Whether it has all that it needs to be run by itself. */
gboolean account_is_program(const Task *task, const Code *code);
