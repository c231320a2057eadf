#include "cli/practice_list.h"

#include "cli/report.h"
#include "learner/bearings.h"

#include <stdio.h>

static const char *const status_marks[] = {
    [STATUS_NEW] = "[ ]",
    [STATUS_ATTEMPTED] = "[.]",
    [STATUS_ASSISTED] = "[+]",
    [STATUS_SOLVED] = "[x]",
};

static Status status_of(const Mastery *mastery, const Exercise *exercise)
{
    return mastery_standing(mastery, exercise->id)->status;
}

static void print_exercise(const Mastery *mastery, const Exercise *exercise)
{
    report_print("  %s %-28s %-6s  %s\n", status_marks[status_of(mastery, exercise)], exercise->id,
                 !exercise->lesson ? difficulty_names[exercise->difficulty]
                 : g_strcmp0(exercise->pattern, exercise->section) == 0 ? "guide"
                                                                        : "lesson",
                 exercise->title);
}

static void print_unit(const Mastery *mastery, const Unit *unit)
{
    report_print("\n%u. %s\n", unit->index + 1, unit->title);
    for (guint i = 0; i < unit->exercises->len; i++)
        print_exercise(mastery, unit->exercises->pdata[i]);
}

static void print_heading(const Mastery *mastery, const Course *course)
{
    guint solved = 0, total = 0;
    for (guint i = 0; i < course->units->len; i++) {
        const GPtrArray *exercises = ((const Unit *)course->units->pdata[i])->exercises;
        total += exercises->len;
        for (guint j = 0; j < exercises->len; j++)
            solved += status_of(mastery, exercises->pdata[j]) >= STATUS_ASSISTED;
    }
    report_print("%-14s %3u of %-3u  %s\n", course->id, solved, total, course->title);
}

static void print_course(const Mastery *mastery, const Course *course)
{
    print_heading(mastery, course);
    for (guint i = 0; i < course->units->len; i++)
        print_unit(mastery, course->units->pdata[i]);
}

static void print_overview(const Mastery *mastery)
{
    const Catalog *catalog = mastery->catalog;
    for (guint i = 0; i < catalog->courses->len; i++)
        print_heading(mastery, catalog->courses->pdata[i]);
    g_auto(Bearings) bearings = bearings_take(mastery);
    if (bearings.unit) {
        report_print("\nYou are in %s:", bearings.unit->course->title);
        print_unit(mastery, bearings.unit);
    }
    const char *heading = "\nIn no course:\n";
    for (guint i = 0; i < catalog->exercises->len; i++) {
        if (catalog_unit_of(catalog, catalog->exercises->pdata[i]))
            continue;
        fputs(heading, stdout);
        heading = "";
        print_exercise(mastery, catalog->exercises->pdata[i]);
    }
}

gboolean practice_list(const Practice *practice, const char *course_id, GError **error)
{
    g_autoptr(Catalog) catalog = library_catalog(practice->library);
    const Course *course = course_id ? catalog_find_course(catalog, course_id, error) : NULL;
    g_autoptr(History) history =
        course || !course_id ? history_read(practice->store, g_get_real_time(), error) : NULL;
    if (!history)
        return FALSE;
    g_autoptr(Mastery) mastery = mastery_new(catalog, history);
    if (course)
        print_course(mastery, course);
    else
        print_overview(mastery);
    puts("\n[x] solved alone, [+] with help, [.] begun. `hone practice ID` opens an exercise.");
    if (!course)
        puts("`hone practice --list COURSE` lists a whole course.");
    return TRUE;
}
