/* Pasted above a learner's code that holds many edits; see src/evidence/repair/switchboard.c. Like
 * the harness, it is both C89 and C++11, and includes nothing.
 *
 * Three ints come before the program's own input: the edit to switch on, how many steps are
 * expected, and how many of them to trace. */

#ifdef __APPLE__
#define HONE_LIBRARY(name) __asm__("_" name)
extern void *hone_switch_stdout HONE_LIBRARY("__stdoutp");
#else
#define HONE_LIBRARY(name) __asm__(name)
extern void *hone_switch_stdout HONE_LIBRARY("stdout");
#endif

void *hone_switch_fdopen(int, const char *) HONE_LIBRARY("fdopen");
void hone_switch_setbuf(void *, char *) HONE_LIBRARY("setbuf");
__SIZE_TYPE__ hone_switch_fread(void *, __SIZE_TYPE__, __SIZE_TYPE__, void *) HONE_LIBRARY("fread");
int hone_switch_fprintf(void *, const char *, ...) HONE_LIBRARY("fprintf");
int hone_switch_setitimer(int, const long *, void *) HONE_LIBRARY("setitimer");
int hone_switch_raise(int) HONE_LIBRARY("raise");
void hone_switch_exit(int) HONE_LIBRARY("_exit");

enum {
    HONE_STEP_FACTOR = 20,      /* a step is that much cheaper here than in Python */
    HONE_MICROSECONDS = 100000, /* of processor time, for a loop that counts no steps */
    HONE_MAX_LINES = 50000,
    HONE_ITIMER_PROF = 2,
    HONE_SIGPROF = 27
};

static int hone_edit, hone_expected_steps, hone_marks;
static long hone_steps;
static char hone_marked[HONE_MAX_LINES];

static void hone_mark(int line, int kind)
{
    if (hone_marks && line < HONE_MAX_LINES && (hone_steps < hone_marks || !hone_marked[line])) {
        hone_marked[line] = 1;
        hone_switch_fprintf(hone_switch_stdout, "\1%d%c", line, kind);
    }
}

/* Out of steps, it ends as it would out of time. */
static void hone_enter(int line)
{
    hone_mark(line, '\2');
    if (++hone_steps == (long)hone_expected_steps * HONE_STEP_FACTOR)
        hone_switch_raise(HONE_SIGPROF);
}

static void hone_leave(int line)
{
    hone_mark(line, '\3');
}

/* Just after the prelude has forked for this run. */
__attribute__((constructor(102))) static void hone_read_switch(void)
{
    int orders[3];
    long timer[4] = {0, 0, 0, 0}; /* as struct itimerval lies in memory */
    void *input = hone_switch_fdopen(0, "r");
    hone_switch_setbuf(input, 0);
    if (hone_switch_fread(orders, sizeof orders, 1, input) != 1)
        hone_switch_exit(1);
    hone_edit = orders[0];
    hone_expected_steps = orders[1];
    hone_marks = orders[2];
    if (hone_marks)
        hone_switch_setbuf(hone_switch_stdout, 0);
    timer[3] = HONE_MICROSECONDS * (hone_marks ? 5L : 1L);
    hone_switch_setitimer(HONE_ITIMER_PROF, timer, 0);
}
