/* Python is recorded by runtime/python/hone_recorder, in the interpreter that runs it. */

#include "evidence/trace/recorder.h"

const Recorder python_recorder = {
    .limits = {.steps = 10000,
               .items = 100,
               .objects = 300,
               .characters = 200,
               .bytes = 4 << 20,
               .seconds = 3},
};
