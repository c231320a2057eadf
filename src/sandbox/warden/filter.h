/* The seccomp filter: which system calls a job may make. */
#pragma once

#include "sandbox/warden/warden.h"

#include <linux/filter.h>

/* With `gated`, the calls that gate.h judges are sent to the warden; without, they are allowed
 * if namespaces make them harmless. The program is never freed. */
struct sock_fprog filter_compile(bool gated);
