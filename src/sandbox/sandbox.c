#include "sandbox/sandbox.h"

#include "base/error.h"
#include "base/folder.h"
#include "base/process.h"
#include "sandbox/tier.h"

struct Sandbox {
    const Tier *tier;
    char *problem;
    char *runtime_folder;
    char *warden;
    char *private_folders[2];
    GThreadPool *reaper;
};

static gboolean exposes_private_folder(const Sandbox *sandbox, const char *path)
{
    g_autofree char *real = folder_real_path(path);
    for (gsize i = 0; i < G_N_ELEMENTS(sandbox->private_folders); i++)
        if (folder_contains(real, sandbox->private_folders[i]))
            return TRUE;
    return FALSE;
}

static gboolean is_covered(const Words *paths, const char *path)
{
    for (const char *const *folder = words_list(paths); *folder; folder++)
        if (folder_contains(*folder, path))
            return TRUE;
    return FALSE;
}

static void expose(const Sandbox *sandbox, Words *paths, const char *const *candidates)
{
    for (const char *const *path = candidates; path && *path; path++)
        if (!is_covered(paths, *path) && g_file_test(*path, G_FILE_TEST_EXISTS) &&
            !exposes_private_folder(sandbox, *path))
            words_add(paths, *path);
}

static Box *open_in_tier(Sandbox *sandbox, const Tier *tier, const char *const *readable,
                         GError **error)
{
    g_autoptr(Words) paths = words_new();
    expose(sandbox, paths, tier_system_paths);
    expose(sandbox, paths, readable);
    expose(sandbox, paths, (const char *[]){sandbox->runtime_folder, NULL});

    g_autoptr(Words) argv = words_new();
    if (!tier->command(argv, sandbox->warden, words_list(paths), error))
        return NULL;
    return box_open(words_list(argv), sandbox->reaper, error);
}

/* Only a launch shows whether a tier works: a kernel may have a feature that a policy forbids. */
static gboolean tier_works(Sandbox *sandbox, const Tier *tier, GError **error)
{
    const BoxCommand command = {
        .argv = (const char *[]){"/bin/sh", "-c", "exit 0", NULL},
        .fds = {-1, -1, -1, -1},
        .limits = {.cpu_ms = 5000, .memory_bytes = 1 << 28, .disk_bytes = 1 << 20, .processes = 1},
    };
    g_autoptr(Box) box = open_in_tier(sandbox, tier, NULL, error);
    BoxReport report = {0};
    if (!box || !box_start(box, &command, error))
        return FALSE;
    while (!report.exited)
        if (!box_read_report(box, &report, error))
            return FALSE;
    return report.status == 0 ||
           error_set(error, HONE_ERROR_FAILED, "A test program ended with status %#x.",
                     (unsigned)report.status);
}

static void find_tier(Sandbox *sandbox, const char *wanted)
{
    g_autoptr(GString) causes = g_string_new(NULL);
    for (const Tier *tier = tiers; tier->name; tier++) {
        if (!g_str_equal(wanted, "auto") && !g_str_equal(wanted, tier->name))
            continue;
        g_autoptr(GError) error = NULL;
        if (tier_works(sandbox, tier, &error)) {
            sandbox->tier = tier;
            return;
        }
        g_string_append_printf(causes, " The %s tier failed: %s", tier->name, error->message);
    }
    if (causes->len == 0)
        g_string_printf(causes, " This system has no %s tier; set HONE_SANDBOX to auto.", wanted);
    sandbox->problem =
        g_strdup_printf("Hone does not run code without a sandbox.%s %s", causes->str, tier_advice);
}

static void reap(gpointer pid, gpointer unused G_GNUC_UNUSED)
{
    process_wait(GPOINTER_TO_INT(pid));
}

Sandbox *sandbox_new(const Settings *settings, const char *runtime_folder)
{
    Sandbox *sandbox = g_new0(Sandbox, 1);
    sandbox->runtime_folder = g_strdup(runtime_folder);
    sandbox->warden = g_build_filename(runtime_folder, "warden", NULL);
    sandbox->private_folders[0] = folder_real_path(settings->data_dir);
    /* Some system accounts have /bin or /usr/sbin for a home. */
    const char *home = g_get_home_dir();
    gboolean own_home = !g_strv_contains(tier_system_paths, home);
    sandbox->private_folders[1] = folder_real_path(own_home ? home : settings->data_dir);
    sandbox->reaper = g_thread_pool_new(reap, NULL, 1, TRUE, NULL);
    find_tier(sandbox, settings->sandbox);
    return sandbox;
}

void sandbox_free(Sandbox *sandbox)
{
    g_thread_pool_free(sandbox->reaper, FALSE, TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(sandbox->private_folders); i++)
        g_free(sandbox->private_folders[i]);
    g_free(sandbox->problem);
    g_free(sandbox->runtime_folder);
    g_free(sandbox->warden);
    g_free(sandbox);
}

const char *sandbox_tier(const Sandbox *sandbox)
{
    return sandbox->tier ? sandbox->tier->name : "none";
}

const char *sandbox_problem(const Sandbox *sandbox)
{
    return sandbox->problem;
}

Box *sandbox_open_box(Sandbox *sandbox, const char *const *readable, GError **error)
{
    if (!sandbox->tier) {
        error_set(error, HONE_ERROR_UNAVAILABLE, "%s", sandbox->problem);
        return NULL;
    }
    return open_in_tier(sandbox, sandbox->tier, readable, error);
}
