#include "handout/requirements.h"

const char *const requirement_kind_names[] = {"task", "constraint",  "prohibition",
                                              "name", "deliverable", NULL};

void requirement_free(Requirement *requirement)
{
    g_free(requirement->text);
    g_free(requirement->part);
    g_free(requirement);
}

GPtrArray *requirements_find(const Sheet *sheet G_GNUC_UNUSED, gboolean *is_cut)
{
    *is_cut = FALSE;
    return g_ptr_array_new_with_free_func((GDestroyNotify)requirement_free);
}

char *requirements_title(const Sheet *sheet)
{
    return g_strdup(sheet->title);
}
