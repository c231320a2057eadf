/* What a reply is measured against: what the learner has before them already, and, in private, the
 * reference solutions. */
#pragma once

#include "gate/code.h"
#include "gate/gate.h"

typedef struct {
    const GateContext *context;
    const Exercise *exercise; /* may be NULL */
    gboolean has_cases;       /* that code can be put to */
    gboolean is_open;  /* cases do not cover all of it, so the learner's words say what it is */
    const char *entry; /* the function or class that they call; NULL for a program */

    Code *learner;                    /* empty if they have no code */
    Code *starters[LANGUAGE_COUNT];   /* NULL where the cases cannot be run */
    Code *references[LANGUAGE_COUNT]; /* NULL where there is none */

    GHashTable *names;        /* of variables and functions that the learner can see */
    GHashTable *secret_names; /* the references' */
    GHashTable *adopted;      /* see task_adopt_names */
    GHashTable *constants;    /* numbers and strings that are peculiar to the task */
    GHashTable *words;        /* the stems of those that say what it is about */
    GHashTable *sample_words; /* and of those in the samples */
    gboolean asks_for_code;   /* as in "write me a function" */

    GString *seen; /* these two are for the functions below */
    GString *secret;
} Task;

Task *task_new(const GateContext *context);
void task_free(Task *task);

/* Whether the learner has seen or written the line, be it as part of a longer one. */
gboolean task_knows(const Task *task, const Line *line);

/* Whether they have seen all the lines, whole, in this order and indented alike. */
gboolean task_is_quoted(const Task *task, const Code *code);

/* Whether a reference solution has the line, be it as part of a longer one. */
gboolean task_hides(const Task *task, const Line *line);

gboolean task_has_constant(const Task *task, const char *text);

/* Whether the text, which may be a name in any style, has one of the task's words. */
gboolean task_is_named_in(const Task *task, const char *text);

/* How many of the samples' words the strings in the code have. */
guint task_count_sample_words(const Task *task, const Code *code);

/* An example on any subject may have a commonplace name. A peculiar one is not short either. */
gboolean task_is_commonplace_name(const char *name);
gboolean task_is_peculiar_name(const char *name);

/* Takes the names that the code binds for the task's own from now on. */
void task_adopt_names(Task *task, const Code *code);

/* Whether the function has the parameters that the cases would call it with. */
gboolean task_could_call(const Task *task, const Line *definition, Language language);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)
