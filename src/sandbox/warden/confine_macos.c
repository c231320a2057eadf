/* The seatbelt tier. The job's first process puts a deny-by-default profile on itself, as
 * sandbox-exec would, and its children inherit it. The warden stays outside, where the job can
 * neither signal nor inspect it. No call waits for the warden, so limits are kept by sampling. */

#include "sandbox/warden/confine.h"

#include <errno.h>
#include <libproc.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

/* With no flags, `profile` is the profile's text. <sandbox.h> marks this deprecated, but it is what
 * sandbox-exec and the browsers are built on. */
int sandbox_init(const char *profile, uint64_t flags, char **message);

enum {
    /* What the user's other programs may add to their processes during a job's life. */
    PROCESS_HEADROOM = 256
};

struct Confinement {
    char *profile;
};

/* The last rule that matches wins. Nothing allows the network, Mach services or named IPC. */
static const char fixed_rules[] =
    "(version 1)"
    "(deny default)"

    /* Its own processes. The default does not cover reading others' arguments and environment. */
    "(allow process-fork process-exec)"
    "(allow signal (target same-sandbox))"
    "(deny process-info*)"
    "(allow process-info* (target same-sandbox))"
    /* The job stays one process group, so that one signal ends all of it. posix_spawn can still
     * make a new one, but the compiler cannot work without that call. */
    "(allow syscall-unix)"
    "(deny syscall-unix (syscall-number SYS_setsid SYS_setpgid))"

    /* By name, because sysctl also tells of other processes. */
    "(allow sysctl-read (sysctl-name-prefix \"hw.\") (sysctl-name-prefix \"machdep.cpu.\")"
    "  (sysctl-name-prefix \"kern.os\") (sysctl-name \"kern.version\")"
    "  (sysctl-name \"kern.hostname\") (sysctl-name \"kern.argmax\")"
    "  (sysctl-name \"kern.maxfilesperproc\") (sysctl-name \"kern.usrstack64\")"
    "  (sysctl-name \"sysctl.proc_translated\"))"

    /* Resolving a path looks at each folder on the way, and the loader opens the root. */
    "(allow file-read-metadata)"
    "(allow file-read-data (literal \"/\"))"
    "(allow file-read* (literal \"/dev/zero\") (literal \"/dev/random\")"
    "  (literal \"/dev/urandom\"))"
    "(allow file-read* file-write-data (literal \"/dev/null\") (subpath \"/dev/fd\"))"
    /* The terminal that it was given. It can open no other. */
    "(allow file-ioctl (regex #\"^/dev/ttys[0-9]+$\"))"

    /* Ways to change a file that may only be read: a hard link to it from the work folder, and
     * F_MAKECOMPRESSED and F_TRANSFEREXTENTS. */
    "(deny file-link)"
    "(deny system-fcntl (fcntl-command 80 110))";

/* The kernel matches resolved paths. One that cannot be resolved is simply not granted. */
static void write_rule(FILE *profile, const char *rule, const char *path)
{
    char resolved[PATH_MAX];
    if (!realpath(path, resolved))
        return;
    fprintf(profile, "(%s (subpath \"", rule);
    for (const char *next = resolved; *next; next++) {
        if (*next == '"' || *next == '\\')
            fputc('\\', profile);
        fputc(*next, profile);
    }
    fputs("\"))\n", profile);
}

static void write_profile(FILE *profile, const Place *place)
{
    static const char *const own_folders[] = {".", "../tmp"};
    fputs(fixed_rules, profile);
    for (char *const *path = place->readable; *path; path++)
        write_rule(profile, "allow file-read* file-map-executable", *path);
    for (size_t i = 0; i < COUNT_OF(own_folders); i++) {
        write_rule(profile, "allow file-read* file-write* file-link file-map-executable",
                   own_folders[i]);
        /* An immutable file could not be removed after the job. */
        write_rule(profile, "deny file-write-flags", own_folders[i]);
    }
}

Confinement *confine_prepare(const Place *place)
{
    Confinement *confinement = calloc(1, sizeof *confinement);
    size_t length = 0;
    FILE *profile = confinement ? open_memstream(&confinement->profile, &length) : NULL;
    if (!profile)
        warden_fail("Cannot prepare the sandbox");
    write_profile(profile, place);
    if (ferror(profile) || fclose(profile) != 0)
        warden_fail("Cannot write the sandbox profile");
    return confinement;
}

/* RLIMIT_NPROC counts all of the user's processes, so it cannot be the job's limit. It does keep a
 * fork bomb from filling the process table between two samples. */
static void cap_processes(const BoxLimits *limits)
{
    int present = proc_listallpids(NULL, 0);
    rlim_t cap = (rlim_t)present + (rlim_t)limits->processes + PROCESS_HEADROOM;
    struct rlimit limit;
    if (present > 0 && getrlimit(RLIMIT_NPROC, &limit) == 0 && cap < limit.rlim_cur)
        setrlimit(RLIMIT_NPROC, &(struct rlimit){cap, cap});
}

void confine_enter(Confinement *confinement, const BoxLimits *limits)
{
    cap_processes(limits);
    char *message = NULL;
    if (sandbox_init(confinement->profile, 0, &message) == 0)
        return;

    char action[512];
    snprintf(action, sizeof action, "Cannot apply the sandbox profile: %s",
             message ? message : "no reason was given");
    errno = 0;
    warden_fail(action);
}

int confine_adopt(Confinement *confinement __attribute__((unused)),
                  const Job *job __attribute__((unused)))
{
    return -1;
}

Limit confine_answer(Confinement *confinement __attribute__((unused)),
                     const Job *job __attribute__((unused)))
{
    return LIMIT_NONE;
}
