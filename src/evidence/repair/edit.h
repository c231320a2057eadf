/* A small change to a learner's program, to be tried out. It is private: only its place, its kind
 * and the learner's own text at that place may be told. */
#pragma once

#include <glib.h>

/* The misconception that an edit mends. content/explanations/edit words each. */
typedef enum {
    EDIT_BOUNDARY,
    EDIT_OFF_BY_ONE,
    EDIT_COMPARISON,
    EDIT_CONDITION,
    EDIT_OPERATOR,
    EDIT_PRECEDENCE,
    EDIT_WRONG_VARIABLE,
    EDIT_WRONG_CONSTANT,
    EDIT_WRONG_FUNCTION,
    EDIT_WRONG_ARGUMENTS,
    EDIT_WRONG_TYPE,
    EDIT_WRONG_PART,
    EDIT_WRONG_RESULT,
    EDIT_START_VALUE,
    EDIT_MISSING_CASE,
    EDIT_MISSING_RETURN,
    EDIT_MISSING_STEP,
    EDIT_PRINT_FOR_RETURN,
    EDIT_DROPPED_RESULT,
    EDIT_EXTRA_STATEMENT,
    EDIT_WRONG_BLOCK,
    EDIT_ORDER,
    EDIT_CONTROL_FLOW,
    EDIT_SHARED_DATA,
    EDIT_TOO_SMALL,
    EDIT_INPUT_FORMAT,
    EDIT_OUTPUT_FORMAT,
    EDIT_EXTRA_OUTPUT,
} EditKind;

/* As the API spells them. */
extern const char *const edit_kind_names[];

typedef struct {
    guint start, end; /* the bytes that go */
    char *text;
    gboolean is_told; /* FALSE for the second half of a move */
    guint place;      /* the byte to tell of */
    int anchor;       /* the line that must run for it to matter, or 0 */
} Splice;

typedef struct {
    EditKind kind;
    double likelihood;    /* about 1 for the commonest slips */
    GArray *splices;      /* of Splice, in order and apart */
    gboolean is_repeated; /* its splices are the same change in several places */
    char *subject;        /* the learner's text that it is about */
    double rank;          /* the search's: the higher, the sooner it is tried */
} Edit;

/* With no splices yet. */
Edit *edit_new(EditKind kind, double likelihood, const char *subject);
void edit_free(Edit *edit);

/* Copies the text. FALSE, with no change, if it overlaps another. */
gboolean edit_add(Edit *edit, Splice splice);

static inline const Splice *edit_splice(const Edit *edit, guint index)
{
    return &g_array_index(edit->splices, Splice, index);
}

/* Appends the bytes from `start` to `end`, changed by those splices that lie within them. */
void edit_append(GString *text, const Edit *edit, const char *code, guint start, guint end);

/* The whole program. A NULL edit changes nothing. */
char *edit_apply(const Edit *edit, const char *code);

/* Where a byte of the edited program was before. New text counts as the place that is told of. */
guint edit_origin(const Edit *edit, guint offset);

/* Whether that byte of the edited program is new. */
gboolean edit_wrote(const Edit *edit, guint offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Edit, edit_free)
