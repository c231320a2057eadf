#include "sandbox/tier.h"

#include "base/error.h"

#define BOX_ROOT "/box"

/* Not the whole of /usr: people keep projects in /usr/src and data in /usr/local/var. */
const char *const tier_system_paths[] = {
    "/usr/bin",
    "/usr/sbin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/include",
    "/bin",
    "/sbin",
    "/lib",
    "/lib64",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/matplotlibrc",
    "/etc/fonts",
    "/etc/mime.types",
    "/var/cache/fontconfig",
    "/sys/devices/system/cpu",
    NULL,
};

const char tier_advice[] = "Hone needs either bubblewrap with user namespaces allowed, or Linux "
                           "5.13 or later with Landlock switched on.";

/* bubblewrap's own /dev is a second writable tmpfs, which the disk limit would not see. */
static void add_devices(Words *argv)
{
    static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};
    for (gsize i = 0; i < G_N_ELEMENTS(devices); i++)
        words_add(argv, "--dev-bind", devices[i], devices[i]);
    words_add(argv, "--symlink", "/proc/self/fd", "/dev/fd");
    words_add(argv, "--symlink", "fd/0", "/dev/stdin");
    words_add(argv, "--symlink", "fd/1", "/dev/stdout");
    words_add(argv, "--symlink", "fd/2", "/dev/stderr");
    words_add(argv, "--symlink", BOX_ROOT "/tmp", "/dev/shm");
}

/* There is no --die-with-parent, because it would tie the box to the thread that opened it. The
 * warden ends when its socket closes and, being process 1, takes everything else with it. */
static gboolean namespaces_command(Words *argv, const char *warden, const char *const *readable,
                                   GError **error)
{
    g_autofree char *bubblewrap = g_find_program_in_path("bwrap");
    if (!bubblewrap)
        return error_set(error, HONE_ERROR_UNAVAILABLE, "bubblewrap (bwrap) is not installed.");

    words_add(argv, bubblewrap);
    words_add(argv, "--unshare-all", "--unshare-user", "--as-pid-1", "--hostname", "hone");
    words_add(argv, "--cap-drop", "ALL", "--proc", "/proc", "--tmpfs", BOX_ROOT);
    add_devices(argv);
    for (; *readable; readable++)
        words_add(argv, "--ro-bind-try", *readable, *readable);
    words_add(argv, "--remount-ro", "/", "--chdir", "/", warden, "--isolated", BOX_ROOT);
    return TRUE;
}

static gboolean landlock_command(Words *argv, const char *warden, const char *const *readable,
                                 GError **error G_GNUC_UNUSED)
{
    tier_add_bare_warden(argv, warden, readable);
    return TRUE;
}

const Tier tiers[] = {
    {"namespaces", namespaces_command},
    {"landlock", landlock_command},
    {NULL, NULL},
};
