#include "cli/content_audit.h"

#include "authoring/audit.h"
#include "base/error.h"
#include "base/json.h"
#include "base/parallel.h"
#include "cli/progress_bar.h"
#include "cli/report.h"

typedef struct {
    Runner *runner;
    const Cancel *cancel;
    json_t *results; /* NULL unless JSON is wanted */

    ProgressBar bar;
    guint mutants, survivors, harmful, broken;
} Tally;

static void run_audit(gpointer audit, gpointer data)
{
    const Tally *tally = data;
    if (!cancel_requested(tally->cancel))
        audit_exercise(audit, tally->runner, tally->cancel);
}

static json_t *audit_to_json(const Audit *audit)
{
    json_t *survivors = json_array();
    for (guint i = 0; i < audit->survivors->len; i++) {
        const Survivor *survivor = audit->survivors->pdata[i];
        json_array_append_new(survivors, json_pack("{s:i, s:s, s:s, s:s*}", "line", survivor->line,
                                                   "before", survivor->before, "after",
                                                   survivor->after, "fails_on", survivor->input));
    }
    gboolean was_tried = audit->brute_on_large != VERDICT_SKIPPED;
    return json_pack("{s:s, s:i, s:o, s:o*, s:s*, s:s*, s:o*}", "id", audit->exercise->id,
                     "mutants", audit->mutants, "survivors", survivors, "room",
                     audit->room > 0 ? json_real(audit->room) : NULL, "brute_force",
                     was_tried ? verdict_names[audit->brute_on_large] : NULL, "disputed",
                     audit->disputed, "error",
                     audit->error ? json_from_text(audit->error->message) : NULL);
}

static void print_audit(const Audit *audit)
{
    report_print("%2u of %2u caught  %s\n", audit->mutants - audit->survivors->len, audit->mutants,
                 audit->exercise->id);
    for (guint i = 0; i < audit->survivors->len; i++) {
        const Survivor *survivor = audit->survivors->pdata[i];
        report_print("  Line %d  %s\n      as  %s\n", survivor->line, survivor->before,
                     survivor->after);
        if (survivor->input)
            report_print("      A case is missing. It fails on: %s\n", survivor->input);
    }
    if (audit->room > 0)
        report_print("  On the large cases the solution has %.0f times the time that it needs.\n",
                     audit->room);
    if (audit->brute_on_large != VERDICT_SKIPPED)
        report_print("  There brute force %s.\n", verdict_title(audit->brute_on_large));
    if (audit->disputed)
        report_print("  Brute force gives another answer for %s.\n", audit->disputed);
    if (audit->error)
        report_print("  Not finished: %s\n", audit->error->message);
}

static void count_audit(gpointer item, gpointer data)
{
    const Audit *audit = item;
    Tally *tally = data;
    tally->mutants += audit->mutants;
    tally->survivors += audit->survivors->len;
    tally->broken += audit->error != NULL;
    for (guint i = 0; i < audit->survivors->len; i++)
        tally->harmful += ((const Survivor *)audit->survivors->pdata[i])->input != NULL;

    progress_bar_erase();
    if (tally->results)
        json_array_append_new(tally->results, audit_to_json(audit));
    else if (!cancel_requested(tally->cancel))
        print_audit(audit);
    tally->bar.done++;
    progress_bar_draw(&tally->bar);
}

static void print_tally(const Tally *tally)
{
    guint caught = tally->mutants - tally->survivors;
    if (tally->results)
        command_print_json(json_pack("{s:i, s:i, s:O}", "mutants", tally->mutants, "caught", caught,
                                     "exercises", tally->results));
    else
        printf("\n%u of %u mutants were caught (%.1f%%). Of the others, %u failed on a generated "
               "input.\n",
               caught, tally->mutants, 100.0 * caught / MAX(tally->mutants, 1), tally->harmful);
}

ExitStatus content_audit(const Catalog *catalog, Runner *runner, gboolean as_json)
{
    if (catalog->problems->len > 0)
        return command_fail(&(GError){HONE_ERROR, HONE_ERROR_INVALID, catalog->problems->pdata[0]});
    g_autoptr(GPtrArray) audits = g_ptr_array_new_with_free_func((GDestroyNotify)audit_free);
    for (guint i = 0; i < catalog->exercises->len; i++)
        if (audit_applies(catalog->exercises->pdata[i]))
            g_ptr_array_add(audits, audit_new(catalog->exercises->pdata[i]));

    json_auto_t *results = as_json ? json_array() : NULL;
    Tally tally = {runner, command_catch_interrupts(), results, .bar.total = audits->len};
    progress_bar_draw(&tally.bar);
    parallel_each(audits, run_audit, count_audit, &tally);
    if (cancel_requested(tally.cancel))
        return command_fail(&(GError){HONE_ERROR, HONE_ERROR_CANCELLED, "The audit was stopped."});
    print_tally(&tally);
    return tally.broken ? EXIT_FELL_SHORT : EXIT_FINE;
}
