#include "base/resident.h"

#include <libproc.h>

gint64 resident_bytes(GPid pid)
{
    struct proc_taskinfo task;
    return proc_pidinfo(pid, PROC_PIDTASKINFO, 0, &task, sizeof task) == sizeof task
               ? (gint64)task.pti_resident_size
               : 0;
}
