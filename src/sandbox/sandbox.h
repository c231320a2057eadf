/* The tier of confinement that works on this machine, found by launching a program in each. */
#pragma once

#include "base/settings.h"
#include "sandbox/box.h"

typedef struct Sandbox Sandbox;

/* Does not fail: where no tier works, the sandbox has a problem and refuses to open boxes.
 * `runtime_folder` holds the warden, and every job may read it. */
Sandbox *sandbox_new(const Settings *settings, const char *runtime_folder);

/* Every box must have been freed. Waits until their processes have gone. */
void sandbox_free(Sandbox *sandbox);

/* The tier's name, or "none". */
const char *sandbox_tier(const Sandbox *sandbox);

/* Why there is no tier, and the cure; NULL if there is one. */
const char *sandbox_problem(const Sandbox *sandbox);

/* A box whose job may read the system's libraries and the paths in `readable`, which ends with
 * NULL. A path that would expose the user's home or Hone's data is left out. */
Box *sandbox_open_box(Sandbox *sandbox, const char *const *readable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sandbox, sandbox_free)
