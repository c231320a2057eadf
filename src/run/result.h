/* What a run leaves: the facts, and the diagnostics that explain them. */
#pragma once

#include "run/job.h"
#include "run/work_folder.h"

#include <jansson.h>

typedef enum {
    OUTCOME_OK,
    OUTCOME_ERROR,
    OUTCOME_COMPILE_ERROR,
    OUTCOME_CRASHED,
    OUTCOME_TIME_LIMIT,
    OUTCOME_MEMORY_LIMIT,
    OUTCOME_OUTPUT_LIMIT,
    OUTCOME_STOPPED,
    OUTCOME_BLOCKED,
    OUTCOME_SANDBOX_FAILURE,
} Outcome;

typedef enum {
    SEVERITY_ERROR,
    SEVERITY_WARNING,
    SEVERITY_NOTE,
} Severity;

/* As the API spells them. */
extern const char *const outcome_names[];
extern const char *const limit_names[];
extern const char *const severity_names[];

typedef struct {
    char *file; /* NULL for the program or cell that was run */
    int line;   /* from 1; 0 if unknown */
    int column; /* in characters, from 1; 0 if unknown */
} SourcePlace;

typedef struct {
    char *id;
    Severity severity;
    char *title;
    char *explanation;
    SourcePlace place;
    char *detail; /* the rest may be NULL */
    char *fix_label;
    char *fix_content;
} Diagnostic;

/* The fields of the "exception" record that runtime/python/failure.py sends. */
enum {
    EXCEPTION_KIND,    /* "syntax", "memory", "file_size" or empty */
    EXCEPTION_MESSAGE, /* "NameError: name 'x' is not defined" */
    EXCEPTION_FILE,    /* these three as in SourcePlace, with empty for NULL */
    EXCEPTION_LINE,
    EXCEPTION_COLUMN,
    EXCEPTION_TRACEBACK,
    EXCEPTION_FIELD_COUNT,
};

typedef struct {
    Outcome outcome;
    Limit limit;
    int exit_code;     /* -1 if there is none */
    int signal_number; /* or 0 */
    double duration_ms;
    gboolean is_repeat; /* a trial after the first, so all that its text shows has been said */
    gboolean state_lost;
    gboolean children_killed;
    Capture capture;
    Channel channel;

    /* Each may be NULL. */
    char *value;            /* of a cell's last expression */
    char *compiler_output;  /* errors or warnings */
    char *sanitizer_report; /* why a C or C++ program was ended */
    char *crash_step;       /* its variables then, as a recorder's step */
    char *problem;          /* why Hone could not run the program */

    GPtrArray *file_changes;   /* of FileChange */
    GPtrArray *files_left_out; /* of names */
    GPtrArray *safety_events;  /* of SafetyEvent */
    GPtrArray *diagnostics;    /* of Diagnostic, the most useful first */
} RunResult;

RunResult *run_result_new(ConsoleKind console);
void run_result_free(RunResult *result);

/* Sets the outcome, and all that goes with it, from the way that the job ended. */
void run_result_conclude(RunResult *result, const JobEnd *end);

void run_result_set_limit(RunResult *result, Limit limit);

/* Collects what the program did to its files. */
void run_result_collect_files(RunResult *result, WorkFolder *folder, const FileSet *filled);

/* The API's Run. With a transcript, it has a cell's extra fields. */
json_t *run_result_to_json(const RunResult *result);
json_t *diagnostics_to_json(const GPtrArray *diagnostics);

/* The first two parts of its id: "python.index-error" of "python.index-error.empty". */
char *diagnostic_family(const Diagnostic *diagnostic);

/* Whether it comes from reading or compiling the code, and so is the same for any input. */
gboolean diagnostic_is_of_text(const Diagnostic *diagnostic);

Diagnostic *diagnostic_copy(const Diagnostic *diagnostic);
void diagnostic_free(Diagnostic *diagnostic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagnostic, diagnostic_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RunResult, run_result_free)
