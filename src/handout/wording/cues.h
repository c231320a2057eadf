/* How hard a sentence asks for something, by its wording. All of these take a gist. */
#pragma once

#include "handout/requirements.h"

/* From the weakest. Where a sentence stands decides how much it needs. */
typedef enum {
    FORCE_POLICY,
    FORCE_ASIDE,      /* advice, permission or an example */
    FORCE_CHORE,      /* "Run it", which is mostly said to the reader and not of the code */
    FORCE_NONE,       /* a plain statement, or a fragment */
    FORCE_DESCRIBES,  /* "It returns the sum", which may be said of any code */
    FORCE_ASKS,       /* "Round the sum", "The sum should be rounded" */
    FORCE_SETS,       /* "Write a function that" */
    FORCE_INSISTS,    /* "You must", "Do not use" */
    FORCE_NAMES_FILE, /* "Submit sum.py", which holds wherever it is said */
} Force;

Force cues_force(const char *gist);

RequirementKind cues_kind(const char *gist);

/* Whether what comes after it in its paragraph is a hint or an example too. */
gboolean cues_open_aside(const char *gist);

/* Whether it speaks of code, as policy does not. */
gboolean cues_mention_work(const char *gist);

/* Whether it tells against the list that it leads to: what is provided, learnt or allowed. */
gboolean cues_dismiss_list(const char *gist);

/* Whether it tells for it, though it asks nothing itself: "The rules are:". */
gboolean cues_announce_list(const char *gist);

/* Whether it is a question for the student, if it stands where questions are set. */
gboolean cues_question(const char *gist);

/* Whether running text is in a language other than English. */
gboolean cues_are_foreign(const char *text);

/* The same for one sentence among English ones, which needs some sign of it. */
gboolean cues_sound_foreign(const char *gist);
