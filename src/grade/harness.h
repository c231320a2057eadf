/* What differs by language when a function or a class is graded: the starter code, and how calls
 * reach the learner's code. Each harness sends what came back as a "value" record on the channel
 * (run/channel.h), whose body is a literal that value_parse reads. That is the result; or the
 * changed argument; or, for a class, a list of the results of the calls that have one. */
#pragma once

#include "content/exercise.h"

typedef struct {
    char *(*starter)(const Exercise *exercise);

    /* The program that serves any case of the exercise. The learner's code keeps its line numbers,
     * and a `main` of their own is not run. NULL if the code needs nothing added. */
    char *(*program)(const Exercise *exercise, const char *code);

    /* One case's calls, without what they are expected to give. A compiled harness gets this as its
     * standard input, in a process of its own for each case. */
    GString *(*request)(const Exercise *exercise, const Case *test);
} Harness;

extern const Harness python_harness, c_harness, cpp_harness;

const Harness *harness_for(Language language);

/* Python's request for any function, with a tuple. `changed` is as in Exercise. */
GString *harness_request_python_call(const char *name, const Value *arguments, int changed);
