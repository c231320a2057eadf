#include "timeline/story/statement.h"

#include "base/markdown.h"
#include "base/text.h"
#include "gate/gate.h"
#include "timeline/formats/jupyter.h"

#include <string.h>

enum {
    MAX_QUESTION_CHARACTERS = 300,
    MAX_REPLY_CHARACTERS = 500,
};

typedef struct {
    GString *markdown;
    const Story *story;
    Phrases *phrases;
    const char *section, *subsection; /* the marks of headings */
} Stating;

static const char *quote_title(Phrases *phrases, const char *title)
{
    return phrase_quote(phrases, title ? title : "", SESSION_MAX_TITLE_CHARACTERS);
}

static const char *name_models(const Stating *stating)
{
    const GArray *taken = stating->story->help->taken;
    g_autoptr(Words) names = words_new();
    for (guint i = 0; i < taken->len; i++) {
        const Help *help = &g_array_index(taken, Help, i);
        const char *name =
            help->by_model && help->reply ? json_member_text(help->reply->memo, "model") : NULL;
        if (name && *name == '/')
            name = strrchr(name, '/') + 1; /* the folders are nobody else's business */
        if (name && !g_strv_contains(words_list(names), phrase_code(stating->phrases, name)))
            words_add(names, phrase_code(stating->phrases, name));
    }
    const char *const *list = words_list(names);
    return !list[0]
               ? ""
               : phrase_format(stating->phrases, " The model%s %s.", list[1] ? "s were" : " was",
                               phrase_list(stating->phrases, names));
}

/* The parent's help counts only if the work was edited after the branching. */
static gboolean hides_help(const Story *story, const json_t *branching)
{
    return story->last_edit.time >= json_member_whole(branching, "time") &&
           !json_member_holds(branching, "has_parent") &&
           json_member_whole(branching, "later_help") > 0;
}

static gboolean has_help_elsewhere(const Story *story)
{
    const json_t *branchings = json_object_get(story->milestones, "session_branched");
    for (gsize i = 0; i < json_array_size(branchings); i++)
        if (hides_help(story, json_array_get(branchings, i)))
            return TRUE;
    return story->kin->len > 0;
}

static void write_opening(const Stating *stating)
{
    const Story *story = stating->story;
    const char *handout = json_member_text(story_milestone(story, "handout_added"), "name");
    const char *task =
        story->session->exercise_id
            ? phrase_format(stating->phrases, ", on the exercise %s,",
                            phrase_code(stating->phrases, story->session->exercise_id))
        : handout ? phrase_format(stating->phrases, ", on the handout %s,",
                                  phrase_code(stating->phrases, handout))
                  : "";
    markdown_say(stating->markdown, "",
                 "This work%s was done %s in Hone, a coding tutor. Hone drew up this statement "
                 "from its log.",
                 task, story_days(story));
    markdown_say(stating->markdown, "- ", "%s", story_help_taken(story));
    markdown_say(stating->markdown, "- ", "%s%s", story_model_use(story), name_models(stating));
    if (has_help_elsewhere(story))
        markdown_say(stating->markdown, "- ",
                     "Help was taken in other sessions on the same work, as listed below.");
    const char *notebook =
        json_member_text(story_milestone(story, EVENT_NOTEBOOK_IMPORTED), "name");
    if (notebook)
        markdown_say(
            stating->markdown, "- ",
            "The session began as the notebook %s. Hone has no record of how that was written.",
            phrase_code(stating->phrases, notebook));
}

/* What became of it, as a sentence. */
static const char *tell_use(const Stating *stating, const Borrowing *borrowing)
{
    Phrases *phrases = stating->phrases;
    int count = borrowing->new_lines, kept = borrowing->kept_lines;
    if (count == 0)
        return "All of its lines were in the work already, though perhaps arranged otherwise.";
    if (kept == 0)
        return count == 1 ? "Its one new line is not in the final work."
                          : phrase_format(phrases, "None of its %d new lines is in the final work.",
                                          count);
    g_autoptr(Words) places = words_new();
    for (guint i = 0; i < borrowing->cells->len; i++)
        words_add(places,
                  story_name(stating->story, ((const Cell *)borrowing->cells->pdata[i])->id, NULL));
    for (const char *const *file = words_list(borrowing->files); *file; file++)
        words_add(places, story_name(stating->story, NULL, *file));
    const char *share = count == 1                ? "Its one new line is"
                        : kept == 2 && count == 2 ? "Both of its new lines are"
                        : kept == count
                            ? phrase_format(phrases, "All %d of its new lines are", count)
                            : phrase_format(phrases, "%d of its %d new lines %s", kept, count,
                                            kept == 1 ? "is" : "are");
    return phrase_format(phrases, "%s in the final work, in %s.", share,
                         phrase_list(phrases, places));
}

static void add_quotation(const Stating *stating, const char *lead, const char *markdown,
                          long limit)
{
    g_autofree char *prose = markdown ? markdown_to_prose(markdown, NULL) : NULL;
    if (prose && *prose)
        markdown_say(stating->markdown, "  - ", "%s: %s", lead,
                     phrase_quote(stating->phrases, prose, limit));
}

static const char *name_clue(Phrases *phrases, const json_t *diagnosis)
{
    const json_t *lines = json_object_get(diagnosis, "lines");
    const char *input = json_member_text(json_object_get(diagnosis, "counterexample"), "input");
    g_autoptr(Words) numbers = words_new(), finds = words_new();
    for (gsize i = 0; i < json_array_size(lines); i++)
        words_add_printf(numbers, "%d", (int)json_integer_value(json_array_get(lines, i)));
    if (input && !text_is_blank(input))
        words_add_printf(finds, "showed that it fails on %s", phrase_code(phrases, input));
    if (json_array_size(lines) > 0)
        words_add_printf(finds, "%s line%s %s",
                         json_member_holds(diagnosis, "proved") ? "found the fault at"
                                                                : "suspected",
                         json_array_size(lines) == 1 ? "" : "s", phrase_list(phrases, numbers));
    return *words_list(finds) ? phrase_list(phrases, finds) : "found a fault";
}

static const char *name_reply(const Stating *stating, const Help *help, const char *place)
{
    static const char *const subjects[] = {
        [ACTION_ASK] = "An answer to a question",
        [ACTION_HINT] = "A remark",
        [ACTION_PREDICT] = "A reply to a prediction",
        [ACTION_EXPLAIN] = "An explanation of an error",
        [ACTION_APPROACH] = "A suggested approach",
        [ACTION_REVIEW] = "A review",
        [ACTION_EVALUATE] = "An evaluation",
        [ACTION_SOLUTION] = "A reply to a request for the solution",
        [ACTION_MEETS] = "An opinion on a requirement",
    };
    const Message *reply = help->reply;
    const json_t *rung = json_object_get(reply->evidence, "rung");
    const char *about = place ? phrase_format(stating->phrases, " about %s", place) : "";
    if (help->kind == HELP_REVEAL && !help->by_model)
        return "The exercise's own solution was shown, on request";
    if (help->kind == HELP_REVEAL)
        return reply->action == ACTION_SOLUTION
                   ? "The model wrote a full solution, on request"
                   : "The model's answer to a question was a full solution";
    if (help->kind == HELP_HINT) {
        const char *title = json_member_text(rung, "title");
        g_autofree char *lower = g_ascii_strdown(title ? title : "a hint", -1);
        return phrase_format(stating->phrases, "A hint%s, at level %d of 5 (%s), %s", about,
                             (int)json_member_whole(rung, "number"), lower,
                             help->by_model ? "chosen by Hone and reworded by the model"
                                            : "by Hone, with no model");
    }
    TutorAction action =
        json_object_get(reply->evidence, "prediction") ? ACTION_PREDICT : reply->action;
    return phrase_format(stating->phrases, "%s%s, %s%s", subjects[action], about,
                         help->by_model ? "by the model" : "by Hone, with no model",
                         help->by_model && reply->mode == TUTOR_DIRECT ? " in Direct mode" : "");
}

static const char *name_help(const Stating *stating, const Help *help)
{
    Phrases *phrases = stating->phrases;
    const json_t *payload = help->payload;
    const char *file = json_member_text(payload, "file");
    const char *place =
        help->cell_id || file ? story_name(stating->story, help->cell_id, file) : NULL;
    if (help->reply)
        return name_reply(stating, help, place);
    if (help->kind == HELP_REVEAL)
        return "The exercise's own solution was shown";
    if (help->kind == HELP_ANSWER)
        return "A reply by the model, whose text is not on record";
    if (help->kind == HELP_CLUE)
        return phrase_format(phrases, "A clue: by running %s, Hone %s", place ? place : "the code",
                             name_clue(phrases, json_object_get(payload, "diagnosis")));
    if (help->kind == HELP_CODE)
        return phrase_format(phrases, "Code from a model was inserted as %s", place);
    if (help->kind == HELP_CHECKLIST)
        return phrase_format(
            phrases, "A model read the handout. It added %s to the checklist and reworded %d",
            phrase_count(phrases, json_member_whole(payload, "added"), "item"),
            (int)json_member_whole(payload, "reworded"));
    return json_member_whole(payload, "number") > 0
               ? phrase_format(phrases, "The exercise's written hint %d",
                               (int)json_member_whole(payload, "number"))
               : "The exercise's written hint for a known mistake";
}

static void write_exchange(const Stating *stating, const Help *help)
{
    const Message *reply = help->reply;
    const char *question = help->question->content->str;
    if (g_strcmp0(question, action_usual_question(reply->action)) != 0)
        markdown_say(stating->markdown, "  - ", "%s: %s",
                     json_object_get(reply->evidence, "prediction") ? "Predicted" : "Asked",
                     phrase_quote(stating->phrases, question, MAX_QUESTION_CHARACTERS));
    add_quotation(stating, "Hone",
                  json_member_text(json_object_get(reply->evidence, "rung"), "text"),
                  MAX_REPLY_CHARACTERS);
    g_autofree char *said = gate_remove_notes(reply->content->str);
    if (help->by_model || help->kind == HELP_ANSWER)
        add_quotation(stating, help->by_model ? "The model" : "Hone", said, MAX_REPLY_CHARACTERS);
    if (json_array_size(reply->withheld) > 0)
        markdown_say(stating->markdown, "  - ", "Hone withheld part of the reply.");
    if (reply->status != MESSAGE_DONE)
        markdown_say(stating->markdown, "  - ", "The reply was not finished.");
}

/* Those that fall between the event `previous` and the help, in their order. */
static void write_landmarks(const Stating *stating, gint64 previous, const Help *help)
{
    const Story *story = stating->story;
    const struct {
        Instant at;
        const char *text;
    } marks[] = {
        {story->last_edit,
         "The last edit was made, so the help below cannot have gone into the work."},
        {story->pass, "The exercise was passed. The help below came after that."},
    };
    gsize first = story->pass.seq < story->last_edit.seq;
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        Instant at = marks[i ^ first].at;
        if (at.seq > previous && at.seq < help->at.seq)
            markdown_say(stating->markdown, "- ", "%s. %s", story_moment(story, at),
                         marks[i ^ first].text);
    }
}

static void write_help(const Stating *stating)
{
    const GArray *taken = stating->story->help->taken;
    const GPtrArray *borrowings = stating->story->borrowings;
    if (taken->len == 0)
        return;
    markdown_say(stating->markdown, stating->section, "Help, in order");
    markdown_say(stating->markdown, "", "Times are in %s. Long texts are cut short.",
                 phrase_time(stating->phrases, stating->story->last.time, "%Z"));
    for (guint i = 0, next = 0, pieces = 0; i < taken->len; i++) {
        const Help *help = &g_array_index(taken, Help, i);
        write_landmarks(stating, i > 0 ? help[-1].at.seq - 1 : 0, help);
        markdown_say(stating->markdown, "- ", "%s. %s.", story_moment(stating->story, help->at),
                     name_help(stating, help));
        if (help->reply)
            write_exchange(stating, help);
        else
            add_quotation(stating, "It says", json_member_text(help->payload, "text"),
                          MAX_REPLY_CHARACTERS);
        for (; next < borrowings->len && ((const Borrowing *)borrowings->pdata[next])->help == help;
             next++)
            if (help->by_model)
                markdown_say(stating->markdown, "  - ", "Code: piece %u below.", ++pieces);
            else
                markdown_say(stating->markdown, "  - ", "%s",
                             tell_use(stating, borrowings->pdata[next]));
    }
}

static void write_piece(const Stating *stating, const Borrowing *piece, int number)
{
    const char *label = g_strcmp0(piece->label, "solution") == 0 ? " It passed every case."
                        : g_strcmp0(piece->label, "partial") == 0
                            ? " By the cases, Hone judged that it does part of the task."
                            : "";
    const char *inserted = piece->cell_id
                               ? phrase_format(stating->phrases, " It was inserted as %s.",
                                               story_name(stating->story, piece->cell_id, NULL))
                               : "";
    markdown_say(stating->markdown, stating->subsection, "Piece %d, %s", number,
                 story_moment(stating->story, piece->help->at));
    markdown_say(stating->markdown, "", "%s%s%s %s",
                 piece->help->reply ? ""
                                    : "It came from outside this session: from the tutor on "
                                      "another page, or in a notebook.",
                 label, inserted, tell_use(stating, piece));
    markdown_add_fenced(stating->markdown, piece->language, piece->code);
}

static void write_code(const Stating *stating)
{
    const GPtrArray *borrowings = stating->story->borrowings;
    if (story_count_model_code(stating->story) > 0)
        markdown_say(stating->markdown, stating->section, "Code that a model wrote");
    int number = 0;
    for (guint i = 0; i < borrowings->len; i++)
        if (((const Borrowing *)borrowings->pdata[i])->help->by_model)
            write_piece(stating, borrowings->pdata[i], ++number);
}

static void write_branching(const Stating *stating, const json_t *branching)
{
    Phrases *phrases = stating->phrases;
    markdown_say(stating->markdown, "- ",
                 "On %s, the work was branched from a point in %s. This statement includes all up "
                 "to that point.",
                 phrase_time(phrases, json_member_whole(branching, "time"), PHRASE_DAY),
                 quote_title(phrases, json_member_text(branching, "title")));
    if (hides_help(stating->story, branching))
        markdown_say(stating->markdown, "  - ",
                     "That session is not here to be read. It had gone on to take help %s more%s.",
                     phrase_count(phrases, json_member_whole(branching, "later_help"), "time"),
                     json_member_whole(branching, "later_reveals") > 0
                         ? ", and was shown a full solution"
                         : "");
}

static void write_kin(const Stating *stating, const Kin *kin)
{
    Phrases *phrases = stating->phrases;
    Instant pass = stating->story->pass;
    const char *first = phrase_time(phrases, kin->first.time, PHRASE_DAY ", %H:%M"),
               *last = phrase_time(phrases, kin->last.time, PHRASE_DAY ", %H:%M");
    markdown_say(
        stating->markdown, "- ", "In %s, %s, the help came to %s%s.%s That was %s%s.",
        quote_title(phrases, kin->title),
        kin->is_branch ? "another branch of this work" : "another go at this exercise",
        help_tally_phrase(phrases, &kin->help), kin->used_model ? ", with a language model" : "",
        help_requests_phrase(phrases, &kin->help),
        first == last ? phrase_format(phrases, "on %s", first)
                      : phrase_format(phrases, "from %s to %s", first, last),
        pass.seq > 0 && kin->first.time > pass.time ? ", after the exercise was passed here" : "");
}

static void write_other_sessions(const Stating *stating)
{
    const Story *story = stating->story;
    const json_t *branchings = json_object_get(story->milestones, "session_branched");
    if (json_array_size(branchings) + story->kin->len > 0)
        markdown_say(stating->markdown, stating->section, "Other sessions");
    for (gsize i = 0; i < json_array_size(branchings); i++)
        write_branching(stating, json_array_get(branchings, i));
    for (guint i = 0; i < story->kin->len; i++)
        write_kin(stating, &g_array_index(story->kin, Kin, i));
}

static void write_limits(const Stating *stating)
{
    markdown_say(stating->markdown, stating->section, "What this leaves out");
    markdown_say(
        stating->markdown, "",
        "Hone explains errors, offers small fixes and reports checks by fixed rules, with no "
        "model; those are not listed. It has no record of help from people or other tools, "
        "of questions asked outside a session, or of deleted sessions.%s The log is kept on "
        "the learner's own machine, so this statement is a declaration, not a proof.",
        stating->story->borrowings->len > 0
            ? " Code is traced line by line, so a line that was reworded is not found."
            : "");
}

void statement_write(GString *markdown, const Story *story, StatementForm form)
{
    gboolean is_alone = form == STATEMENT_ALONE;
    const Stating stating = {markdown, story, story->phrases, is_alone ? "## " : "### ",
                             is_alone ? "### " : "#### "};
    markdown_say(markdown, is_alone ? "# " : "## ", "AI-use statement%s%s", is_alone ? ": " : "",
                 is_alone ? story->session->title : "");
    write_opening(&stating);
    write_help(&stating);
    write_code(&stating);
    write_other_sessions(&stating);
    write_limits(&stating);
}

GBytes *statement_export(Store *store, const char *session_id, GError **error)
{
    g_autoptr(Story) story = story_get(store, session_id, error);
    if (!story)
        return NULL;
    GString *markdown = g_string_new(NULL);
    statement_write(markdown, story, STATEMENT_ALONE);
    return g_string_free_to_bytes(markdown);
}
