#include "cli/model.h"

#include <stdio.h>

static const struct {
    const char *name;
    const char *operands;
    const char *summary;
    Command *run;
} commands[] = {
    {"list", "", "Show what can be downloaded, and what is in use", command_model_list},
    {"pull", "[NAME...]", "Download models; with no name, the ones that suit this machine",
     command_model_pull},
    {"use", "NAME|FILE", "Choose a download, a file, or a running server's model",
     command_model_use},
    {"remove", "NAME", "Delete a download", command_model_remove},
    {"exam", "", "Score the model in use, and compare it with others", command_model_exam},
    {NULL},
};

static ExitStatus print_help(void)
{
    for (gsize i = 0; commands[i].name; i++)
        printf("  hone model %-6s %-14s %s\n", commands[i].name, commands[i].operands,
               commands[i].summary);
    puts("\n`hone model COMMAND --help` lists a command's options.");
    return EXIT_FINE;
}

ExitStatus command_model(int argc, char **argv)
{
    if (argc > 1 && g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1]))
        return print_help();

    const char *word = command_take_word(&argc, argv, "list");
    g_autofree char *name = g_strconcat("model ", word, NULL);
    argv[0] = name;
    for (gsize i = 0; commands[i].name; i++)
        if (g_str_equal(word, commands[i].name))
            return commands[i].run(argc, argv);

    fprintf(stderr, "hone: There is no command \"%s\". See `hone model --help`.\n", name);
    return EXIT_BAD_USE;
}
