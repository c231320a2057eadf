/* The server programs that Hone starts itself: where each is, and how it is told what to serve. */
#pragma once

#include "base/settings.h"
#include "base/words.h"

typedef struct ServerProgram ServerProgram;

extern const ServerProgram llama_program, whisper_program;

/* One start of a program. */
typedef struct {
    Words *argv, *environment;
    char *url; /* its root */
    char *key; /* a bearer token; NULL if it takes none, and then `url` holds a secret path */
} Invocation;

/* Such as "llama-server". */
const char *server_program_name(const ServerProgram *program);

/* The path that the settings give; otherwise the one on PATH, or where scripts/run installs it.
 * Fails with the cure. */
char *server_program_find(const ServerProgram *program, const Settings *settings, GError **error);

/* The shell command that would install it on this machine. */
char *server_program_install_command(const ServerProgram *program);

/* Fails with HONE_ERROR_INVALID unless `file` can be read and begins as its weights do. */
gboolean server_program_accepts(const ServerProgram *program, const char *file, GError **error);

/* The window, in tokens, that llama-server is asked for. */
int server_program_window(const Settings *settings);

/* Picks a free port on loopback and a new secret. Clear `invocation` even if it fails. */
gboolean server_program_prepare(const ServerProgram *program, const Settings *settings,
                                const char *file, Invocation *invocation, GError **error);
void invocation_clear(Invocation *invocation);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)
