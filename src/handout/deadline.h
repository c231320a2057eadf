/* When the work is due. A time is ISO 8601: "2026-10-05" for a day, "2026-10-05T23:59:00" on the
 * learner's clock, or the same with an offset where the handout names a zone. */
#pragma once

#include "base/words.h"
#include "handout/sheet.h"

typedef struct {
    Span span;
    /* One time, or several for the learner to choose from: the earliest first, or the likelier of
     * the two ways to read "03/04". */
    Words *readings;
    char *as_written;         /* the one at `span`; NULL if its day and month could be swapped */
    gboolean year_is_assumed; /* nothing in the handout gives it */
} Deadline;

/* NULL if none is stated. `today` decides a year that the handout leaves out. */
Deadline *deadline_find(const Sheet *sheet, GDateTime *today);
void deadline_free(Deadline *deadline);

/* A time that the learner gave, in the form above. It may lack its seconds. */
char *deadline_parse(const char *text, GError **error);

/* An iCalendar file with one event, at a time in the form above. `id` is the same for each export
 * of one assignment, so that importing it again moves the event. */
char *deadline_to_calendar(const char *time, const char *title, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Deadline, deadline_free)
