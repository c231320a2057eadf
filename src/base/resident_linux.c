#include "base/resident.h"

#include <string.h>
#include <unistd.h>

gint64 resident_bytes(GPid pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/statm", pid), *pages = NULL;
    const char *second = g_file_get_contents(path, &pages, NULL, NULL) ? strchr(pages, ' ') : NULL;
    return second ? g_ascii_strtoll(second, NULL, 10) * sysconf(_SC_PAGESIZE) : 0;
}
