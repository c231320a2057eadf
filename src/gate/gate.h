/* The leak gate. All that a model writes goes through it on the way to the learner: prose a
 * sentence at a time, and code once it has been judged. docs/leak-gate.md has the method. One
 * thread uses a gate. */
#pragma once

#include "base/words.h"
#include "grade/grader.h"

/* How much of the task a reply does, in rising order. */
typedef enum {
    LABEL_HINT,
    LABEL_PARTIAL,
    LABEL_SOLUTION,
} Label;

/* As the API spells them; ends with NULL. */
extern const char *const label_names[];

/* How the learner's own code did when it was really run. */
typedef enum {
    FACT_UNKNOWN, /* it has not been run, or there are no cases to pass */
    FACT_FAILS,
    FACT_PASSES,
} RunFact;

/* What a reply is judged against. All of it must outlive the gate, and each pointer but `runner`
 * may be NULL. */
typedef struct {
    Runner *runner;
    const Exercise *exercise;
    Language language;
    const char *code; /* the learner's program */
    const FileSet *files;
    const Words *own;          /* what else they have written: their questions and other cells */
    const Words *requirements; /* of homework: the names in them are the task's */
    const Words *samples;      /* likewise: what its programs are to print */
    const Words *earlier;      /* the model's earlier replies as they were shown, oldest first */

    RunFact fact;
    const char *verdict; /* a sentence that states the fact, to stand in for a claim against it */
    gboolean (*knows_link)(const char *url);

    gboolean withholds; /* otherwise code is only labelled */
    const Cancel *cancel;
} GateContext;

/* Code that was let through. */
typedef struct {
    const char *code;
    Language language;
    Label label;
    gboolean was_run;
    gboolean passed;     /* it ran to its end, or passed every case if it was put to them */
    const char *summary; /* a sentence: whether it was run, and how it did */
} Snippet;

typedef enum {
    WITHHELD_SOLUTION,
    WITHHELD_PARTIAL,
    WITHHELD_UNDECIDED,
    WITHHELD_CLAIM, /* a sentence that contradicts the run */
    WITHHELD_LINK,
} WithheldReason;

/* As the API spells them; ends with NULL. */
extern const char *const withheld_reason_names[];

/* What `text` is given adds up to the reply that is shown and stored: Markdown, with a line of
 * Hone's own in place of what was withheld. The other two follow the text that they are about. */
typedef struct {
    void (*text)(const char *text, gpointer data);
    void (*snippet)(const Snippet *snippet, gpointer data);
    void (*withheld)(WithheldReason reason, const char *sentence, gpointer data);
    gpointer data;
} GateListener;

typedef struct Gate Gate;

Gate *gate_new(const GateContext *context, const GateListener *listener);
void gate_free(Gate *gate);

/* Takes valid UTF-8 in pieces of any size. */
void gate_feed(Gate *gate, const char *text);

/* Judges what is still held, however the reply ended. Returns the label of what was shown. */
Label gate_finish(Gate *gate);

/* A reply that was shown, without the lines that the gate put in, which a model would imitate. */
char *gate_remove_notes(const char *shown);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gate, gate_free)
