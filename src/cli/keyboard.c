#include "cli/keyboard.h"

#include "base/error.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_LINE_BYTES = 64 << 10, /* the rest of a longer line is dropped */
    SHELL_NOT_FOUND = 127,
};

/* One at a time, so that what follows a line is left for the editor. */
static gboolean read_byte(char *byte, const Cancel *cancel)
{
    while (!cancel_requested(cancel)) {
        if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, CANCEL_POLL_MS) <= 0)
            continue;
        ssize_t length = read(STDIN_FILENO, byte, 1);
        if (length >= 0 || errno != EINTR)
            return length == 1;
    }
    return FALSE;
}

char *keyboard_ask(const char *prompt, const Cancel *cancel)
{
    fputs(prompt, stdout);
    if (fflush(stdout) != 0)
        return NULL;
    g_autoptr(GString) line = g_string_new(NULL);
    char byte = 0;
    gboolean more = FALSE;
    while ((more = read_byte(&byte, cancel)) && byte != '\n')
        if (byte != '\r' && line->len < MAX_LINE_BYTES)
            g_string_append_c(line, byte);
    if (!more || !isatty(STDIN_FILENO))
        putchar('\n');
    if (cancel_requested(cancel) || (!more && line->len == 0))
        return NULL;
    return g_utf8_make_valid(line->str, (gssize)line->len);
}

static const char *find_editor(void)
{
    const char *visual = g_getenv("VISUAL"), *editor = g_getenv("EDITOR");
    return visual && *visual ? visual : editor && *editor ? editor : NULL;
}

/* The variable is a shell command, as it is for git. The path is passed beside it, never in it. */
gboolean keyboard_edit(const char *path, GError **error)
{
    const char *editor = find_editor();
    if (!editor)
        return error_set(error, HONE_ERROR_INVALID,
                         "Neither VISUAL nor EDITOR is set. Open %s in any editor, save it, and "
                         "then check.",
                         path);
    g_autofree char *script = g_strconcat(editor, " \"$1\"", NULL);
    const char *argv[] = {"/bin/sh", "-c", script, "sh", path, NULL};
    int status = 0;
    fflush(stdout);
    if (!g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_CHILD_INHERITS_STDIN, NULL, NULL, NULL,
                      NULL, &status, error))
        return FALSE;
    return !WIFEXITED(status) || WEXITSTATUS(status) != SHELL_NOT_FOUND ||
           error_set(error, HONE_ERROR_INVALID,
                     "The editor \"%s\" was not found. Correct VISUAL or EDITOR, or open %s "
                     "yourself.",
                     editor, path);
}
