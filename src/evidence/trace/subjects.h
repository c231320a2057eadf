/* Recording what is not a whole program: a notebook's cell, and an answer on one case. */
#pragma once

#include "evidence/trace/recording.h"
#include "grade/grader.h"
#include "notebook/cells.h"

typedef struct {
    const char *cell_id;
    Input *input;
    gboolean confirmed; /* the learner has agreed to run a model's code */
    const Cancel *cancel;
} CellRecordingRequest;

/* With the session's files and options. A Python cell gets a new interpreter, in which the
 * statements of the cells above it that prepare its names are run first, unrecorded. */
Recording *recording_of_cell(Runner *runner, Store *store, const CellRecordingRequest *request,
                             GError **error);

/* On a visible case, by its index. */
Recording *recording_of_case(Runner *runner, const Exercise *exercise, const Submission *submission,
                             guint index, GError **error);

/* On an input as describe_input words it. */
Recording *recording_of_input(Runner *runner, const Exercise *exercise,
                              const Submission *submission, const char *input, GError **error);
