/* A line on standard error that shows how far a long job has come. It is drawn only on a terminal.
 */
#pragma once

#include <glib.h>

typedef struct {
    guint total;
    guint done;
    const char *suffix; /* follows the total; may be NULL */
} ProgressBar;

void progress_bar_draw(const ProgressBar *bar);

/* Before anything else is printed. */
void progress_bar_erase(void);
