#include "tutor/clue_search.h"

struct ClueSearch {
    const Practice *practice;
    SavedAnswer *answer;
    ClueDepth depth;
};

ClueSearch *clue_search_new(const Practice *practice, const char *session_id, ClueDepth depth,
                            GError **error)
{
    g_autoptr(SavedAnswer) answer = practice_answer(practice, session_id, error);
    if (!answer || !diagnosis_applies(answer->work->exercise, error))
        return NULL;
    ClueSearch *search = g_new(ClueSearch, 1);
    *search = (ClueSearch){practice, g_steal_pointer(&answer), depth};
    return search;
}

void clue_search_free(ClueSearch *search)
{
    saved_answer_free(search->answer);
    g_free(search);
}

Diagnosis *clue_search_run(const ClueSearch *search, Runner *runner, const Cancel *cancel,
                           GError **error)
{
    const Work *work = search->answer->work;
    const Submission submission = saved_answer_submission(search->answer, cancel);
    g_autoptr(Diagnosis) diagnosis =
        diagnose(runner, work->exercise, &submission,
                 search->depth == CLUE_LINES ? DIAGNOSE_LINES : DIAGNOSE_INPUT, error);
    if (!diagnosis)
        return NULL;

    /* What nobody is left to read must not count as help. */
    if (cancel_requested(cancel)) {
        error_set(error, HONE_ERROR_CANCELLED, "The search was stopped.");
        return NULL;
    }
    json_auto_t *shown = diagnosis_to_json(diagnosis);
    return practice_note_clue(search->practice, work->answer, search->depth, shown, error)
               ? g_steal_pointer(&diagnosis)
               : NULL;
}
