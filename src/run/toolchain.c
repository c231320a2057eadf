#include "run/toolchain.h"

#include "base/assets.h"
#include "base/error.h"
#include "base/folder.h"
#include "base/process.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define OLDEST_PYTHON_MINOR 9
#define XCRUN "/usr/bin/xcrun"

#ifdef __APPLE__
#define GET_COMPILER "xcode-select --install"
#define GET_PYTHON "brew install python"
#else
#define GET_COMPILER "sudo apt install g++"
#define GET_PYTHON "sudo apt install python3"
#endif

typedef gboolean Probe(Toolchain *toolchain, const RunContext *context, GError **error);
static Probe probe_python, probe_compiler;

static const struct {
    const char *variable;
    gsize setting;
    const char *names[3];
    const char *install;
    Probe *probe;
} kinds[LANGUAGE_COUNT] = {
    {"HONE_PYTHON", offsetof(Settings, python), {"python3"}, GET_PYTHON, probe_python},
    {"HONE_CC", offsetof(Settings, cc), {"gcc", "clang"}, GET_COMPILER, probe_compiler},
    {"HONE_CXX", offsetof(Settings, cxx), {"g++", "clang++"}, GET_COMPILER, probe_compiler},
};

static void toolchain_free(Toolchain *toolchain)
{
    g_free(toolchain->program);
    g_free(toolchain->description);
    g_free(toolchain->identity);
    g_ptr_array_unref(toolchain->readable);
    g_ptr_array_unref(toolchain->environment);
    g_ptr_array_unref(toolchain->compile_flags);
    g_ptr_array_unref(toolchain->link_flags);
    g_free(toolchain);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Toolchain, toolchain_free)

/* runtime/python/probe.py prints these lines, then the paths that the interpreter reads. */
enum {
    PROBE_VERSION,
    PROBE_EXECUTABLE,
    PROBE_USER_BASE,
    PROBE_PATHS,
};

static gboolean probe_python(Toolchain *toolchain, const RunContext *context, GError **error)
{
    g_autofree char *script = g_build_filename(context->runtime_folder, "python/probe.py", NULL);
    g_autofree char *output =
        process_output((const char *[]){toolchain->program, "-E", "-B", script, NULL}, NULL);
    g_auto(GStrv) lines = g_strsplit(output ? g_strchomp(output) : "", "\n", -1);
    if (g_strv_length(lines) <= PROBE_PATHS || !g_str_has_prefix(lines[PROBE_VERSION], "3.") ||
        strtol(lines[PROBE_VERSION] + 2, NULL, 10) < OLDEST_PYTHON_MINOR)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "%s does not work as Python 3.%d or later. Set HONE_PYTHON to one that "
                         "does.",
                         toolchain->program, OLDEST_PYTHON_MINOR);

    g_free(toolchain->program);
    toolchain->program = g_strdup(lines[PROBE_EXECUTABLE]);
    toolchain->description = g_strconcat("Python ", lines[PROBE_VERSION], NULL);
    words_add_list(toolchain->readable, (const char *const *)lines + PROBE_PATHS);
    words_add_printf(toolchain->environment, "PYTHONUSERBASE=%s", lines[PROBE_USER_BASE]);
    return TRUE;
}

/* The value of a macro among those that `cc -dM -E` printed; 0 if it is not there. */
static int macro_value(const char *macros, const char *name)
{
    g_autofree char *definition = g_strdup_printf("#define %s ", name);
    const char *found = strstr(macros, definition);
    return found ? (int)strtol(found + strlen(definition), NULL, 10) : 0;
}

/* libc++ has renamed the switch for its assertions twice, and objects to the old names. */
static const char *libcxx_assertions(int clang_major, gboolean apple)
{
    if (clang_major >= (apple ? 17 : 18))
        return "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
    return clang_major >= 15 ? "-D_LIBCPP_ENABLE_ASSERTIONS=1" : "-D_LIBCPP_DEBUG=0";
}

static void choose_flags(Toolchain *toolchain, int major, gboolean apple)
{
    Words *compile = toolchain->compile_flags, *link = toolchain->link_flags;
    if (toolchain->is_clang)
        words_add(compile, libcxx_assertions(major, apple), "-fno-color-diagnostics");
    else if (major >= 11)
        words_add(compile, "-fdiagnostics-column-unit=byte",
                  major >= 16 ? "-fno-diagnostics-show-nesting" : NULL);
#ifdef __linux__
    /* Under the wide address randomisation of newer kernels, a position-independent program can
     * land where older sanitizers keep their heap. */
    words_add(compile, "-fno-pie");
    words_add(link, "-no-pie");
    if ((toolchain->is_clang || major >= 12) && g_access("/usr/bin/ld.mold", X_OK) == 0)
        words_add(link, "-fuse-ld=mold");
#endif
    words_add(link, "-lm");
}

/* The parts of the compiler's prefix that it needs; not all of it, which may be ~/.local. */
static void add_prefix(Toolchain *toolchain, const char *real_program)
{
    static const char *const parts[] = {"bin", "lib", "lib64", "libexec", "include"};
    g_autofree char *prefix = g_canonicalize_filename("../..", real_program);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_ptr_array_insert(toolchain->readable, 0, g_build_filename(prefix, parts[i], NULL));
    words_add(toolchain->readable, toolchain->program);
}

/* On macOS the compilers in /usr/bin are stubs, which look for the real one through a cache that a
 * box cannot read. */
static void bypass_apple_stub(Toolchain *toolchain)
{
    const char *name = strstr(toolchain->program, "++") ? "clang++" : "clang";
    g_autofree char *real = process_output((const char *[]){XCRUN, "-f", name, NULL}, NULL);
    g_autofree char *sdk = process_output((const char *[]){XCRUN, "--show-sdk-path", NULL}, NULL);
    if (!real || !sdk)
        return;
    g_free(toolchain->program);
    toolchain->program = g_strdup(g_strchomp(real));
    words_add(toolchain->readable, g_strchomp(sdk));
    words_add_printf(toolchain->environment, "SDKROOT=%s", sdk);
}

static gboolean probe_compiler(Toolchain *toolchain, const RunContext *context G_GNUC_UNUSED,
                               GError **error)
{
    if (g_str_has_prefix(toolchain->program, "/usr/bin/") && g_access(XCRUN, X_OK) == 0)
        bypass_apple_stub(toolchain);
    const char *argv[] = {toolchain->program, "-dM", "-E", "-x", "c", "/dev/null", NULL};
    g_autofree char *macros = process_output(argv, NULL);
    g_autofree char *real = folder_real_path(toolchain->program);
    GStatBuf status;
    if (!macros || !macro_value(macros, "__GNUC__") || g_stat(real, &status) < 0)
        return error_set(error, HONE_ERROR_UNAVAILABLE,
                         "%s does not work as gcc or clang. Set HONE_CC and HONE_CXX to one of "
                         "those.",
                         toolchain->program);

    gboolean clang = toolchain->is_clang = macro_value(macros, "__clang__");
    int major = macro_value(macros, clang ? "__clang_major__" : "__GNUC__");
    int minor = macro_value(macros, clang ? "__clang_minor__" : "__GNUC_MINOR__");
    toolchain->description = g_strdup_printf("%s %d.%d", clang ? "clang" : "gcc", major, minor);
    toolchain->identity = g_strdup_printf("%s %lld %lld", real, (long long)status.st_size,
                                          (long long)status.st_mtime);
    toolchain->can_fill_variables = major >= (clang ? 8 : 12);
    choose_flags(toolchain, major, macro_value(macros, "__apple_build_version__"));
    add_prefix(toolchain, real);
    return TRUE;
}

static char *locate(const Settings *settings, Language language, GError **error)
{
    const char *configured = G_STRUCT_MEMBER(const char *, settings, kinds[language].setting);
    const char *const chosen[] = {configured, NULL};
    for (const char *const *name = configured ? chosen : kinds[language].names; *name; name++) {
        g_autofree char *path = g_find_program_in_path(*name);
        if (path)
            return g_canonicalize_filename(path, NULL);
    }
    const char *tool = language == LANGUAGE_PYTHON ? "interpreter" : "compiler";
    if (configured)
        error_set(error, HONE_ERROR_UNAVAILABLE,
                  "The %s %s \"%s\" was not found. Install it, or correct %s.",
                  language_title(language), tool, configured, kinds[language].variable);
    else
        error_set(error, HONE_ERROR_UNAVAILABLE,
                  "No %s %s was found. Install one with `%s`, or name yours in %s.",
                  language_title(language), tool, kinds[language].install,
                  kinds[language].variable);
    return NULL;
}

static Toolchain *discover(const RunContext *context, Language language, GError **error)
{
    g_autoptr(Toolchain) toolchain = g_new(Toolchain, 1);
    *toolchain = (Toolchain){.program = locate(context->settings, language, error),
                             .readable = words_new(),
                             .environment = words_new(),
                             .compile_flags = words_new(),
                             .link_flags = words_new()};
    if (!toolchain->program || !kinds[language].probe(toolchain, context, error))
        return NULL;

    g_autofree char *folder = g_path_get_dirname(toolchain->program);
    words_add_printf(toolchain->environment, "PATH=%s:" DRIVER_PATH, folder);
    words_add(toolchain->environment, "LANG=C.UTF-8", "TERM=dumb", "USER=learner");
    /* See runtime/native/preload/. The loader splits its list at spaces and colons. */
    if (assets_find("runtime/preload.so") && !strpbrk(context->runtime_folder, " :"))
        words_add_printf(toolchain->environment, "LD_PRELOAD=%s/preload.so",
                         context->runtime_folder);
    return g_steal_pointer(&toolchain);
}

void toolchain_finder_init(ToolchainFinder *finder, const RunContext *context, Language language)
{
    *finder = (ToolchainFinder){context, language};
    g_mutex_init(&finder->mutex);
}

void toolchain_finder_clear(ToolchainFinder *finder)
{
    g_clear_pointer(&finder->found, toolchain_free);
    g_mutex_clear(&finder->mutex);
}

const Toolchain *toolchain_find(ToolchainFinder *finder, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&finder->mutex);
    if (!finder->found)
        finder->found = discover(finder->context, finder->language, error);
    return finder->found;
}

char *toolchain_describe(ToolchainFinder *finder, GError **error)
{
    const Toolchain *toolchain = toolchain_find(finder, error);
    return toolchain ? g_strdup_printf("%s (%s)", toolchain->description, toolchain->program)
                     : NULL;
}
