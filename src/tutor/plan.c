#include "tutor/plan.h"

#include "base/markdown.h"
#include "base/pattern.h"
#include "homework/passages.h"
#include "tutor/briefing.h"
#include "tutor/hint.h"
#include "tutor/meets.h"
#include "tutor/plain.h"
#include "tutor/quiz.h"
#include "tutor/voice.h"

void plan_free(Plan *plan)
{
    g_free(plan->text);
    g_free(plan->brief);
    json_decref(plan->snippet);
    json_decref(plan->evidence);
    json_decref(plan->memo);
    g_clear_pointer(&plan->complexity, complexity_free);
    g_free(plan);
}

/* A hint whose reply failed is given again, since the learner is likely to ask once more. That is
 * done only once, or a broken model would hold them on that rung. */
const json_t *plan_find_last(const GPtrArray *history, const Cell *cell)
{
    const Message *failed = NULL;
    for (guint i = history->len; i-- > 0;) {
        const Message *message = history->pdata[i];
        if (!json_object_get(message->memo, "ladder") ||
            g_strcmp0(message->cell_id, cell ? cell->id : NULL) != 0)
            continue;
        if (message->status != MESSAGE_FAILED)
            return message->memo;
        if (failed)
            return failed->memo;
        failed = message;
    }
    return NULL;
}

gboolean plan_awaits_answer(const json_t *last)
{
    return json_object_get(last, "quiz") != NULL;
}

gboolean plan_has_told_clue(const json_t *last, const Cell *cell)
{
    return ladder_has_shown_lines(json_object_get(last, "ladder"), cell);
}

static gboolean plan_hint(Plan *plan, const Means *means, const Wish *wish, GError **error)
{
    Rung rung;
    json_auto_t *standing = ladder_climb(means->practice->store, wish->situation,
                                         json_object_get(wish->last, "ladder"), &rung);
    g_autoptr(Hint) hint = hint_make(means, wish->situation, rung, wish->cancel, error);
    if (!hint)
        return FALSE;
    g_autofree char *task = g_strconcat("rung-", rung_name(rung), NULL);
    plan->text = g_strdup(hint->text->str);
    plan->brief = prompt_brief(means->templates, plan->text, task, PROMPT_NO_REMINDER);
    plan->is_shown = TRUE;
    json_object_set_new(plan->evidence, "rung", hint_to_json(hint));
    json_object_update_new(plan->memo,
                           json_pack("{s:O, s:O*}", "ladder", standing, "quiz", hint->quiz));
    return TRUE;
}

/* The standing is kept without its quiz, so that it is answered only once. */
static void plan_marking(Plan *plan, const Means *means, const Wish *wish)
{
    const json_t *quiz = json_object_get(wish->last, "quiz");
    gboolean is_right = FALSE;
    plan->text = quiz_mark(quiz, wish->question, &is_right);
    plan->brief = prompt_brief(means->templates, plan->text, "predict", PROMPT_NO_REMINDER);
    plan->is_shown = TRUE;
    json_object_set_new(
        plan->evidence, "prediction",
        json_pack("{s:b, s:o}", "right", is_right, "text", json_from_text(plan->text)));
    json_object_set(plan->memo, "ladder", json_object_get(wish->last, "ladder"));
}

static void show_reference(Plan *plan, const Means *means, const Wish *wish, const Source *solution)
{
    const Situation *situation = wish->situation;
    GString *text = g_string_new("This is the exercise's own solution");
    if (solution->language != situation->answer_language)
        g_string_append_printf(text, ", which it has in %s but not in %s",
                               language_title(solution->language),
                               language_title(situation->answer_language));
    g_string_append(text, ".\n\n");
    markdown_append_fenced(text, language_names[solution->language], solution->code);
    markdown_add_paragraph(
        text,
        "Read it until you can say what each line is for. Then look away, and write it yourself.");
    plan->text = g_string_free(text, FALSE);

    const Submission submission = {solution->language, solution->code, .cancel = wish->cancel};
    g_autoptr(Grade) grade =
        grader_grade(means->practice->grader, situation->exercise, &submission, NULL);
    g_autofree char *summary =
        grade ? g_strconcat("Hone ran this. ", grade->summary, NULL) : g_strdup("Not run.");
    plan->snippet = snippet_to_json(&(Snippet){solution->code, solution->language, LABEL_SOLUTION,
                                               grade != NULL, grade && grade->all_passed, summary});
}

static void plan_solution(Plan *plan, const Means *means, const Wish *wish)
{
    const Exercise *exercise = wish->situation->exercise;
    const Source *solution =
        exercise ? exercise_solution(exercise, wish->situation->answer_language) : NULL;
    if (exercise && exercise->kind == EXERCISE_PREDICT) {
        GString *text = g_string_new("The program prints:\n\n");
        markdown_append_fenced(text, "text",
                               ((const Case *)exercise->cases->pdata[0])->output.text);
        markdown_add_paragraph(
            text, "Trace it again until you get the same, and note where you went another way.");
        plan->text = g_string_free(text, FALSE);
    } else if (solution) {
        show_reference(plan, means, wish, solution);
    } else {
        plan->mode = TUTOR_DIRECT;
        plan->withholds = FALSE;
        plan->brief = prompt_brief(means->templates, NULL, "solution", PROMPT_NO_REMINDER);
    }
}

static void plan_action(Plan *plan, const Means *means, const Wish *wish)
{
    const Situation *situation = wish->situation;
    int reminder = (int)wish->mode;
    if (wish->action == ACTION_APPROACH) {
        plan->text = plain_approach(situation);
        plan->withholds = TRUE;
        reminder = PROMPT_NO_REMINDER;
    } else if (wish->action == ACTION_EVALUATE) {
        g_autofree char *feedback = plain_feedback(situation);
        plan->text = g_strjoin("\n\n", feedback, plain_next_step(situation), NULL);
        json_object_set_new(plan->evidence, "assessment", json_string(plain_assessment(situation)));
    } else if (wish->action == ACTION_REVIEW) {
        plan->text = plain_review(situation);
    } else if (wish->action == ACTION_EXPLAIN || situation_has_fault(situation)) {
        plan->text = plain_explanation(situation);
    }
    plan->brief =
        prompt_brief(means->templates, NULL,
                     wish->action == ACTION_ASK ? NULL : action_names[wish->action], reminder);
}

/* A courtesy, or a question about the language, as against one about the learner's trouble. */
static gboolean is_aside(const char *question)
{
    static Pattern courtesy = {"(?i)^\\W*+(?:(?:hi|hello|hey|thanks|thank you|ok|okay|cool|great|"
                               "got it|i see|bye)\\b\\W*+)++$"};
    static Pattern general = {"(?i)^\\W*+(?:what(?:'s| is| are| does| do)|how (?:does|do))\\b"};
    static Pattern trouble = {
        "(?i)\\b(?:i|me|my|mine|you|this|that|it|here|now|next|up|wrong|missing|going|happen\\w*|"
        "\\w*error|bug|fail\\w*|problem|issue|mistake|matter|fix|answer|solution|hint|line|code)"
        "\\b"};
    return pattern_matches(&courtesy, question) ||
           (pattern_matches(&general, question) && !pattern_matches(&trouble, question));
}

static gboolean plan_meets(Plan *plan, const Means *means, const Wish *wish, GError **error)
{
    const Situation *situation = wish->situation;
    const Item *item = checklist_find(situation->items, wish->item_id);
    if (!item)
        return error_set(error, HONE_ERROR_NOT_FOUND, "That item has just been deleted.");
    Meets meets;
    plan->text = meets_judge(situation, item, &meets);
    if (meets == MEETS_UNKNOWN && situation->text)
        plan->brief = prompt_brief(means->templates, NULL, "meets", (int)wish->mode);
    json_object_set_new(
        plan->evidence, "meets",
        json_pack("{s:s, s:s}", "item_id", item->id, "verdict", meets_names[meets]));
    return TRUE;
}

static gboolean plan_complexity(Plan *plan, const Means *means, const Wish *wish, GError **error)
{
    plan->complexity =
        complexity_answer(means, wish->situation, wish->question, wish->call, wish->cancel, error);
    if (!plan->complexity)
        return FALSE;
    plan->text = g_strdup(plan->complexity->text);
    plan->brief = complexity_brief(plan->complexity, means->templates, wish->mode);
    json_object_set_new(plan->evidence, "complexity", complexity_to_json(plan->complexity));
    return TRUE;
}

/* The whole handout would take a small model minutes to read. */
static void quote_handout(Plan *plan, const Means *means, const Wish *wish)
{
    if (!plan->brief || !wish->situation->desk)
        return;
    g_autoptr(Sheet) sheet =
        handout_get_sheet(means->practice->store, wish->situation->desk->session->id, NULL);
    g_autofree char *passages = sheet ? passages_for_question(sheet, wish->question) : NULL;
    if (!passages || !*passages)
        return;
    g_autofree char *quoted = briefing_quote_handout(means->templates, passages);
    g_autofree char *brief = plan->brief;
    plan->brief = g_strjoin("\n", quoted, brief, NULL);
}

/* What a plain question comes to. */
static TutorAction interpret(const Wish *wish)
{
    if (wish->action != ACTION_ASK)
        return wish->action;
    if (plan_awaits_answer(wish->last) &&
        quiz_is_answered_by(json_object_get(wish->last, "quiz"), wish->question))
        return ACTION_PREDICT;
    gboolean wants_help = situation_has_fault(wish->situation) && !is_aside(wish->question);
    return wish->mode == TUTOR_SOCRATIC && wants_help ? ACTION_HINT : ACTION_ASK;
}

Plan *plan_make(const Means *means, const Wish *wish, GError **error)
{
    g_autoptr(Plan) plan = g_new(Plan, 1);
    *plan = (Plan){.mode = wish->mode,
                   .withholds = wish->mode == TUTOR_SOCRATIC,
                   .evidence = json_object(),
                   .memo = json_object()};
    if (wish->action == ACTION_ASK && complexity_is_asked(wish->question))
        return plan_complexity(plan, means, wish, error) ? g_steal_pointer(&plan) : NULL;
    TutorAction action = interpret(wish);
    gboolean is_solved = !wish->situation->desk && situation_own_grade(wish->situation) &&
                         !situation_has_fault(wish->situation);
    if (action == ACTION_HINT && is_solved)
        plan->text = plain_feedback(wish->situation);
    else if (action == ACTION_HINT)
        return plan_hint(plan, means, wish, error) ? g_steal_pointer(&plan) : NULL;
    else if (action == ACTION_PREDICT)
        plan_marking(plan, means, wish);
    else if (action == ACTION_SOLUTION)
        plan_solution(plan, means, wish);
    else if (action != ACTION_MEETS)
        plan_action(plan, means, wish);
    else if (!plan_meets(plan, means, wish, error))
        return NULL;
    if (action == ACTION_ASK || action == ACTION_MEETS || action == ACTION_APPROACH)
        quote_handout(plan, means, wish);
    return g_steal_pointer(&plan);
}
