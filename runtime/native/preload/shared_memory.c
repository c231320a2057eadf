/* Preloaded into every process of a job on Linux.
 *
 * The C library keeps named semaphores and shared memory in /dev/shm, which the landlock tier
 * cannot grant, since all of the user's programs share it. These keep them in the job's own TMPDIR,
 * so that Python's multiprocessing and exercises on operating systems work. */

#include <fcntl.h>
#include <limits.h>
#include <semaphore.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *locate(char path[PATH_MAX], const char *kind, const char *name)
{
    const char *folder = getenv("TMPDIR");
    snprintf(path, PATH_MAX, "%s/%s.%s", folder ? folder : ".", kind, name + strspn(name, "/"));
    return path;
}

int shm_open(const char *name, int oflag, mode_t mode)
{
    char path[PATH_MAX];
    return open(locate(path, "shm", name), oflag | O_CLOEXEC, mode);
}

int shm_unlink(const char *name)
{
    char path[PATH_MAX];
    return unlink(locate(path, "shm", name));
}

/* Written whole under another name first, so that nobody can open it half made. */
static int create_semaphore(const char *path, unsigned value)
{
    char draft[PATH_MAX];
    locate(draft, "draft", "XXXXXX");
    int fd = mkstemp(draft);
    if (fd < 0)
        return -1;
    sem_t semaphore;
    int made = sem_init(&semaphore, 1, value) == 0 && write(fd, &semaphore, sizeof semaphore) > 0
                   ? link(draft, path)
                   : -1;
    unlink(draft);
    close(fd);
    return made;
}

sem_t *sem_open(const char *name, int oflag, ...)
{
    char path[PATH_MAX];
    locate(path, "sem", name);
    if (oflag & O_CREAT) {
        va_list rest;
        va_start(rest, oflag);
        (void)va_arg(rest, mode_t);
        int made = create_semaphore(path, va_arg(rest, unsigned));
        va_end(rest);
        if (made < 0 && (oflag & O_EXCL))
            return SEM_FAILED;
    }
    int fd = open(path, O_RDWR | O_CLOEXEC);
    if (fd < 0)
        return SEM_FAILED;
    sem_t *semaphore = mmap(NULL, sizeof *semaphore, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    close(fd);
    return semaphore == MAP_FAILED ? SEM_FAILED : semaphore;
}

int sem_close(sem_t *sem)
{
    return munmap(sem, sizeof *sem);
}

int sem_unlink(const char *name)
{
    char path[PATH_MAX];
    return unlink(locate(path, "sem", name));
}
