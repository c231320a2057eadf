#include "model/depot/machine.h"

#include "base/pattern.h"

#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* Cuts off the last step of an absolute path. FALSE if it was the top already. */
static gboolean climb(char *path)
{
    char *slash = strrchr(path, '/');
    if (!slash || g_str_equal(path, "/"))
        return FALSE;
    slash[slash == path] = '\0';
    return TRUE;
}

/* A container's own group is often mounted as the top, so that the lower folders are missing. */
static gint64 lowest_limit(const char *root, const char *mount, char *group, const char *file)
{
    gint64 lowest = G_MAXINT64;
    do {
        g_autofree char *path = g_build_filename(root, mount, group, file, NULL), *text = NULL;
        gint64 limit = 0;
        if (g_file_get_contents(path, &text, NULL, NULL) &&
            g_ascii_string_to_signed(g_strstrip(text), 10, 1, lowest, &limit, NULL))
            lowest = limit;
    } while (climb(group));
    return lowest;
}

gint64 machine_group_limit(const char *root)
{
    static Pattern version_1 = {"(?m)^\\d+:(?:\\w+,)*memory(?:,\\w+)*:(/.*)$"},
                   version_2 = {"(?m)^0::(/.*)$"};
    g_autofree char *path = g_build_filename(root, "proc/self/cgroup", NULL), *groups = NULL;
    if (!g_file_get_contents(path, &groups, NULL, NULL))
        return G_MAXINT64;

    /* Where both are mounted, a controller that the first version has is not the second's. */
    g_auto(GStrv) first = pattern_groups(&version_1, groups);
    if (first)
        return lowest_limit(root, "sys/fs/cgroup/memory", first[0], "memory.limit_in_bytes");
    g_auto(GStrv) second = pattern_groups(&version_2, groups);
    return second ? lowest_limit(root, "sys/fs/cgroup", second[0], "memory.max") : G_MAXINT64;
}

gint64 machine_memory(void)
{
    gint64 installed = (gint64)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    gint64 allowed = machine_group_limit("/");
    return MIN(installed, allowed);
}

gint64 machine_free_disk(const char *path)
{
    g_autofree char *existing = g_canonicalize_filename(path, NULL);
    struct statvfs disk;
    while (statvfs(existing, &disk) != 0)
        if (!climb(existing))
            return 0;
    return (gint64)disk.f_bavail * (gint64)disk.f_frsize;
}
