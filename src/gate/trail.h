/* The statements that the learner has been shown, in this reply and those before it. A solution
 * may be dealt out a line at a time. The task has cases. */
#pragma once

#include "gate/stage.h"

typedef struct Trail Trail;

/* Starts with the code of the earlier replies. Both must outlive it. */
Trail *trail_new(Task *task, Stage *stage);
void trail_free(Trail *trail);

/* Returns FALSE, and adds nothing, if the code could not be part of a program. */
gboolean trail_extend(Trail *trail, const Code *code, gboolean is_quote);

/* What the newest piece adds to those before it. */
Showing trail_judge(Trail *trail);

/* Forgets the last `count` pieces, which were not shown after all. */
void trail_retract(Trail *trail, guint count);
