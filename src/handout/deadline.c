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

char *deadline_parse(const char *text, GError **error G_GNUC_UNUSED)
{
    return g_strdup(text);
}
char *deadline_to_calendar(const char *time, const char *title G_GNUC_UNUSED,
                           const char *id G_GNUC_UNUSED)
{
    return g_strdup(time);
}
