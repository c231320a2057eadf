/* For the drivers: a process that lives on in its box, and serves one request after another. A
 * request is a length of ten digits and that many bytes, with three streams attached. The process
 * says "started" and "done" on its channel; if it forked for the request, it says "status" too,
 * and after a trial it gives the "peak" of its memory. */
#pragma once

#include "run/driver.h"

struct Interpreter {
    Box *box;
    WorkFolder *folder;
    int channel;
    int complaints;     /* its standard error until it gets the first run's */
    double unfrozen_ms; /* how long it has run since its CPU time was last counted afresh */
    gboolean has_served;
};

/* Takes the box, and starts the command there with streams and a channel of our making. */
Interpreter *interpreter_start(Box *box, BoxCommand command, GError **error);

/* Reads what the warden said while nobody was listening. */
gboolean interpreter_has_died(Interpreter *interpreter);

/* Sends `fields`, attends the run and concludes `result`. Sets `*alive` to whether the process can
 * serve again. */
gboolean interpreter_serve(Interpreter *interpreter, const RunContext *context,
                           const RunRequest *request, const char *const *fields, Slot *slot,
                           RunResult *result, gboolean *alive, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Interpreter, interpreter_free)
