#include "sandbox/warden/folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    MAX_DEPTH = 64,
    ENTRY_BYTES = 4096, /* what any file is charged, so that empty ones are bounded too */
};

static int make_folder(const char *name)
{
    int fd = mkdir(name, 0700) == 0 ? open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (fd < 0)
        warden_fail("Cannot make the job's folders");
    return fd;
}

void folders_make(Place *place, const char *parent, int *work_fd, int *temporary_fd)
{
    char root[PATH_MAX];
    snprintf(root, sizeof root, place->isolated ? "%s" : "%s/hone-XXXXXX", parent);
    if ((!place->isolated && !mkdtemp(root)) || chdir(root) < 0 ||
        !getcwd(place->root, sizeof place->root))
        warden_fail("Cannot make a temporary folder; check TMPDIR");
    *work_fd = make_folder("work");
    *temporary_fd = make_folder("tmp");
    if (fchdir(*work_fd) < 0)
        warden_fail("Cannot enter the work folder");
}

static DIR *open_listing(int parent, const char *name)
{
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return fd < 0 ? NULL : fdopendir(fd);
}

static const char *next_name(DIR *listing)
{
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return entry->d_name;
    return NULL;
}

static int64_t measure_tree(int parent, const char *name, int depth, int64_t limit)
{
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) < 0)
        return errno == EACCES ? limit + 1 : 0;
    if (!S_ISDIR(status.st_mode))
        return ENTRY_BYTES + (int64_t)status.st_blocks * 512;
    if (depth > MAX_DEPTH)
        return limit + 1;
    DIR *listing = open_listing(parent, name);
    if (!listing)
        return errno == EACCES ? limit + 1 : 0;

    int64_t total = ENTRY_BYTES;
    for (const char *child; total <= limit && (child = next_name(listing));)
        total += measure_tree(dirfd(listing), child, depth + 1, limit - total);
    closedir(listing);
    return total;
}

int64_t folders_measure(const Place *place, int64_t limit)
{
    /* An isolated root is a file system of its own, which keeps the total for us. */
    struct statvfs own;
    if (place->isolated && statvfs(place->root, &own) == 0)
        return (int64_t)((own.f_blocks - own.f_bfree) * own.f_frsize +
                         (own.f_files - own.f_ffree) * ENTRY_BYTES);
    return measure_tree(AT_FDCWD, place->root, 0, limit);
}

/* A tree deeper than we have descriptors for is moved up to `root`, for a later pass to remove.
 * Returns whether that happened. */
static bool remove_tree(int root, int parent, const char *name, int depth)
{
    static unsigned moves;
    if (unlinkat(parent, name, 0) == 0)
        return false;
    fchmodat(parent, name, 0700, 0);
    if (depth > MAX_DEPTH) {
        char new_name[32];
        snprintf(new_name, sizeof new_name, "deep-%u", moves++);
        return renameat(parent, name, root, new_name) == 0;
    }

    bool moved = false;
    DIR *listing = open_listing(parent, name);
    if (listing) {
        for (const char *child; (child = next_name(listing));)
            moved |= remove_tree(root, dirfd(listing), child, depth + 1);
        closedir(listing);
    }
    unlinkat(parent, name, AT_REMOVEDIR);
    return moved;
}

void folders_remove(const Place *place)
{
    int root = place->isolated ? -1 : open(place->root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (root < 0)
        return;
    while (remove_tree(root, AT_FDCWD, place->root, 0))
        continue;
    close(root);
}
