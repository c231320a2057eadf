#include "sandbox/warden/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Newer than the oldest headers that we build with. */
#ifndef LANDLOCK_ACCESS_FS_REFER
#define LANDLOCK_ACCESS_FS_REFER (1ULL << 13)
#endif
#ifndef LANDLOCK_ACCESS_FS_TRUNCATE
#define LANDLOCK_ACCESS_FS_TRUNCATE (1ULL << 14)
#endif

#define READ                                                                                       \
    (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR)
#define ON_FILES                                                                                   \
    (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE |   \
     LANDLOCK_ACCESS_FS_TRUNCATE)
#define MAKE_DEVICES (LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK)

/* Every right over files that this kernel knows. What an older one lacks, seccomp refuses. */
static uint64_t known_rights(void)
{
    long version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (version < 1)
        warden_fail("This kernel does not offer Landlock");
    uint64_t rights = LANDLOCK_ACCESS_FS_REFER - 1;
    if (version >= 2)
        rights |= LANDLOCK_ACCESS_FS_REFER;
    if (version >= 3)
        rights |= LANDLOCK_ACCESS_FS_TRUNCATE;
    return rights;
}

/* A path that cannot be opened is simply not granted. */
static void grant(int ruleset, const char *path, uint64_t rights)
{
    int fd = open(path, O_PATH | O_CLOEXEC);
    struct stat status;
    if (fd < 0 || fstat(fd, &status) < 0)
        return;
    struct landlock_path_beneath_attr rule = {
        .allowed_access = S_ISDIR(status.st_mode) ? rights : rights & ON_FILES,
        .parent_fd = fd,
    };
    if (syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) < 0)
        warden_fail("Cannot add a Landlock rule");
    close(fd);
}

int landlock_prepare(const Place *place)
{
    uint64_t all = known_rights();
    struct landlock_ruleset_attr attributes = {.handled_access_fs = all};
    int ruleset = (int)syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);
    if (ruleset < 0)
        warden_fail("Cannot make a Landlock ruleset");

    for (char *const *path = place->readable; *path; path++)
        grant(ruleset, *path, READ);
    grant(ruleset, "/dev/null", all & ON_FILES);
    grant(ruleset, "/dev/zero", READ);
    grant(ruleset, "/dev/random", READ);
    grant(ruleset, "/dev/urandom", READ);
    grant(ruleset, ".", all & ~MAKE_DEVICES);
    grant(ruleset, "../tmp", all & ~MAKE_DEVICES);
    return ruleset;
}

void landlock_enter(int ruleset)
{
    /* The sanitizers read their own memory map. The rest of /proc stays hidden, since it holds
     * other programs' command lines. */
    grant(ruleset, "/proc/self", READ);
    if (syscall(SYS_landlock_restrict_self, ruleset, 0) < 0)
        warden_fail("Cannot apply Landlock");
}

void landlock_adopt(pid_t process)
{
    /* A rule names an inode, and /proc makes a new one if the old is evicted from the cache. This
     * descriptor, never closed, keeps it there. */
    char path[32];
    snprintf(path, sizeof path, "/proc/%d", process);
    open(path, O_PATH | O_CLOEXEC);
}
