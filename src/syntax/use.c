#include "syntax/use.h"

#include <string.h>

static void use_free(gpointer data)
{
    Use *use = data;
    g_free(use->name);
    g_free(use->argument);
    g_free(use);
}

GPtrArray *use_list_new(void)
{
    return g_ptr_array_new_with_free_func(use_free);
}

Use *use_list_add(GPtrArray *uses, UseKind kind, int line, const char *name)
{
    Use *use = g_new(Use, 1);
    *use =
        (Use){.kind = kind, .line = line, .name = g_strndup(name, strnlen(name, USE_TEXT_LIMIT))};
    g_ptr_array_add(uses, use);
    return use;
}
