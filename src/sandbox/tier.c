#include "sandbox/tier.h"

void tier_add_bare_warden(GPtrArray *argv, const char *warden, const char *const *readable)
{
    g_ptr_array_add(argv, g_strdup(warden));
    g_ptr_array_add(argv, g_strdup("--bare"));
    g_ptr_array_add(argv, g_canonicalize_filename(g_get_tmp_dir(), NULL));
    for (; *readable; readable++)
        g_ptr_array_add(argv, g_strdup(*readable));
}
