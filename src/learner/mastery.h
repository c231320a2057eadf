/* What a learner's record shows of each concept and exercise. It reads no clock and no database:
 * the same catalog and history always give the same result. docs/learner-model.md has the rules. */
#pragma once

#include "content/catalog.h"
#include "learner/history.h"

/* How long help, or the sight of a solution, stays fresh. Less than a day, so that what is solved
 * one evening can be reviewed the next afternoon. */
#define MASTERY_FRESH_SPAN (20 * G_TIME_SPAN_HOUR)

enum {
    MASTERY_STUCK_FAILURES = 5,
    MASTERY_TELLING_FAILURES = 3, /* enough where there is other reason for doubt */
    MASTERY_SETBACKS_PER_LEVEL = 2,
    MASTERY_DAILY_REVIEWS = 3,
};

typedef enum {
    LEVEL_NOT_MET,
    LEVEL_FRAGILE,
    LEVEL_WITH_HINTS,
    LEVEL_ALONE,
    LEVEL_CAN_TRANSFER,
} Level;

enum {
    LEVEL_COUNT = LEVEL_CAN_TRANSFER + 1
};

typedef enum {
    STATUS_NEW,
    STATUS_ATTEMPTED,
    STATUS_ASSISTED,
    STATUS_SOLVED, /* unaided, at least once */
} Status;

/* What a pass is worth. */
typedef enum {
    CREDIT_NONE,   /* it is not a pass */
    CREDIT_REPEAT, /* the solution had just been seen */
    CREDIT_SHOWN,  /* the tutor had just shown a solution */
    CREDIT_HELPED,
    CREDIT_GUESSED, /* a prediction or a puzzle, after many tries */
    CREDIT_HALF,    /* a prediction or a puzzle, unaided */
    CREDIT_FULL,    /* code written unaided */
} Credit;

/* As the API spells them; each ends with NULL. */
extern const char *const level_names[], *const status_names[];

/* How the learner stands with one exercise. A Moment is 0 for never. */
typedef struct {
    const Exercise *exercise;
    GPtrArray *concepts; /* of Concept */
    Status status;
    Moment worked_at, helped_at, shown_at, passed_at;

    /* Since its last pass. */
    gboolean is_open; /* it has been worked on */
    int failures;
    gboolean slipped; /* into a telling mistake */
} Standing;

typedef struct {
    const char *id;
    char *title, *name;   /* see names.h */
    GPtrArray *standings; /* of the exercises that teach it, in the catalog's order */
    Level level;
    Moment due; /* of its next review; 0 until it has been solved */
    int attempts;

    /* What speaks for it. */
    int passes;          /* in halves: a prediction or a puzzle is one, and written code two */
    int credit;          /* the unaided ones among them */
    int breadth;         /* points for different problems, each solved alone when it was new */
    int hardest;         /* the Difficulty solved alone, or -1 */
    gboolean is_implied; /* something that builds on it has been solved alone */

    /* What speaks against it. */
    int setbacks;
    int failures;            /* since its last pass */
    gboolean is_stuck;       /* and nothing has been solved since */
    const Standing *trouble; /* where it last went wrong */
    const char *habit;       /* a kind of mistake that recurs, or NULL */
    GHashTable *mistakes;    /* the Standing in which each kind was first made */

    GTimeSpan interval;
    Moment interval_set_at;
    const Entry *last_solve;
} Concept;

typedef struct {
    const Catalog *catalog;
    GPtrArray *standings; /* in the catalog's order */
    GPtrArray *concepts;  /* in the order in which the catalog brings them up */
    GHashTable *standings_by_id, *concepts_by_id;
    int level_counts[LEVEL_COUNT];
    const Standing *latest;                    /* the last worked on, or NULL */
    Moment reviewed_at[MASTERY_DAILY_REVIEWS]; /* the last few reviews, oldest first */
    Moment retry_helped_at; /* when a review, or practice of a weak concept, last needed help */
} Mastery;

/* `history` may be NULL. The catalog, and every entry that is added, must outlive it. */
Mastery *mastery_new(const Catalog *catalog, const History *history);
void mastery_free(Mastery *mastery);

/* Entries go in oldest first. One whose exercise is not in the catalog changes nothing. */
Credit mastery_add(Mastery *mastery, const Entry *entry);

/* NULL if the catalog has no such exercise, or none that teaches the concept. */
const Standing *mastery_standing(const Mastery *mastery, const char *exercise_id);
const Concept *mastery_concept(const Mastery *mastery, const char *id);

gboolean concept_is_due(const Concept *concept, Moment now);

static inline gboolean concept_leans_on_help(const Concept *concept)
{
    return concept->setbacks >= MASTERY_SETBACKS_PER_LEVEL;
}

/* Whether it has been passed, long enough ago that passing it again could count as unaided. */
gboolean standing_has_rested(const Standing *standing, Moment now);

/* Whether a session in which it has passed is of no more use: it is due for review or for a try
 * without help, or the record has no pass since it was last worked on. */
gboolean standing_wants_another_go(const Standing *standing, Moment now);

static inline gboolean credit_is_unaided(Credit credit)
{
    return credit >= CREDIT_HALF;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mastery, mastery_free)
