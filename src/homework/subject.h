/* One function or program of the learner's, with its checks made into an exercise. So the grader,
 * the search for a fault and the leak gate treat homework as they treat practice. */
#pragma once

#include "grade/grader.h"
#include "homework/target.h"

typedef struct {
    const Script *script;
    Exercise *exercise;
    GPtrArray *checks; /* of CheckRecord, one for each of the exercise's cases */
    FileSet *files;    /* the session's, and what a Python cell needs of those before it */
    char *fingerprint; /* differs whenever the code would run differently */
} Subject;

/* Of Subject, for the desk's confirmed calls and runs. They borrow from the desk. `problems` gains
 * a sentence by the id of each check that cannot be run; it has to own its values. */
GPtrArray *subjects_gather(const Desk *desk, GHashTable *problems);

/* The one that has this check, or NULL. */
const Subject *subjects_find(const GPtrArray *subjects, const CheckRecord *record);

/* The examples, confirmed or only offered, of the one function or program that a question about
 * this script is most likely about. For trying a model's code on, and never the learner's. May be
 * NULL. */
Subject *subject_guess(const Desk *desk, const Script *script, const char *question);
void subject_free(Subject *subject);

/* A Subject's `files`, for one of the desk's scripts that these statements are to use. */
FileSet *subject_gather_files(const Desk *desk, const Script *own, const Words *calls);
char *subject_fingerprint(const Script *script, const RunOptions *options, const FileSet *files);

/* It borrows from the subject. */
Submission subject_submission(const Subject *subject, const Cancel *cancel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Subject, subject_free)
