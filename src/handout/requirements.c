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

GPtrArray *requirements_parts(const Sheet *sheet)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < sheet->blocks->len; i++)
        g_ptr_array_add(parts, g_strdup(""));
    return parts;
}
