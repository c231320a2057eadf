/* Takes a model's reasoning out of the text of its reply. Some models open with it between tags,
 * which may come in pieces. Others' templates write the opening tag, so only the closing one comes.
 */
#pragma once

#include <glib.h>

typedef enum {
    REASONING_UNKNOWN,  /* too little has come to tell */
    REASONING_PRESUMED, /* all is held, for a closing tag that is expected */
    REASONING_INSIDE,
    REASONING_OVER, /* and only white space has followed */
    REASONING_ANSWERING,
} ReasoningState;

typedef struct {
    gboolean seen;      /* the model has reasoned, or is presumed to be doing so */
    gboolean unopened;  /* a closing tag came without an opening one */
    gboolean misjudged; /* one was expected, and the reply ended without it */

    ReasoningState state;
    gboolean may_be_unopened;
    char last_shown;
    const char *closing_tag;
    GString *held;
} ReasoningFilter;

void reasoning_init(ReasoningFilter *filter, gboolean expect_only_closing_tag);
void reasoning_clear(ReasoningFilter *filter);

/* Appends to `answer` what can now be shown. Reasoning before a closing tag that was not expected
 * is dropped only as far as it has not been shown yet. */
void reasoning_feed(ReasoningFilter *filter, const char *text, GString *answer);

/* The server has sent reasoning in a field of its own, so the text is the answer. */
void reasoning_note_field(ReasoningFilter *filter);

/* No more will come. `whole` is whether the model ended the reply itself. */
void reasoning_end(ReasoningFilter *filter, gboolean whole, GString *answer);
