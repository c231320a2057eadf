#include "cli/progress_bar.h"

#include <stdio.h>
#include <unistd.h>

enum {
    WIDTH = 30
};

void progress_bar_draw(const ProgressBar *bar)
{
    if (!isatty(STDERR_FILENO) || bar->done == bar->total)
        return;
    g_autofree char *filled = g_strnfill((gsize)WIDTH * bar->done / bar->total, '#');
    fflush(stdout);
    fprintf(stderr, "\r[%-*s] %u of %u%s", WIDTH, filled, bar->done, bar->total,
            bar->suffix ? bar->suffix : "");
}

void progress_bar_erase(void)
{
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
}
