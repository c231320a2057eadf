#include "handout/deadline.h"

Deadline *deadline_find(const Sheet *sheet G_GNUC_UNUSED, GDateTime *today G_GNUC_UNUSED)
{
    return NULL;
}

void deadline_free(Deadline *deadline)
{
    g_ptr_array_unref(deadline->readings);
    g_free(deadline);
}
