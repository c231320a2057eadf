/* The seccomp filter: which system calls a job may make. */
#pragma once

#include "sandbox/warden/warden.h"

#include <linux/filter.h>

/* With `gated`, the calls that gate.h judges are sent to the warden; without, they are allowed
 * if namespaces make them harmless. `debuggee` is the one process to which the job may attach a
 * debugger, or 0 to refuse ptrace altogether. The program is never freed. */
struct sock_fprog filter_compile(bool gated, pid_t debuggee);
