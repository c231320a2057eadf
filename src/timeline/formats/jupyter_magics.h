/* IPython's additions to Python, such as `%time`, `!ls` and `len?`. A cell in Hone is plain Python,
 * since it is also graded and handed in, so they are put aside in marked comments. */
#pragma once

#include <glib.h>

/* The same lines as Python. What `%time` or `%%time` would have run still runs. */
char *magics_put_aside(const char *source);

/* The way back. The code is left as it is unless its marked comments are all magics. */
char *magics_bring_back(const char *code);
