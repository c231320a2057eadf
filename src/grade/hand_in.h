/* Submissions as they lie on disk: one learner's files, or a folder of a whole class's. */
#pragma once

#include "grade/grader.h"

/* `paths` ends with NULL, and is one program; or, for a prediction, one text file. */
Grade *hand_in_grade_files(Grader *grader, const Exercise *exercise, const char *const *paths,
                           const Cancel *cancel, GError **error);

/* One learner's file or folder. */
typedef struct {
    char *path;
    char *name; /* for people; valid UTF-8 */
    char *file; /* likewise, of what was taken for the answer; or NULL */

    /* Once it has been graded it has one of these. */
    Grade *grade;
    GError *error;
} HandIn;

/* Whether it is named as a table of marks is, and so is no one's work. */
gboolean hand_in_is_table(const char *path);

/* Of HandIn, in an array that frees them. Each path is a hand-in if it is a file. If it is a
 * folder, each file and folder in it is one. */
GPtrArray *hand_ins_find(const char *const *paths, GError **error);

void hand_in_grade(HandIn *hand_in, Grader *grader, const Exercise *exercise, const Cancel *cancel);
