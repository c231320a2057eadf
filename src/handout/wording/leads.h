/* The sentence before a list or a table, and what it makes of the entries. */
#pragma once

#include "handout/wording/cues.h"
#include "handout/wording/sentences.h"
#include "handout/wording/titles.h"

typedef enum {
    LEAD_NEUTRAL,   /* the entries speak for themselves */
    LEAD_DEMANDS,   /* each is asked for */
    LEAD_DISMISSES, /* they are hints, examples or things provided */
    LEAD_POLICY,
} LeadKind;

typedef struct {
    int level; /* of its own block */
    guint block;
    LeadKind kind;
    char *text; /* NULL unless it points to the entries */
    Force force;
} Lead;

/* Of Lead: those of the lists that a place is in, the outermost first. */
GArray *leads_new(void);

/* The lead-in that holds at `level`, after those that do not have been dropped. Its text lasts
 * until they change. */
Lead leads_find(GArray *leads, int level);

/* The same for the item at `index`. A hint between two numbered ones does not lead to the second.
 */
Lead leads_find_for_entry(GArray *leads, const Block *entry, guint index);

/* Whether a sentence says that something follows. */
gboolean lead_points_ahead(const Sentence *sentence);

/* For a sentence that does. It `is_wanted` if it would be an item by itself. */
LeadKind lead_classify(LeadKind outer, Role role, const Sentence *sentence, Force force,
                       gboolean is_wanted);

/* Whether a paragraph with no bullet is an entry all the same, after a colon and its like. */
gboolean lead_takes_line(const Lead *lead, const Block *line);

/* An entry's `text`, with the lead-in's words if it needs them. */
char *lead_word_entry(const Lead *lead, const char *text, const char *gist, Force force);
