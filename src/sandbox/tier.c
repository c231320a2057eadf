#include "sandbox/tier.h"

void tier_add_bare_warden(Words *argv, const char *warden, const char *const *readable)
{
    g_autofree char *temporary = g_canonicalize_filename(g_get_tmp_dir(), NULL);
    words_add(argv, warden, "--bare", temporary);
    words_add_list(argv, readable);
}
