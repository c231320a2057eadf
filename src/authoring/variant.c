/* The stages of an attempt, and where each failure sends it back to. */

#include "authoring/variant.h"

#include "authoring/variants/asking.h"
#include "authoring/variants/checks.h"
#include "authoring/variants/parcel.h"
#include "base/error.h"

const char *const variant_stage_names[] = {"statement", "reference", "novelty",  "verify",
                                           "agreement", "mistake",   "survived", NULL};

typedef struct {
    const VariantRequest *request;
    const Mould *mould;
    Variant *variant; /* it holds the latest survivor, while a better one is sought */
    Draft *draft;
    Exchange exchanges[VARIANT_SURVIVED]; /* by the stage that asks */

    /* A stage that fails sets the first, and the second to the stage that can mend it. */
    char *fault;
    VariantStage mender;
} Attempt;

/* FALSE only for an error that is not the variant's. */
typedef gboolean Stage(Attempt *attempt, GError **error);

void variant_free(Variant *variant)
{
    g_free(variant->fault);
    g_free(variant->title);
    g_clear_pointer(&variant->files, file_set_free);
    g_free(variant);
}

gboolean variant_applies(const Exercise *original, GError **error)
{
    if (original->kind == EXERCISE_PREDICT)
        return error_set(error, HONE_ERROR_INVALID,
                         "A prediction takes no input, so Hone could not test a new one.");
    return exercise_solution(original, LANGUAGE_PYTHON) ||
           error_set(error, HONE_ERROR_INVALID,
                     "This exercise has no reference solution, so Hone could not tell that a new "
                     "problem differs from it.");
}

static gboolean word_problem(Attempt *attempt, GError **error)
{
    Exchange *exchange = &attempt->exchanges[VARIANT_STATEMENT];
    if (!ask_for_statement(attempt->request, attempt->mould, exchange, error))
        return FALSE;
    g_autoptr(GError) fault = NULL;
    g_clear_pointer(&attempt->draft, draft_free);
    attempt->draft = draft_read(attempt->mould, exchange->reply, &fault);
    attempt->fault = fault ? g_strdup(fault->message) : NULL;
    attempt->mender = VARIANT_STATEMENT;
    return TRUE;
}

static gboolean write_reference(Attempt *attempt, GError **error)
{
    Exchange *exchange = &attempt->exchanges[VARIANT_REFERENCE];
    if (!ask_for_reference(attempt->request, attempt->draft, exchange, error))
        return FALSE;
    g_autofree char *code = draft_read_code(attempt->draft, exchange->reply);
    attempt->mender = VARIANT_REFERENCE;
    return check_reference(attempt->request, attempt->draft, code, &attempt->fault, error);
}

static gboolean prove_new(Attempt *attempt, GError **error)
{
    attempt->mender = VARIANT_STATEMENT;
    return check_novelty(attempt->request, attempt->draft, &attempt->fault, error);
}

static FileSet *pack(const Attempt *attempt)
{
    return parcel_pack(attempt->draft, attempt->request->model->name);
}

static gboolean verify(Attempt *attempt, GError **error)
{
    g_autoptr(FileSet) files = pack(attempt);
    attempt->mender = VARIANT_REFERENCE;
    return check_files(attempt->request, files, &attempt->fault, error);
}

/* Takes `files`. */
static void keep(Attempt *attempt, FileSet *files)
{
    Variant *variant = attempt->variant;
    g_free(variant->title);
    g_clear_pointer(&variant->files, file_set_free);
    variant->title = g_strdup(attempt->draft->exercise->title);
    variant->files = files;
}

/* The second solution is told of its own crash, but never of the reference's answers. When the two
 * disagree nothing says which is right, so the statement is worded again and both are new. */
static gboolean seek_agreement(Attempt *attempt, GError **error)
{
    Exchange *exchange = &attempt->exchanges[VARIANT_AGREEMENT];
    if (!ask_for_second(attempt->request, attempt->draft, exchange, error))
        return FALSE;
    g_autofree char *code = draft_read_code(attempt->draft, exchange->reply);
    Showing showing;
    if (!check_rival(attempt->request, attempt->draft, code, &showing, error))
        return FALSE;
    attempt->fault = showing.fault;
    attempt->mender = showing.is_broken ? VARIANT_AGREEMENT : VARIANT_STATEMENT;
    return TRUE;
}

/* Stores the planted mistake as a known one, if the variant still verifies with it. */
static gboolean keep_with_mistake(Attempt *attempt, const char *code, GError **error)
{
    const VariantRequest *request = attempt->request;
    Mistake *mistake = g_new(Mistake, 1);
    *mistake = (Mistake){
        {LANGUAGE_PYTHON, NULL, g_strdup(code)},
        g_strdup(request->steering->kind ? request->steering->kind : "wrong_answer"),
        g_strdup_printf("This may be the mistake that you made in “%s”. What went wrong there?",
                        request->original->title)};
    g_ptr_array_add(attempt->draft->exercise->mistakes, mistake);

    g_autoptr(FileSet) files = pack(attempt);
    g_autofree char *fault = NULL;
    if (!check_files(request, files, &fault, error))
        return FALSE;
    attempt->variant->catches_mistake = !fault;
    if (!fault)
        keep(attempt, g_steal_pointer(&files));
    return TRUE;
}

/* The learner's own code answers another question, so it would fail on any variant. The model
 * plants their mistake in the reference instead. That counts if it fails on some inputs and not on
 * all. If it makes no difference, one other problem is tried, with this one in reserve. */
static gboolean plant_mistake(Attempt *attempt, GError **error)
{
    Exchange *exchange = &attempt->exchanges[VARIANT_MISTAKE];
    gboolean is_first = !attempt->variant->files;
    keep(attempt, pack(attempt));
    if (!ask_for_mistake(attempt->request, attempt->draft, exchange, error))
        return FALSE;
    g_autofree char *code = draft_read_code(attempt->draft, exchange->reply);
    Showing showing;
    if (!check_rival(attempt->request, attempt->draft, code, &showing, error))
        return FALSE;
    g_autofree char *failure = showing.fault;
    if (!failure && is_first)
        attempt->fault = g_strdup("A solution with the learner's mistake would pass, so the "
                                  "problem has to make that mistake matter.");
    attempt->mender = VARIANT_STATEMENT;
    return !failure || showing.passed == 0 || keep_with_mistake(attempt, code, error);
}

static void tell(const VariantRequest *request, VariantStage stage, const char *fault)
{
    if (request->watch)
        request->watch(stage, fault, request->watch_data);
}

/* Whatever was asked after the mender was about something that is now to be replaced. */
static void hand_back(Attempt *attempt)
{
    attempt->exchanges[attempt->mender].complaint = g_steal_pointer(&attempt->fault);
    for (int later = (int)attempt->mender + 1; later < VARIANT_SURVIVED; later++)
        exchange_clear(&attempt->exchanges[later]);
    attempt->variant->stage = attempt->mender;
    attempt->variant->repairs++;
}

static gboolean pass_stages(Attempt *attempt, GError **error)
{
    static Stage *const stages[] = {word_problem, write_reference, prove_new,
                                    verify,       seek_agreement,  plant_mistake};
    const VariantRequest *request = attempt->request;
    Variant *variant = attempt->variant;
    VariantStage end =
        request->steering && request->steering->code ? VARIANT_SURVIVED : VARIANT_MISTAKE;
    while (variant->stage < end) {
        tell(request, variant->stage, NULL);
        if (!stages[variant->stage](attempt, error))
            return FALSE;
        if (!attempt->fault) {
            variant->stage++;
            continue;
        }
        tell(request, variant->stage, attempt->fault);
        if (variant->repairs >= request->max_repairs)
            return TRUE;
        hand_back(attempt);
    }
    if (!variant->files)
        keep(attempt, pack(attempt));
    return TRUE;
}

Variant *variant_attempt(const VariantRequest *request, GError **error)
{
    g_autoptr(Mould) mould =
        variant_applies(request->original, error)
            ? mould_new(request->original, request->runner, request->cancel, error)
            : NULL;
    if (!mould)
        return NULL;
    g_autoptr(Variant) variant = g_new0(Variant, 1);
    g_autoptr(GError) cause = NULL;
    Attempt attempt = {request, mould, variant};
    pass_stages(&attempt, &cause);

    g_autofree char *fault = attempt.fault;
    g_clear_pointer(&attempt.draft, draft_free);
    for (int i = 0; i < VARIANT_SURVIVED; i++)
        exchange_clear(&attempt.exchanges[i]);
    if (cause && (!variant->files || cancel_requested(request->cancel))) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    if (variant->files)
        variant->stage = VARIANT_SURVIVED;
    else
        variant->fault = g_steal_pointer(&fault);
    return g_steal_pointer(&variant);
}
