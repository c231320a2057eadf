/* The bullets, numbers and letters that begin the items of a list. */
#pragma once

#include <glib.h>

enum {
    MARKER_MAX_BYTES = 32
};

typedef enum {
    MARKER_BULLET,
    MARKER_CHECKBOX,
    MARKER_NUMBER,  /* in any script */
    MARKER_OUTLINE, /* "2.1", which may as well begin a heading, or be a decimal */
    MARKER_LETTER,
    MARKER_ROMAN,
} MarkerKind;

typedef struct {
    MarkerKind kind;
    char text[MARKER_MAX_BYTES]; /* for Block.marker: "•" for any bullet or box, else as written */
    gsize length;                /* bytes from the line's start to the item's text */
    int value;                   /* its place in its list, from 1; an outline's last number */
    int parts;                   /* how many numbers an outline has; otherwise 1 */
    guint32 series;              /* alike in the markers of one list: "1." "2.", but not "1)" */

    /* Prose or code can begin so too: a dash, "o", "A." and "2.1". Look for a second sign. */
    gboolean is_doubtful;
} Marker;

/* Whether the line, which is UTF-8 and may be indented, begins with a marker. It may hold nothing
 * else. "i." is read as a Roman numeral and "v." or "x." as letters, until marker_follows. */
gboolean marker_read(const char *line, Marker *marker);

/* Whether `marker` is the next in the list of `previous`. If it is so as a letter in place of a
 * Roman numeral, as "i." is after "h.", or the other way round, it is changed to that. */
gboolean marker_follows(const Marker *previous, Marker *marker);

/* A number in the style of "1", "a", "A", "i" or "I". */
char *marker_spell(int value, char style);
