#include "model/server_program.h"

#include "base/error.h"
#include "base/fd.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stddef.h>
#include <string.h>
#include <unistd.h>

enum {
    USUAL_WINDOW = 8192,
    SECRET_BYTES = 16,
    MAGIC_BYTES = 4,
};

struct ServerProgram {
    const char *name;
    const char *project; /* also its package's name at conda-forge */
    const char *formula; /* Homebrew's */
    const char *variable;
    gsize setting;      /* where Settings has that variable's value */
    const char *format; /* of its weights, for people */
    const char *magic;

    /* Adds its own options, and has it ask for `secret`. */
    gboolean (*configure)(const Settings *settings, const char *secret, Invocation *invocation,
                          GError **error);
};

int server_program_window(const Settings *settings)
{
    return settings->model_context ? settings->model_context : USUAL_WINDOW;
}

/* These are variables because the user's options then beat them, because a build that is too old
 * for one ignores it, and because every user of the machine can read a command line. */
static gboolean configure_llama(const Settings *settings, const char *secret,
                                Invocation *invocation, GError **error)
{
    Words *environment = invocation->environment;
    invocation->key = g_strdup(secret);
    words_add_printf(environment, "LLAMA_API_KEY=%s", secret);
    words_add_printf(environment, "LLAMA_ARG_CTX_SIZE=%d", server_program_window(settings));
    words_add(environment, "LLAMA_OFFLINE=1", "LLAMA_ARG_WEBUI=0", "LLAMA_ARG_ENDPOINT_SLOTS=0");
    /* Several slots would share the one window, and old prompts may otherwise fill 8 GiB. */
    words_add(environment, "LLAMA_ARG_N_PARALLEL=1", "LLAMA_ARG_CACHE_RAM=512");

    if (!settings->llama_options)
        return TRUE;
    g_auto(GStrv) options = NULL;
    g_autoptr(GError) cause = NULL;
    if (!g_shell_parse_argv(settings->llama_options, NULL, &options, &cause))
        return error_set(error, HONE_ERROR_INVALID, "HONE_LLAMA_OPTIONS cannot be read: %s",
                         cause->message);
    words_add_list(invocation->argv, (const char *const *)options);
    return TRUE;
}

/* It takes no key, and lets any web page call it. A page cannot guess this path. */
static gboolean configure_whisper(const Settings *settings G_GNUC_UNUSED, const char *secret,
                                  Invocation *invocation, GError **error G_GNUC_UNUSED)
{
    g_autofree char *path = g_strconcat("/", secret, NULL), *origin = invocation->url;
    words_add(invocation->argv, "--request-path", path);
    invocation->url = g_strconcat(origin, path, NULL);
    return TRUE;
}

const ServerProgram llama_program = {
    .name = "llama-server",
    .project = "llama.cpp",
    .formula = "llama.cpp",
    .variable = "HONE_LLAMA_SERVER",
    .setting = offsetof(Settings, llama_server),
    .format = "a GGUF file",
    .magic = "GGUF",
    .configure = configure_llama,
};

const ServerProgram whisper_program = {
    .name = "whisper-server",
    .project = "whisper.cpp",
    .formula = "whisper-cpp",
    .variable = "HONE_WHISPER_SERVER",
    .setting = offsetof(Settings, whisper_server),
    .format = "a Whisper model in ggml's format",
    .magic = "lmgg",
    .configure = configure_whisper,
};

const char *server_program_name(const ServerProgram *program)
{
    return program->name;
}

/* The two projects bring libraries of the same names, so each has a folder of its own. */
static char *prefix_of(const ServerProgram *program)
{
    return g_build_filename(g_get_user_data_dir(), "hone", "servers", program->project, NULL);
}

static gboolean has_command(const char *name)
{
    g_autofree char *path = g_find_program_in_path(name);
    return path != NULL;
}

/* scripts/lib/servers.sh offers the same commands. */
char *server_program_install_command(const ServerProgram *program)
{
#ifdef __APPLE__
    const char *build = "";
#else
    /* llama.cpp's other builds bring gigabytes of drivers. whisper.cpp has only one. */
    const char *build = program == &llama_program ? "=*=cpu*" : "";
#endif
    if (has_command("brew"))
        return g_strconcat("brew install ", program->formula, NULL);

    g_autofree char *prefix = prefix_of(program), *folder = g_shell_quote(prefix);
    for (const char *const *conda = (const char *const[]){"micromamba", "mamba", "conda", NULL};
         *conda; conda++)
        if (has_command(*conda))
            return g_strdup_printf("%s create --yes --prefix %s --override-channels --channel "
                                   "conda-forge '%s%s'",
                                   *conda, folder, program->project, build);
    return g_strdup_printf("git clone --depth 1 https://github.com/ggml-org/%s %s/source && "
                           "cmake -S %s/source -B %s && cmake --build %s -j 4 --target %s",
                           program->project, folder, folder, folder, folder, program->name);
}

char *server_program_find(const ServerProgram *program, const Settings *settings, GError **error)
{
    const char *named = G_STRUCT_MEMBER(const char *, settings, program->setting);
    char *path = g_find_program_in_path(named ? named : program->name);
    if (!path && named) {
        error_set(error, HONE_ERROR_UNAVAILABLE,
                  "%s names %s, which is not a program. Correct it, or unset it.",
                  program->variable, named);
        return NULL;
    }
    g_autofree char *prefix = prefix_of(program),
                    *installed = g_build_filename(prefix, "bin", program->name, NULL);
    if (path || (path = g_find_program_in_path(installed)))
        return path;

    g_autofree char *command = server_program_install_command(program);
    error_set(error, HONE_ERROR_UNAVAILABLE, "%s is not installed. Install it with `%s`.",
              program->name, command);
    return NULL;
}

gboolean server_program_accepts(const ServerProgram *program, const char *file, GError **error)
{
    /* Opening a named pipe would wait for its writer. */
    auto_fd int fd = open(file, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    char start[MAGIC_BYTES] = {0};
    if (fd < 0 || read(fd, start, sizeof start) < 0)
        return error_set(error, HONE_ERROR_INVALID, "%s cannot be read: %s. Choose another file.",
                         file, g_strerror(errno));
    return memcmp(start, program->magic, sizeof start) == 0 ||
           error_set(error, HONE_ERROR_INVALID, "%s is not %s. Choose another file.", file,
                     program->format);
}

/* Drivers and libraries need the user's variables. Those that were set for another llama-server
 * could have this one download a model, or use other machines. */
static Words *inherited_environment(void)
{
    Words *environment = words_new();
    g_auto(GStrv) variables = g_get_environ();
    for (char **variable = variables; *variable; variable++)
        if (!g_str_has_prefix(*variable, "HONE_") && !g_str_has_prefix(*variable, "LLAMA_"))
            words_add(environment, *variable);
    return environment;
}

/* Neither server can be handed a socket. If another program takes the port first, the server ends
 * and is started again on a new one. */
static gboolean pick_port(int *port, GError **error)
{
    auto_fd int listener = fd_listen_on_loopback(port);
    return listener >= 0 || error_set_errno(error, "Cannot find a free port");
}

gboolean server_program_prepare(const ServerProgram *program, const Settings *settings,
                                const char *file, Invocation *invocation, GError **error)
{
    *invocation = (Invocation){words_new(), inherited_environment()};
    g_autofree char *path = server_program_find(program, settings, error);
    int port = 0;
    if (!path || !pick_port(&port, error))
        return FALSE;

    words_add(invocation->argv, path);
    invocation->url = g_strdup_printf("http://127.0.0.1:%d", port);
    g_autofree char *secret = text_random_hex(SECRET_BYTES);
    if (!program->configure(settings, secret, invocation, error))
        return FALSE;
    words_add(invocation->argv, "--model", file, "--host", "127.0.0.1", "--port");
    words_add_printf(invocation->argv, "%d", port);
    return TRUE;
}

void invocation_clear(Invocation *invocation)
{
    g_ptr_array_unref(invocation->argv);
    g_ptr_array_unref(invocation->environment);
    g_free(invocation->url);
    g_free(invocation->key);
}
