/* The server programs that Hone starts itself: where each is, and how it is told what to serve. */
#pragma once

#include "base/settings.h"
#include "base/words.h"

typedef struct Program Program;

extern const Program llama_program, whisper_program;

/* One start of a program. */
typedef struct {
    Words *argv, *environment;
    char *url; /* its root */
    char *key; /* a bearer token; NULL if it takes none, and then `url` holds a secret path */
} Invocation;

/* Such as "llama-server". */
const char *program_name(const Program *program);

/* The path that the settings give; otherwise the one on PATH, or where scripts/run installs it.
 * Fails with the cure. */
char *program_find(const Program *program, const Settings *settings, GError **error);

/* The shell command that would install it on this machine. */
char *program_install_command(const Program *program);

/* Fails with HONE_ERROR_INVALID unless `file` can be read and begins as its weights do. */
gboolean program_accepts(const Program *program, const char *file, GError **error);

/* The window, in tokens, that llama-server is asked for. */
int program_window(const Settings *settings);

/* Picks a free port on loopback and a new secret. Clear `invocation` even if it fails. */
gboolean program_prepare(const Program *program, const Settings *settings, const char *file,
                         Invocation *invocation, GError **error);
void invocation_clear(Invocation *invocation);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)
