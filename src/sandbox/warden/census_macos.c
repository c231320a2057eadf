#include "sandbox/warden/census.h"

#include <libproc.h>
#include <sys/stat.h>
#include <sys/sysctl.h>

enum {
    MAX_MEMBERS = 2048, /* more than any job may have, so a list that is cut is over its limit */
    MAX_DESCRIPTORS = 256,
};

typedef struct {
    pid_t ids[MAX_MEMBERS];
    int count;
} Members;

static void list_members(const Job *job, Members *members)
{
    int bytes =
        proc_listpids(PROC_PGRP_ONLY, (uint32_t)job->group, members->ids, sizeof members->ids);
    members->count = bytes / (int)sizeof(pid_t);
}

/* libproc counts CPU time in ticks, which are nanoseconds only on Intel. mach_timebase_info would
 * give the wrong rate under Rosetta. */
static int64_t ticks_to_ms(uint64_t ticks)
{
    static uint64_t per_second;
    size_t size = sizeof per_second;
    if (!per_second && sysctlbyname("hw.tbfrequency", &per_second, &size, NULL, 0) < 0)
        warden_fail("Cannot read the clock's frequency");
    return (int64_t)(ticks / (per_second / 1000));
}

/* A zombie has no task, and counts as one. */
static int64_t count_threads(pid_t process)
{
    struct proc_taskinfo task;
    bool alive = proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) == sizeof task;
    return alive ? task.pti_threadnum : 1;
}

Census census_take(const Job *job)
{
    Members members;
    list_members(job, &members);
    Census total = {0};
    uint64_t ticks = 0;
    for (int i = 0; i < members.count; i++) {
        total.processes += count_threads(members.ids[i]);
        struct rusage_info_v1 usage;
        if (proc_pid_rusage(members.ids[i], RUSAGE_INFO_V1, (rusage_info_t *)&usage) < 0)
            continue;
        ticks += usage.ri_user_time + usage.ri_system_time + usage.ri_child_user_time +
                 usage.ri_child_system_time;
        /* Unlike the resident size, the footprint includes pages that have been compressed, and
         * leaves out the system's libraries. */
        if (!usage.ri_proc_exit_abstime)
            total.memory_bytes += (int64_t)usage.ri_phys_footprint;
    }
    total.cpu_ms = ticks_to_ms(ticks);
    return total;
}

static int64_t bytes_if_unlinked(pid_t process, const struct proc_fdinfo *descriptor)
{
    struct vnode_fdinfo file;
    if (descriptor->proc_fdtype != PROX_FDTYPE_VNODE ||
        proc_pidfdinfo(process, descriptor->proc_fd, PROC_PIDFDVNODEINFO, &file, sizeof file) !=
            sizeof file)
        return 0;
    const struct vinfo_stat *status = &file.pvi.vi_stat;
    return S_ISREG(status->vst_mode) && status->vst_nlink == 0 ? status->vst_blocks * 512 : 0;
}

static int64_t unlinked_bytes(pid_t process)
{
    struct proc_fdinfo descriptors[MAX_DESCRIPTORS];
    int bytes = proc_pidinfo(process, PROC_PIDLISTFDS, 0, descriptors, sizeof descriptors);
    int64_t total = 0;
    for (int i = 0; i < bytes / (int)sizeof *descriptors; i++)
        total += bytes_if_unlinked(process, &descriptors[i]);
    return total;
}

int64_t census_unlinked_bytes(const Job *job)
{
    Members members;
    list_members(job, &members);
    int64_t total = 0;
    for (int i = 0; i < members.count; i++)
        total += unlinked_bytes(members.ids[i]);
    return total;
}
