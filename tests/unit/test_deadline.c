/* Spellings of dates, the year that a sheet leaves out, and calendar files. */

#include "handout/deadline.h"

#include <string.h>

/* On the 10th of November 2026, in a sheet with a paragraph for each line. */
static void expect(const char *text, const char *time, gboolean year_is_assumed)
{
    g_autoptr(Sheet) sheet = sheet_new("text");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append(sheet_add(sheet, BLOCK_PARAGRAPH)->text, *line);
    g_autoptr(GDateTime) today = g_date_time_new_utc(2026, 11, 10, 12, 0, 0);
    g_autoptr(Deadline) deadline = deadline_find(sheet, today);
    g_autofree char *found =
        deadline ? g_strjoinv(" ", (GStrv)words_list(deadline->readings)) : g_strdup("none");
    if (!g_str_equal(found, time) || (deadline && deadline->year_is_assumed != year_is_assumed)) {
        g_test_message("\"%s\" gave %s", text, found);
        g_test_fail();
    }
}

static void expect_each(const char *const *spellings, const char *format, const char *time)
{
    for (; *spellings; spellings++) {
        g_autoptr(GString) text = g_string_new(format);
        g_string_replace(text, "%", *spellings, 1);
        expect(text->str, time, FALSE);
    }
}

#define EACH(...) ((const char *const[]){__VA_ARGS__, NULL})

static void test_days(void)
{
    expect_each(EACH("September 23, 2026", "SEPTEMBER 23 2026", "sept. 23rd, 2026", "Sep 23, '26",
                     "23 September 2026", "23rd of September, 2026", "23-Sep-26", "23 Sep 26",
                     "23Sep2026", "Wed., Sep. 23, 2026", "September the 23rd, 2026", "2026-09-23",
                     "2026/9/23", "2026.09.23", "2026–09–23", "9/23/2026", "09/23/26", "23/9/2026",
                     "23.09.2026", "23. 9. 2026", "23-09-2026", "23 septembre 2026",
                     "23 de setembro de 2026", "23 settembre 2026", "23 września 2026",
                     "23 сентября 2026", "2026年9月23日", "2026년 9월 23일",
                     "２０２６年９月２３日"),
                "Due: %", "2026-09-23");
    expect("Homework 3 September 23, 2026 is the deadline", "2026-09-23", FALSE);
    expect("Due: 29 February 2028", "2028-02-29", FALSE);
    expect("Due: 29 February 2027", "none", FALSE);
}

static void test_times(void)
{
    expect_each(EACH("11:59pm", "11:59 P.M.", "11.59pm", "23:59", "23h59", "23.59", "23:59:00",
                     "midnight", "12 midnight", "24:00"),
                "Due: 23 September 2026 at %", "2026-09-23T23:59:00");
    expect_each(EACH("5pm", "5 PM", "5:00 p.m.", "17:00", "17h", "17 Uhr"),
                "Due by % on Wednesday, 23 September 2026", "2026-09-23T17:00:00");
    expect_each(EACH("noon", "12 noon", "12pm", "12:00"), "Due: Sep 23, 2026 (%)",
                "2026-09-23T12:00:00");
    expect("Due: Sep 23, 2026, 12:30 am", "2026-09-23T00:30:00", FALSE);
    expect("Due: Sep 23, 2026 at 25:70", "2026-09-23", FALSE);
    expect("Due: Sep 23, 2026. Office hours are at 3pm.", "2026-09-23", FALSE);
    expect("Due: Sep 23, 2026\nSubmit it by 5pm on Sep 23, 2026.", "2026-09-23T17:00:00", FALSE);
}

static void test_zones(void)
{
    expect_each(EACH(" EDT", " (EDT)", " ET", " Eastern Time", " UTC-4", " GMT−04:00", ":00-04:00",
                     " -0400"),
                "Due: 2026-09-23 17:00%", "2026-09-23T17:00:00-04:00");
    expect("Due: 2026-12-02 17:00 ET", "2026-12-02T17:00:00-05:00", FALSE);
    expect("Due: 2026-09-23T17:00:00Z", "2026-09-23T17:00:00+00:00", FALSE);
    expect("Due: 2026-09-23 23:59 AoE", "2026-09-23T23:59:00-12:00", FALSE);
    expect("Due: 2026-09-23, 9:00-11:00", "2026-09-23T09:00:00", FALSE);
}

static void test_year_from_the_sheet(void)
{
    expect("Algorithms, Fall 2019\nDue: October 7", "2019-10-07", FALSE);
    expect("Algorithms, Fall 2019\nDue: January 8", "2020-01-08", FALSE);
    expect("Algorithms 2019/20\nDue: 2 March", "2020-03-02", FALSE);
    expect("Spring 2021\nDue 4/15", "2021-04-15", FALSE);
    expect("Out: December 18, 2019\nDue: January 8", "2020-01-08", FALSE);
    expect("Due: Friday, November 20", "2026-11-20", FALSE);
}

static void test_assumed_year(void)
{
    expect("Due: November 20", "2026-11-20", TRUE);
    expect("Due: October 20", "2026-10-20", TRUE);
    expect("Due: February 3", "2027-02-03", TRUE);
    expect("Due: Monday, November 20", "2023-11-20", TRUE);
    expect("Due 11/12", "2026-11-12 2026-12-11", TRUE);
}

static void test_parse(void)
{
    static const char *const cases[][2] = {
        {"2026-10-05", "2026-10-05"},
        {"2026-10-05T23:59", "2026-10-05T23:59:00"},
        {"2026-10-05T23:59:30.5Z", "2026-10-05T23:59:30+00:00"},
        {"2026-10-05 08:00-07:00", "2026-10-05T08:00:00-07:00"},
        {"2026-02-30"},
        {"2026-10-05T24:00"},
        {"2026-10-05T10:61"},
        {"2026-10-05\n"},
        {"tomorrow"},
        {""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *time = deadline_parse(cases[i][0], &error);
        g_assert_cmpstr(time, ==, cases[i][1]);
        g_assert_true(!time != !error);
    }
}

static void test_calendar_times(void)
{
    static const char *const cases[][2] = {
        {"2026-10-05", "\r\nDTSTART;VALUE=DATE:20261005\r\n"},
        {"2026-10-05T23:59:00", "\r\nDTSTART:20261005T235900\r\n"},
        {"2026-10-05T23:59:00-04:00", "\r\nDTSTART:20261006T035900Z\r\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *calendar = deadline_to_calendar(cases[i][0], "Lab", "one");
        g_assert_nonnull(strstr(calendar, cases[i][1]));
    }
}

static void test_calendar_title(void)
{
    g_autoptr(GString) title = g_string_new("a;b,c\\d\r\nEND:VEVENT ");
    for (int i = 0; i < 60; i++)
        g_string_append(title, "é語");
    g_autofree char *calendar = deadline_to_calendar("2026-10-05", title->str, "one");
    g_auto(GStrv) lines = g_strsplit(calendar, "\r\n", -1);
    for (char **line = lines; *line; line++) {
        g_assert_cmpuint(strlen(*line), <=, 75);
        g_assert_true(g_utf8_validate(*line, -1, NULL) && !strpbrk(*line, "\r\n"));
    }
    g_autoptr(GString) unfolded = g_string_new(calendar);
    g_string_replace(unfolded, "\r\n ", "", 0);
    g_autofree char *summary = g_strdup_printf(
        "\r\nSUMMARY:a\\;b\\,c\\\\d\\nEND:VEVENT %s is due\r\n", strstr(title->str, "é"));
    g_assert_nonnull(strstr(unfolded->str, summary));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/deadline/days-are-read-in-any-spelling", test_days);
    g_test_add_func("/deadline/times-are-read-in-any-spelling", test_times);
    g_test_add_func("/deadline/a-zone-gives-an-offset", test_zones);
    g_test_add_func("/deadline/the-sheet-gives-a-missing-year", test_year_from_the_sheet);
    g_test_add_func("/deadline/today-gives-an-assumed-year", test_assumed_year);
    g_test_add_func("/deadline/a-learners-time-has-one-form", test_parse);
    g_test_add_func("/deadline/an-event-is-all-day-floating-or-utc", test_calendar_times);
    g_test_add_func("/deadline/a-title-stays-text", test_calendar_title);
    return g_test_run();
}
