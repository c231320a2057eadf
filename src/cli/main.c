#include "cli/command.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>

static const char help[] =
    "Hone is a coding tutor that runs on your own machine.\n"
    "\n"
    "  hone serve                   Start Hone and open it in the browser, as `hone` alone does\n"
    "  hone run FILE...             Run a program confined, and explain what went wrong\n"
    "  hone check EXERCISE FILE...  Grade an answer, or a folder of them\n"
    "  hone hint EXERCISE FILE...   Find the smallest failing input, and the line that is wrong\n"
    "  hone trace FILE...           List each step of a run, with what it changed\n"
    "  hone complexity FILE...      Measure how the work and the memory grow with the input\n"
    "  hone spec FILE               Turn an assignment's handout into a checklist\n"
    "  hone practice [EXERCISE]     Solve exercises in the terminal\n"
    "  hone export [SESSION]        Save work as an archive, a report, a notebook and more\n"
    "  hone import FILE...          Add sessions from archives and Jupyter notebooks\n"
    "  hone content verify [DIR]    Prove a folder of exercises\n"
    "  hone content order [DIR]     Check that a course uses nothing before it teaches it\n"
    "  hone content audit [DIR]     Measure what their cases catch\n"
    "  hone model [COMMAND]         List, download and choose models\n"
    "  hone doctor                  Check the sandbox, the languages and the model\n"
    "\n"
    "`hone COMMAND --help` lists a command's options. `hone --version` prints the version.\n";

static const struct {
    const char *name;
    Command *run;
} commands[] = {
    {"serve", command_serve},           {"run", command_run},
    {"check", command_check},           {"hint", command_hint},
    {"practice", command_practice},     {"content", command_content},
    {"doctor", command_doctor},         {"spec", command_spec},
    {"export", command_export},         {"import", command_import},
    {"model", command_model},           {"trace", command_trace},
    {"complexity", command_complexity},
};

static void prepare_process(void)
{
    setlocale(LC_CTYPE, "");
    /* A reader that has gone is an error from write, not the end of Hone; so is a full quota. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Each connection and box takes a few descriptors, and macOS starts with room for 256. */
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = MIN(files.rlim_max, MAX(files.rlim_cur, 8192));
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

int main(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "";
    if (g_str_equal(first, "--version"))
        return puts("hone " HONE_VERSION) < 0 ? EXIT_HONE_FAILED : EXIT_FINE;
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, first))
        return fputs(help, stdout) < 0 ? EXIT_HONE_FAILED : EXIT_FINE;
    prepare_process();

    argv[0] = command_take_word(&argc, argv, "serve");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(argv[0], commands[i].name))
            return (int)commands[i].run(argc, argv);

    fprintf(stderr, "hone: There is no command \"%s\". See `hone --help`.\n", argv[0]);
    return EXIT_BAD_USE;
}
