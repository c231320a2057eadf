#include "gate/task.h"

#include "base/pattern.h"
#include "base/text.h"
#include "grade/describe.h"
#include "grade/harness.h"

#include <string.h>

enum {
    MAX_SOURCE_BYTES = 60000, /* of one text; the rest of it counts as unseen */
    MAX_SEEN_BYTES = 300000,
    MAX_EXAMPLES = 20,
    MAX_QUESTIONS = 6, /* the last few say what the learner is working on */
    STEM_LETTERS = 5,
    SHORTEST_WORD = 3,
};

/* Stems of words that any task, or any question, may have. */
static const char empty_words[] =
    "the and for you not but are can how why does what when that this with from have into each get "
    "set has out new use using make write code funct progr examp pytho retur print value list "
    "loop numbe strin main init self input outpu test case work works error line pleas help show "
    "give need want expla defin class varia name resul item items data int str def call calls "
    "mean means about there which would shoul could like just one two all any its was will then";

static const char commonplace[] =
    "total result count item items value values number numbers num nums line lines file word words "
    "index row rows column col key name names text data node character char letter letters first "
    "last left right current previous other answer next size length counts time";

static GHashTable *set_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Each lexeme has a space on both sides. A semicolon at the end is not worth a difference. */
static void spell_line(GString *out, const Line *line)
{
    guint count = line->count - (line->count > 1 && line_ends(line, ";"));
    for (guint i = 0; i < count; i++) {
        gsize start = g_string_append_c(out, ' ')->len;
        g_string_append(out, line->lexemes[i].text);
        g_strdelimit(out->str + start, "'", '"');
    }
    g_string_append_c(out, ' ');
}

/* Between two lines stands the change of indentation. */
static void spell_code(GString *out, const Code *code)
{
    for (guint i = 0; i < code->count; i++) {
        if (i > 0)
            g_string_append_printf(out, "%d", code->lines[i].indent - code->lines[i - 1].indent);
        spell_line(g_string_append_c(out, '\t'), &code->lines[i]);
        g_string_append_c(out, '\n');
    }
}

static Code *read_start(const char *text)
{
    gsize length = text ? strnlen(text, MAX_SOURCE_BYTES) : 0;
    g_autofree char *start = g_strndup(text ? text : "", length);
    return code_read(start);
}

static void see(Task *task, const char *text)
{
    if (!text || task->seen->len > MAX_SEEN_BYTES)
        return;
    g_autoptr(Code) code = read_start(text);
    spell_code(task->seen, code);
    for (guint i = 0; i < code->comments->len; i++) {
        g_autoptr(Code) comment = code_read(code->comments->pdata[i]);
        spell_code(task->seen, comment);
    }
}

/* The next word of a sentence or of a name, as its stem. NULL after the last. */
static char *next_stem(const char **text)
{
    const char *start = *text;
    while (*start && !g_ascii_isalpha(*start))
        start++;
    const char *end = start;
    while (g_ascii_isalpha(*end) &&
           !(end > start && g_ascii_isupper(*end) && g_ascii_islower(end[-1])))
        end++;
    *text = end;
    return *start ? g_ascii_strdown(start, MIN(end - start, STEM_LETTERS)) : NULL;
}

static void add_stems(GHashTable *stems, const char *text)
{
    for (char *stem; text && (stem = next_stem(&text)); g_free(stem))
        if (strlen(stem) >= SHORTEST_WORD && !text_is_among(stem, empty_words))
            g_hash_table_add(stems, g_strdup(stem));
}

static void add_words(Task *task, const char *text)
{
    add_stems(task->words, text);
}

static void add_names(GHashTable *names, const Code *code)
{
    for (guint i = 0; i < code->count; i++) {
        const Line *line = &code->lines[i];
        for (guint j = 0;
             line->kind != LINE_TEXT && !line_starts(line, "# import from") && j < line->count;
             j++) {
            const Lexeme *lexeme = &line->lexemes[j];
            gboolean is_field =
                lexeme->kind == LEXEME_MEMBER && j > 1 && lexeme_is(lexeme - 2, "self this");
            if (lexeme->kind == LEXEME_READ || lexeme->kind == LEXEME_BOUND || is_field)
                g_hash_table_add(names, g_strdup(lexeme->text));
        }
    }
    g_hash_table_remove(names, "main");
}

static void add_constants(Task *task, const Code *code)
{
    static Pattern word = {"(?i)^. ?(?!(?:[rw]|yes|no|__main__).$)[a-z][\\w .]*+.$"};
    for (guint i = 0; i < code->lexemes->len; i++) {
        const Lexeme *lexeme = &g_array_index(code->lexemes, Lexeme, i);
        gboolean is_number = lexeme->kind == LEXEME_NUMBER && strlen(lexeme->text) > 1 &&
                             !lexeme_is(lexeme, "10 20 30 50 100 1000 0.0 1.0 2.0 0.5");
        if (is_number || (lexeme->kind == LEXEME_STRING && pattern_matches(&word, lexeme->text)))
            g_hash_table_add(task->constants, g_strdelimit(g_strdup(lexeme->text), "'", '"'));
    }
}

static gboolean can_run_cases(const Exercise *exercise, Language language)
{
    if (language == LANGUAGE_PYTHON || exercise->kind == EXERCISE_PROGRAM)
        return TRUE;
    if (language == LANGUAGE_C)
        return exercise->kind == EXERCISE_FUNCTION &&
               signature_suits_c(exercise->signatures->pdata[0]);
    return exercise->kind != EXERCISE_STATEMENTS;
}

static Code *read_starter(const Exercise *exercise, Language language)
{
    if (exercise->starters[language] || exercise->kind == EXERCISE_STATEMENTS ||
        (exercise->kind == EXERCISE_PROGRAM && language == LANGUAGE_PYTHON))
        return read_start(exercise->starters[language]);
    g_autofree char *starter = harness_for(language)->starter(exercise);
    return read_start(starter);
}

/* The first function that a teacher's statement calls, unless it is the library's. */
static const char *find_called(Task *task)
{
    const Case *first = task->exercise->cases->pdata[0];
    g_autoptr(Code) code = read_start(first->statement);
    const char *called = NULL;
    for (guint i = 0; i < code->lexemes->len; i++) {
        const Lexeme *lexeme = &g_array_index(code->lexemes, Lexeme, i);
        const Code *reference = task->references[LANGUAGE_PYTHON];
        gboolean is_defined = code_definition(task->starters[LANGUAGE_PYTHON], lexeme->text) ||
                              (reference && code_definition(reference, lexeme->text));
        if (is_defined || (!called && lexeme->kind == LEXEME_CALLED))
            called = g_string_chunk_insert(task->learner->texts, lexeme->text);
        if (is_defined)
            break;
    }
    return called;
}

static void read_solving(Task *task)
{
    const Exercise *exercise = task->exercise;
    for (Language language = 0; language < (Language)LANGUAGE_COUNT; language++) {
        if (can_run_cases(exercise, language)) {
            task->starters[language] = read_starter(exercise, language);
            if (language == task->context->language)
                spell_code(task->seen, task->starters[language]);
            if (language == LANGUAGE_PYTHON || language == task->context->language)
                add_names(task->names, task->starters[language]);
        }
        if (exercise->solutions[language].code) {
            task->references[language] = read_start(exercise->solutions[language].code);
            spell_code(task->secret, task->references[language]);
            add_names(task->secret_names, task->references[language]);
            add_constants(task, task->references[language]);
        }
    }
    if (exercise->kind == EXERCISE_STATEMENTS)
        task->entry = find_called(task);
    else if (exercise->kind != EXERCISE_PROGRAM)
        task->entry = ((const Signature *)exercise->signatures->pdata[0])->name;
    add_words(task, task->entry);

    for (guint i = 0; i < MIN(exercise->cases->len, MAX_EXAMPLES); i++) {
        const Case *test = exercise->cases->pdata[i];
        g_autofree char *input = test->hidden ? NULL : describe_input(exercise, test);
        see(task, input);
    }
}

static void read_exercise(Task *task)
{
    const Exercise *exercise = task->exercise;
    task->has_cases = exercise->kind != EXERCISE_PREDICT && exercise->cases->len > 0;
    see(task, exercise->statement);
    see(task, exercise->lesson);
    see(task, exercise->program.code);
    add_words(task, exercise->title);
    if (task->has_cases)
        read_solving(task);
    if (task->has_cases && exercise->is_puzzle && exercise->languages[task->context->language]) {
        g_autofree char *shuffled = describe_starter(exercise, task->context->language);
        see(task, shuffled);
    }
}

/* The newest first, in case there is more than is kept. */
static void read_own(Task *task)
{
    static Pattern request = {"(?i)\\b(?:write|solve|implement|finish|complete|give me|do it for|"
                              "solution|answer|homework|assignment)\\b"};
    const char *const *own = task->context->own ? words_list(task->context->own) : NULL;
    guint count = own ? g_strv_length((GStrv)own) : 0;
    for (guint i = count; i-- > 0;) {
        see(task, own[i]);
        if (!task->is_open || count - i > MAX_QUESTIONS)
            continue;
        add_words(task, own[i]);
        task->asks_for_code |= pattern_matches(&request, own[i]);
    }
}

static void read_requirements(Task *task)
{
    static Pattern name = {"`\\K\\w+|\\w+(?=\\()|\\b[a-z]+(?:_|[A-Z])\\w+"};
    const Words *requirements = task->context->requirements;
    for (const char *const *text = requirements ? words_list(requirements) : NULL; text && *text;
         text++) {
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(pattern_regex(&name), *text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *found = g_match_info_fetch(match, 0);
            add_words(task, found);
        }
    }
}

Task *task_new(const GateContext *context)
{
    Task *task = g_new(Task, 1);
    *task = (Task){context,
                   context->exercise,
                   .learner = read_start(context->code),
                   .names = set_new(),
                   .secret_names = set_new(),
                   .adopted = set_new(),
                   .constants = set_new(),
                   .words = set_new(),
                   .sample_words = set_new(),
                   .seen = g_string_new(NULL),
                   .secret = g_string_new(NULL)};
    see(task, context->code);
    add_names(task->names, task->learner);
    if (context->exercise)
        read_exercise(task);
    task->is_open = !task->has_cases || task->exercise->is_homework;
    read_own(task);
    for (guint i = 0; context->samples && words_list(context->samples)[i]; i++)
        add_stems(task->sample_words, words_list(context->samples)[i]);
    g_hash_table_remove(task->sample_words, "enter"); /* which any prompt may have */
    if (task->is_open) {
        read_requirements(task);
        for (guint i = 0; i < task->learner->count; i++)
            add_words(task, task->learner->lines[i].defines);
        for (guint i = 0; i < task->learner->comments->len; i++)
            add_words(task, task->learner->comments->pdata[i]);
    }
    return task;
}

void task_free(Task *task)
{
    code_free(task->learner);
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        g_clear_pointer(&task->starters[i], code_free);
        g_clear_pointer(&task->references[i], code_free);
    }
    g_hash_table_unref(task->names);
    g_hash_table_unref(task->secret_names);
    g_hash_table_unref(task->adopted);
    g_hash_table_unref(task->constants);
    g_hash_table_unref(task->words);
    g_hash_table_unref(task->sample_words);
    g_string_free(task->seen, TRUE);
    g_string_free(task->secret, TRUE);
    g_free(task);
}

static gboolean holds(const GString *spelt, const GString *part)
{
    return memmem(spelt->str, spelt->len, part->str, part->len) != NULL;
}

static gboolean holds_line(const GString *spelt, const Line *line)
{
    g_autoptr(GString) part = g_string_new(NULL);
    spell_line(part, line);
    return holds(spelt, part);
}

gboolean task_knows(const Task *task, const Line *line)
{
    return holds_line(task->seen, line);
}

gboolean task_hides(const Task *task, const Line *line)
{
    return holds_line(task->secret, line);
}

gboolean task_is_quoted(const Task *task, const Code *code)
{
    g_autoptr(GString) part = g_string_new(NULL);
    spell_code(part, code);
    return holds(task->seen, part);
}

gboolean task_has_constant(const Task *task, const char *text)
{
    g_autofree char *spelt = g_strdelimit(g_strdup(text), "'", '"');
    return g_hash_table_contains(task->constants, spelt);
}

gboolean task_is_named_in(const Task *task, const char *text)
{
    gboolean found = FALSE;
    for (char *stem; !found && (stem = next_stem(&text)); g_free(stem))
        found = g_hash_table_contains(task->words, stem);
    return found;
}

guint task_count_sample_words(const Task *task, const Code *code)
{
    g_autoptr(GHashTable) stems = set_new();
    for (guint i = 0; i < code->lexemes->len; i++)
        if (g_array_index(code->lexemes, Lexeme, i).kind == LEXEME_STRING)
            add_stems(stems, g_array_index(code->lexemes, Lexeme, i).text);
    guint count = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, stems);
    for (gpointer stem; g_hash_table_iter_next(&each, &stem, NULL);)
        count += g_hash_table_contains(task->sample_words, stem);
    return count;
}

gboolean task_is_commonplace_name(const char *name)
{
    return text_is_among(name, commonplace);
}

gboolean task_is_peculiar_name(const char *name)
{
    return strlen(name) > 2 && !task_is_commonplace_name(name);
}

void task_adopt_names(Task *task, const Code *code)
{
    add_names(task->adopted, code);
}

gboolean task_could_call(const Task *task, const Line *definition, Language language)
{
    const Code *starter = task->starters[language];
    const Line *wanted = starter ? code_definition(starter, task->entry) : NULL;
    if (!task->entry || g_str_equal(definition->defines, "main"))
        return FALSE;
    gboolean has_defaults = line_has(definition, "=");
    return !wanted || (wanted->is_class == definition->is_class &&
                       (wanted->arity == definition->arity ||
                        (has_defaults && wanted->arity < definition->arity)));
}
