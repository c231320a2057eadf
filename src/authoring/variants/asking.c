#include "authoring/variants/asking.h"

#include "authoring/variants/terms.h"
#include "base/markdown.h"
#include "base/text.h"
#include "grade/describe.h"
#include "learner/names.h"

/* With these, the longest prompt and its reply fit a window of 4,096 tokens. */
enum {
    MAX_STATEMENT_BYTES = 2500,
    MAX_CODE_BYTES = 1500,
    MAX_REMARK_BYTES = 600,
    STATEMENT_TOKENS = 400,
    CODE_TOKENS = 600,
};

typedef struct {
    const char *rules;            /* the name of a template */
    const char *example, *answer; /* likewise, or NULL */
    const char *text;
    json_t *schema;
} Question;

void exchange_clear(Exchange *exchange)
{
    g_clear_pointer(&exchange->reply, g_free);
    g_clear_pointer(&exchange->complaint, g_free);
}

static void add_message(GArray *messages, const char *role, const char *content)
{
    g_array_append_val(messages, ((ChatMessage){role, (char *)content}));
}

static gboolean ask(const VariantRequest *request, const Question *question, Exchange *exchange,
                    GError **error)
{
    const Templates *templates = request->templates;
    g_autoptr(GArray) messages = g_array_new(FALSE, FALSE, sizeof(ChatMessage));
    add_message(messages, "system", templates_get(templates, question->rules));
    if (question->example) {
        add_message(messages, "user", templates_get(templates, question->example));
        add_message(messages, "assistant", templates_get(templates, question->answer));
    }
    add_message(messages, "user", question->text);
    g_autofree char *repair =
        g_strconcat(exchange->complaint, "\n\n", templates_get(templates, "variant-repair"), NULL);
    if (repair) {
        add_message(messages, "assistant", exchange->reply);
        add_message(messages, "user", repair);
    }

    const ChatRequest chat = {messages, question->schema ? STATEMENT_TOKENS : CODE_TOKENS,
                              request->cancel, .schema = question->schema};
    char *reply = model_chat_in_background(request->model, &chat, error);
    exchange_clear(exchange);
    exchange->reply = reply;
    return reply != NULL;
}

/* Nothing if `text` is NULL. */
static void add_remark(GString *prompt, const char *lead, const char *text, gsize limit)
{
    if (!text)
        return;
    g_autofree char *shorter = text_shorten(text, limit);
    g_autofree char *paragraph = g_strconcat(lead, g_strstrip(shorter), NULL);
    markdown_add_paragraph(prompt, paragraph);
}

static void add_block(GString *prompt, const char *lead, const char *language, const char *text)
{
    if (!text)
        return;
    g_autofree char *shorter = text_shorten(text, MAX_CODE_BYTES);
    markdown_add_paragraph(prompt, lead);
    markdown_add_fenced(prompt, language, shorter);
}

static void add_pattern(GString *prompt, const Exercise *original)
{
    g_autofree char *concepts = g_strjoinv(", ", original->concepts);
    add_remark(prompt, "Pattern: ", original->pattern, MAX_REMARK_BYTES);
    add_remark(prompt, "It practises: ", *concepts ? concepts : NULL, MAX_REMARK_BYTES);
}

static void add_steering(GString *prompt, const Steering *steering)
{
    if (!steering)
        return;
    g_autofree char *kind = steering->kind ? mistake_title(steering->kind) : NULL;
    add_block(prompt, "The learner's wrong answer to the earlier problem:", "", steering->code);
    add_remark(prompt, "How it failed: ", steering->failure, MAX_REMARK_BYTES);
    add_remark(prompt, "Kind of mistake: ", kind, MAX_REMARK_BYTES);
    add_remark(prompt, "The learner's note: ", steering->note, MAX_REMARK_BYTES);
}

static void add_parameters(GString *prompt, const Mould *mould)
{
    const char *const *names = words_list(mould->names);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; names[i]; i++)
        g_string_append_printf(list, "%s`%s: %s`", i ? ", " : "", names[i],
                               words_list(mould->types)[i]);
    add_remark(prompt, "Parameters: ", list->str, MAX_REMARK_BYTES);
}

gboolean ask_for_statement(const VariantRequest *request, const Mould *mould, Exchange *exchange,
                           GError **error)
{
    static const char *const forms[] = {[EXERCISE_FUNCTION] = "variant-function",
                                        [EXERCISE_CLASS] = "variant-class",
                                        [EXERCISE_PROGRAM] = "variant-program"};
    const Exercise *original = mould->original;
    g_autofree char *terms = terms_to_words(original, (const char *const[]){NULL});
    g_autofree char *class =
        mould->kind == EXERCISE_CLASS ? describe_starter(original, LANGUAGE_PYTHON) : NULL;
    g_autoptr(GString) prompt = g_string_new(NULL);
    add_remark(prompt, "The earlier problem: ", original->statement, MAX_STATEMENT_BYTES);
    add_pattern(prompt, original);
    if (mould->kind == EXERCISE_FUNCTION)
        add_parameters(prompt, mould);
    add_block(prompt, "The class:", "python", class);
    add_remark(prompt, "", *terms ? terms : NULL, MAX_REMARK_BYTES);
    add_steering(prompt, request->steering);
    markdown_add_paragraph(prompt, templates_get(request->templates, forms[mould->kind]));

    json_auto_t *schema = draft_schema(mould);
    const Question question = {"variant", "variant-example", "variant-answer", prompt->str, schema};
    return ask(request, &question, exchange, error);
}

static void add_task(GString *prompt, const Draft *draft)
{
    g_autofree char *starter = draft_starter(draft);
    markdown_add_paragraph(prompt, draft->exercise->statement);
    add_block(prompt, "Complete this:", "python", starter);
    if (!starter)
        markdown_add_paragraph(prompt, "Write a whole program. Read with input(), without a "
                                       "prompt, and print only the answer.");
}

gboolean ask_for_reference(const VariantRequest *request, const Draft *draft, Exchange *exchange,
                           GError **error)
{
    g_autoptr(Case) example = mould_case(draft->mould, 0);
    g_autofree char *input = describe_input(draft->exercise, example);
    g_autoptr(GString) prompt = g_string_new(NULL);
    add_pattern(prompt, draft->mould->original);
    add_block(prompt, "An input looks like this:", "text", input);
    add_task(prompt, draft);
    return ask(request, &(Question){"variant-reference", .text = prompt->str}, exchange, error);
}

gboolean ask_for_second(const VariantRequest *request, const Draft *draft, Exchange *exchange,
                        GError **error)
{
    g_autoptr(GString) prompt = g_string_new(NULL);
    add_task(prompt, draft);
    return ask(request, &(Question){"variant-second", .text = prompt->str}, exchange, error);
}

gboolean ask_for_mistake(const VariantRequest *request, const Draft *draft, Exchange *exchange,
                         GError **error)
{
    g_autoptr(GString) prompt = g_string_new(NULL);
    add_steering(prompt, request->steering);
    add_remark(prompt, "The new problem: ", draft->exercise->statement, MAX_STATEMENT_BYTES);
    add_block(prompt, "Its right solution:", "python",
              draft->exercise->solutions[LANGUAGE_PYTHON].code);
    return ask(request, &(Question){"variant-mistake", .text = prompt->str}, exchange, error);
}
