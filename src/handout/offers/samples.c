#include "handout/offers/samples.h"

#include "base/text.h"
#include "handout/offers/examples.h"

#include <string.h>

enum {
    MOST_DATA_BYTES = 80 /* of a paragraph that is taken for input or output */
};

/* A word processor curls the quotes in a listing, and a page keeps no exact spacing. */
static gboolean is_typeset(const Harvest *harvest)
{
    return text_is_among(harvest->sheet->format, "pdf docx");
}

char *samples_text(const Harvest *harvest, const Line *line)
{
    if (line->kind != BLOCK_CODE)
        return lines_strip(line->text);
    g_autofree char *text = sheet_text(harvest->sheet, line->span);
    return is_typeset(harvest) ? lines_mend(text, strlen(text)) : g_steal_pointer(&text);
}

static gboolean is_sketch(const char *text)
{
    static Pattern sketch = {
        "(?m)(?:^|[ \\t])(?:\\.\\.\\.|\\xe2\\x80\\xa6|\\. \\. \\.)(?:[ \\t]|$)|"
        "^\\xe2\\x8b\\xae|\\[\\.\\.\\.\\]|<[A-Za-z][\\w -]{0,30}>|<--|\\xe2\\x86\\x90|\\bXXX|"
        "\\^[CDZ]|(?i:\\bsnip\\b|and so on|lines omitted)"};
    static Pattern source = {
        "(?m)^[ \\t]*(?:#include|def \\w+\\(|import \\w+$|int main|>>>|(?:print|printf)\\()|"
        "\\);$|^Traceback|Segmentation fault"};
    return text && (pattern_matches(&sketch, text) || pattern_matches(&source, text));
}

/* Words alone cannot show a layout. A listing's lines can, unless it was spaced for the eye. */
static void respect_layout(const Harvest *harvest, const Problem *problem, Offer *offer)
{
    static Pattern layout = {
        "(?i)\\b(?:(?:own|separate|new|same|single|one|per|each|different|blank) (?:line|row)|"
        "separated|align|justified|indent|cent(?:er|r)ed|columns?\\b)"};
    static Pattern is_spaced = {"^\\s|[:?>] \\n|\\t|\\n *\\n *\\S"};
    if (!offer->check->by_words ||
        !pattern_matches(&layout, harvest_stated(harvest, offer->requirement)))
        return;
    offer->is_partial = offer->check->by_words =
        sheet_block(harvest->sheet, offer->span.block)->kind != BLOCK_CODE || is_typeset(harvest) ||
        problem->uses_tabs || pattern_matches(&is_spaced, offer->check->output);
}

void samples_offer(Harvest *harvest, const SampleRun *sample)
{
    static Pattern chance = {"(?i)\\b(?:guess|roll|dice|cards?|thinking of|computer|random)"};
    static Pattern complaint = {"(?i)\\b(?:usage|error|invalid|cannot)\\b"};
    const Problem *problem = harvest_problem(harvest, sample->line);
    gboolean lacks_prompts = problem->prompts && sample->input && !strpbrk(sample->output, ":?>");
    if (harvest->offers->len == OFFERS_MAX_COUNT || text_is_blank(sample->output) ||
        is_sketch(sample->input) || is_sketch(sample->output) || problem->is_random ||
        problem->is_unordered || lacks_prompts ||
        (problem->uses_stderr && pattern_matches(&complaint, sample->output)) ||
        (harvest->is_random && pattern_matches(&chance, sample->output)))
        return;
    Check *check = g_new(Check, 1);
    *check = (Check){CHECK_RUN, .input = g_strdup(sample->input),
                     .arguments = g_strdup(sample->arguments), .output = g_strdup(sample->output),
                     .by_words = sample->by_words || problem->uses_tabs || is_typeset(harvest)};
    Offer *offer = harvest_offer(harvest, check, sample->span, sample->line, NULL);
    if (offer)
        respect_layout(harvest, problem, offer);
}

typedef enum {
    LABEL_NONE,
    LABEL_INPUT,
    LABEL_OUTPUT,
    LABEL_OTHER,
} Label;

/* `*rest` becomes what follows the label on its line. */
static Label read_label(const Line *line, char **rest)
{
    static Pattern label = {
        "(?i)^\\s*(?:example ?\\d*[:.] )?"
        "(?:(?:sample|example|test|expected|standard|program|the|corresponding|your) )*"
        "(?:(input|stdin|eingabe|entrada|entr\\xc3\\xa9e)|"
        "(output|stdout|ausgabe|salida|sa\\xc3\\xadda|sortie)|explanation|example|note)"
        "(?: (?:example|sample))?(?: ?#?\\d+| \\([\\w ]+\\))? ?(?::(.*)|$)"};
    static Pattern input = {"(?i)\\b(?:given|for|with|on|if|here is|suppose)\\b.*\\b"
                            "(?:input|enters|types)\\b[^.`]{0,20}:?$"};
    static Pattern output = {"(?i)\\b(?:output|prints?|produces?|displays?)\\b[^.`]{0,30}:?$"};
    static Pattern format = {"(?i)\\b(?:format|form|file)\\b"};
    g_auto(GStrv) parts = pattern_groups(&label, line->text);
    *rest = parts ? lines_strip(parts[2]) : g_strdup("");
    if (parts)
        return *parts[0] ? LABEL_INPUT : *parts[1] ? LABEL_OUTPUT : LABEL_OTHER;
    if (line->kind == BLOCK_CODE || !line->is_last || line_says(line, &format))
        return LABEL_NONE;
    return line_says(line, &input)    ? LABEL_INPUT
           : line_says(line, &output) ? LABEL_OUTPUT
                                      : LABEL_NONE;
}

static gboolean is_data(const Line *line, const char *text)
{
    static Pattern prose = {
        "(?i)\\b(?:the|an?|of|is|are|each|should|contains?|integers?)\\b.* .* "};
    return line->kind == BLOCK_CODE || strchr(line->text, '`') == line->text ||
           (line->kind != BLOCK_HEADING && line->kind != BLOCK_ROW &&
            strlen(text) <= MOST_DATA_BYTES && !pattern_matches(&prose, text));
}

/* What stands under a label. */
typedef struct {
    char *text; /* NULL if the label is not there, or has nothing under it */
    Span span;
    gboolean is_listing;
    const Line *end;
} Labelled;

static Labelled read_labelled(const Harvest *harvest, const Line *line, Label wanted)
{
    g_autofree char *rest = NULL;
    if (line == harvest->end || read_label(line, &rest) != wanted ||
        (*rest && !is_data(line, rest)))
        return (Labelled){0};
    GString *text = g_string_new(rest);
    Labelled found = {.span = line->span, .is_listing = line->kind == BLOCK_CODE, .end = line + 1};
    for (const Line *at = line + 1; at < harvest->end; found.end = ++at) {
        g_autofree char *unused = NULL, *each = samples_text(harvest, at);
        gboolean is_new = at->is_first && text->len &&
                          (*rest || at[-1].kind == BLOCK_CODE || at->kind != BLOCK_PARAGRAPH);
        if (is_new || read_label(at, &unused) != LABEL_NONE || !is_data(at, each))
            break;
        found.span = text->len && at->span.block == found.span.block
                         ? (Span){at->span.block, found.span.start, at->span.end}
                     : text->len ? found.span
                                 : at->span;
        found.is_listing = at->kind == BLOCK_CODE;
        g_string_append_printf(text, "%s%s",
                               !text->len                         ? ""
                               : at->is_first || found.is_listing ? "\n"
                                                                  : " ",
                               each);
    }
    g_strchomp(text->str);
    found.text = *text->str ? g_strconcat(text->str, "\n", NULL) : NULL;
    g_string_free(text, TRUE);
    return found;
}

/* Where the work is a function, its "input" is its arguments. */
static void offer_pair(Harvest *harvest, SampleRun *sample)
{
    const Ask *ask = harvest_latest_ask(harvest, sample->line);
    if (!ask || harvest_problem(harvest, sample->line)->is_program) {
        if (!strstr(sample->input, " = "))
            samples_offer(harvest, sample);
        return;
    }
    /* The names may not be those of the learner's parameters. */
    static Pattern keyword = {"(^|, *)\\w+ = "};
    g_autofree char *arguments =
        g_regex_replace(pattern_regex(&keyword), sample->input, -1, 0, "\\1", 0, NULL);
    examples_offer(harvest, ask, arguments, sample->output, sample->line);
}

/* Returns the line after the pair, or NULL if none starts here. */
static const Line *read_pair(Harvest *harvest, const Line *line)
{
    static Pattern example = {"(?i)sample|example|test|beispiel|exemple|ejemplo|exemplo"};
    static Pattern figure = {"\\d"};
    Labelled input = read_labelled(harvest, line, LABEL_INPUT);
    g_autofree char *typed = input.text;
    if (!typed)
        return NULL;
    Labelled output = read_labelled(harvest, input.end, LABEL_OUTPUT);
    g_autofree char *printed = output.text;
    if (!printed)
        return input.end;
    /* Bare "Input" and "Output" also head a description of the format. */
    gboolean is_example =
        line_says(line, &example) || (line > harvest->first && line_says(line - 1, &example));
    gboolean is_plain = input.is_listing && output.is_listing && line->kind != BLOCK_HEADING;
    if (is_example || is_plain || pattern_matches(&figure, typed) || strchr(line->text, '`'))
        offer_pair(harvest,
                   &(SampleRun){typed, NULL, printed, !output.is_listing, output.span, line});
    return output.end;
}

/* "For the input `3 4` it prints `7`." */
static void read_sentence(Harvest *harvest, const Line *line)
{
    static Pattern pair = {
        "(?i)\\b(?:input(?: is| of)?|user (?:enters|types)):? `([^`]+)`,? (?:[\\w']+ ){0,5}?"
        "(?:prints?|outputs?|returns?|gives?|produces?|displays?|"
        "output (?:is|should be|will be)):? `([^`]+)`(?! (?:and|or|followed|if)\\b)"};
    static Pattern denied = {"(?i)\\bnot\\b|n't\\b"};
    g_auto(GStrv) parts = line_says(line, &denied) ? NULL : pattern_groups(&pair, line->text);
    const Problem *problem = harvest_problem(harvest, line);
    if (!parts || problem->prompts || (!problem->is_program && problem->asks->len == 0))
        return;
    g_autofree char *input = g_strconcat(parts[0], "\n", NULL),
                    *output = g_strconcat(parts[1], "\n", NULL);
    offer_pair(harvest, &(SampleRun){input, NULL, output, FALSE, line->span, line});
}

/* A listing of output alone: for a value that the sentence before it gives, or for no input. */
static void read_output(Harvest *harvest, const Line *first, const Line *end)
{
    static Pattern given = {
        "(?i)\\b(?:example|output|prints?)\\b.*\\b(?:for|with|when|if) (?:the )?`?"
        "(?:\\w+`? ?=|input(?: is)?) ?`?(-?[\\d.]*\\d)`?[.:,]?$"};
    static Pattern leads = {"(?i)\\b(?:for|with|when|if) (?:the )?`?(?:\\w+`? ?=|input(?: is)?) ?`?"
                            "(-?[\\d.]*\\d)`?,? [^\\d]*\\b(?:output|prints?)\\b[^\\d]*$"};
    static Pattern exact = {
        "(?i)^(?:expected|sample|example) output:?$|"
        "\\b(?:program|output) (?:should|must) (?:be|print|output|display|produce|look)"
        "(?: exactly| like| this| the following| as follows| output)*:?$"};
    const Line *lead = first - 1;
    const Problem *problem = harvest_problem(harvest, lead);
    g_auto(GStrv) value = pattern_groups(&given, lead->text);
    value = value ? value : pattern_groups(&leads, lead->text);
    if (!problem->is_program || problem->takes_arguments ||
        (value ? problem->prompts
               : problem->reads_input || problem->asks->len || !line_says(lead, &exact)))
        return;
    g_autoptr(GString) output = g_string_new(NULL);
    for (const Line *line = first; line < end; line++) {
        g_autofree char *text = samples_text(harvest, line);
        g_string_append_printf(output, "%s\n", text);
    }
    g_autofree char *input = value ? g_strconcat(value[0], "\n", NULL) : NULL;
    samples_offer(harvest, &(SampleRun){input,
                                        NULL,
                                        output->str,
                                        FALSE,
                                        {first->span.block, first->span.start, end[-1].span.end},
                                        first});
}

static void read_listing(Harvest *harvest, const Line *first, const Line *heading)
{
    static Pattern announces = {
        "(?i)\\b(?:sample|examples?|runs?|session|execution|interaction|transcript|"
        "looks? like|beispiel|exemple|ejemplo)\\b"};
    static Pattern is_partial = {
        "(?i)\\b(?:partial|excerpt|part of|first few|something like|similar to|wrong|"
        "incorrect)\\b"};
    const Line *end = lines_past_block(first);
    const Line *lead = first > harvest->first ? first - 1 : NULL;
    if (strstr(first->text, ">>>") ||
        (lead && lead->kind != BLOCK_CODE && line_says(lead, &is_partial)))
        return;
    gboolean is_announced = (heading && line_says(heading, &announces)) ||
                            (lead && (line_says(lead, &announces) || lead->kind == BLOCK_CODE ||
                                      (!lead->is_first && line_says(lead - 1, &announces))));
    if (!transcripts_read(harvest, first, end, is_announced) && lead)
        read_output(harvest, first, end);
}

void samples_find(Harvest *harvest)
{
    const Line *heading = NULL;
    for (const Line *line = harvest->first, *next; line < harvest->end; line = next) {
        heading = line->kind == BLOCK_HEADING ? line : heading;
        next = line->kind == BLOCK_ROW ? tables_read(harvest, line) : read_pair(harvest, line);
        if (next)
            continue;
        if (line->kind != BLOCK_CODE)
            read_sentence(harvest, line);
        else if (line->is_first)
            read_listing(harvest, line, heading);
        next = line + 1;
    }
}
