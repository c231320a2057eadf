#include "handout/dates/roles.h"

#include <string.h>

enum {
    HEAD_BLOCKS = 6, /* a sheet's title, course and dates come within so many */
    MOST_LABEL_TOKENS = 7,
    MOST_CLAUSE_TOKENS = 40,
};

typedef enum {
    CUE_DUE = 1 << 0,
    CUE_SUBMIT = 1 << 1,
    CUE_ISSUED = 1 << 2,
    CUE_LATE = 1 << 3,
    CUE_EVENT = 1 << 4,
    CUE_EXAMPLE = 1 << 5,
    CUE_PART = 1 << 6,
    CUE_UNTIL = 1 << 7,
    CUE_FOREIGN = 1 << 8,
    CUE_MOVED = 1 << 9,
    CUE_SUBJECT = 1 << 10, /* some word says what is due, which may be less than all of the work */
} Cue;

static const struct {
    Cue cue;
    const char *words;
} cues[] = {
    {CUE_DUE, "due deadline deadlines duedate 截 締 〆 限 마감 기한"},
    {CUE_DUE | CUE_FOREIGN,
     "abgabe abgabetermin abgabefrist abgabedatum abzugeben fallig frist einzureichen rendre rendu "
     "remise remettre limite echeance entrega entregar entregue plazo vencimiento prazo scadenza "
     "consegna consegnare inleveren inleverdatum uiterlijk inlamning innlevering aflevering "
     "afleveres termin срок дедлаин сдать"},
    {CUE_SUBMIT, "submit submitted submission submissions upload uploaded hand handin turn turned "
                 "complete completed finish finished deliver delivered push pushed closes 交 提"},
    {CUE_ISSUED, "out issued assigned released release posted published distributed available "
                 "opens open starts start begins given ausgabe ausgegeben publie distribue "
                 "publicado publicacion 布"},
    {CUE_LATE, "late penalty penalties penalised penalized grace cutoff cut slip regrade regrades "
               "resubmission resubmissions resubmit bonus extra early next previous extension "
               "extensions verspatete retard tardia atraso"},
    {CUE_EVENT, "exam midterm quiz lecture lectures class demo presentation updated modified "
                "revised holiday grades graded feedback solutions klausur vorlesung examen"},
    {CUE_EXAMPLE, "example instance sample suppose returns prints invoice loan book payment rent"},
    {CUE_PART, "part milestone checkpoint phase stage step draft proposal teil partie parte"},
    {CUE_UNTIL, "until till through after accepted"},
    {CUE_MOVED, "extended postponed"},
};

/* A label that has only these words speaks of the whole of the work. */
static const char plain_words[] =
    "the this your date dates time is are on by at before and of final hard official assignment "
    "homework project lab work everything overall whole entire no later than in am bis zum de le "
    "la el fecha data";

static Cue cue_of(const Token *token)
{
    if (!token->is_word || token_is(token, plain_words))
        return 0;
    if (token_is(token, "due") && token_is(token + 1, "to") && !token_is(token + 2, "be"))
        return token[2].is_capital ? CUE_SUBMIT : CUE_SUBJECT;
    if (token_is(token, "handed"))
        return token_is(token + 1, "in") ? CUE_SUBMIT : 0;
    if (token_is(token, "late") && token_is(token - 1, "no not"))
        return 0;
    if (token_is(token, "start") && token_is(token + 1, "of early"))
        return 0;
    if (token_is(token, "early") && token_is(token - 1, "start"))
        return 0;
    if (token_is(token, "next") && !token_is(token + 1, "assignment homework lab project problem"))
        return 0;
    for (gsize i = 0; i < G_N_ELEMENTS(cues); i++)
        if (token_is(token, cues[i].words))
            return cues[i].cue;
    return CUE_SUBJECT;
}

/* Of "handed out today and due", the last counts. */
static Cue cues_between(const Token *first, const Token *end)
{
    Cue found = 0;
    for (const Token *at = first; at < end && at - first < MOST_CLAUSE_TOKENS; at++) {
        Cue cue = cue_of(at);
        if (cue & (CUE_DUE | CUE_SUBMIT))
            found &= ~CUE_ISSUED;
        found |= cue;
    }
    return found;
}

static DateRole role_of(Cue cue)
{
    if (cue & CUE_EXAMPLE)
        return ROLE_NONE;
    if (cue & CUE_LATE)
        return ROLE_COURSE;
    if (cue & CUE_MOVED)
        return cue & CUE_PART ? ROLE_DUE : ROLE_MARKED;
    if (cue & CUE_ISSUED)
        return cue & CUE_UNTIL ? ROLE_CLOSES : ROLE_ISSUED;
    if (cue & CUE_DUE)
        return cue & (CUE_SUBJECT | CUE_PART | CUE_EVENT) ? ROLE_DUE : ROLE_MARKED;
    if (cue & CUE_SUBMIT)
        return cue & CUE_UNTIL ? ROLE_CLOSES : ROLE_DUE;
    return cue & CUE_EVENT ? ROLE_COURSE : ROLE_NONE;
}

static gboolean is_telling(Cue cue)
{
    return (cue & (CUE_DUE | CUE_SUBMIT | CUE_ISSUED | CUE_LATE | CUE_EVENT | CUE_EXAMPLE |
                   CUE_MOVED)) != 0;
}

typedef struct {
    Calendar calendar;
    guint index;
    const Block *block;
    const Tokens *tokens;
    Cue section;     /* of the last heading */
    Cue label;       /* of a line such as "Due:", for the paragraph or the list after it */
    GArray *columns; /* of Cue: the first row of the table that this block is in */
} Reader;

/* What is said about one date. */
typedef struct {
    const Token *first, *end;
    guint column;
} Clause;

/* The date's sentence, as far as the dates on either side. */
static void find_clause(Clause *clause, const DateMention *mention, const Token *floor,
                        const Token *ceiling)
{
    clause->first = mention->first;
    while (clause->first > floor && mention->first - clause->first < MOST_CLAUSE_TOKENS &&
           !token_is_stop(clause->first - 1))
        clause->first--;
    clause->end = mention->end;
    while (clause->end < ceiling && !token_is_stop(clause->end))
        clause->end++;
}

static Cue cues_of_date(const Reader *reader, const DateMention *mention, const Clause *clause,
                        gboolean is_last)
{
    Cue before = cues_between(clause->first, mention->first);
    Cue after = is_last ? cues_between(mention->end, clause->end) : 0;
    Cue column = clause->column < reader->columns->len
                     ? g_array_index(reader->columns, Cue, clause->column)
                     : 0;
    if (is_telling(column))
        return column | (before & (CUE_LATE | CUE_PART)) | CUE_SUBJECT;
    /* "Submit by Monday for a bonus", as against "Due on Monday, and late work is not taken". */
    if (is_telling(before))
        return before |
               (before & CUE_DUE || !token_is(mention->end, "for with to") ? 0 : after & CUE_LATE);
    if (is_telling(after) && (after & ~CUE_SUBMIT & (CUE_DUE | CUE_LATE) || !reader->label))
        return before | after;
    return before | reader->label;
}

/* "The Friday after March 10" and "48 hours after the lab on March 14" only count from a date. */
static gboolean is_reference(const DateMention *mention, const Clause *clause)
{
    for (const Token *at = mention->first - 1;
         at > clause->first && !token_is(at, ", : ( - by due"); at--) {
        gboolean is_span = token_is(at - 1, "hour hours day days week weeks");
        gboolean is_picked = token_is(at - 2, "the first");
        if (token_is(at, "after following") && (is_span || is_picked || at + 1 == mention->first))
            return TRUE;
        if (token_is(at, "before prior preceding from") &&
            (is_span || (is_picked && g_str_has_suffix(at[-1].text, "day"))))
            return TRUE;
    }
    return token_is(mention->first - 2, "week") && token_is(mention->first - 1, "of");
}

static void add_date(Reader *reader, const DateMention *mention, const Clause *clause, Cue cue)
{
    gboolean is_in_head = reader->index < HEAD_BLOCKS;
    if (reader->block->kind == BLOCK_CODE && !is_in_head && !reader->label)
        return;
    DateRole role = role_of(cue | (reader->section & (CUE_PART | CUE_EXAMPLE)));
    if (role >= ROLE_DUE && reader->section & CUE_LATE && !(reader->section & CUE_DUE))
        role = role == ROLE_MARKED ? ROLE_DUE : ROLE_CLOSES;
    if (reader->block->kind == BLOCK_CODE && (role < ROLE_ISSUED || cue & CUE_SUBJECT))
        return;
    if (role >= ROLE_CLOSES && is_reference(mention, clause))
        role = ROLE_COURSE;
    if (role == ROLE_NONE && is_in_head && reader->tokens->end - reader->tokens->first <= 20)
        role = ROLE_COURSE;

    const Token *first = clause->first;
    while (first < mention->first && !first->is_word && !first->digits)
        first++;
    const Token *end = is_telling(cues_between(first, mention->first)) ? mention->end : clause->end;
    gboolean is_last_word = !((cue | reader->section) & CUE_PART) &&
                            (cue & CUE_MOVED || (cue & CUE_SUBMIT && !(cue & CUE_SUBJECT)));
    const SheetDate date = {mention->date, role, (cue & CUE_FOREIGN) != 0, is_last_word,
                            (Span){reader->index, first->start, end[-1].end}};
    g_array_append_val(reader->calendar.dates, date);
}

static void add_dates(Reader *reader, const GArray *mentions)
{
    const Token *floor = reader->tokens->first, *counted = floor;
    Clause clause = {0};
    Cue cue = 0;
    for (guint i = 0; i < mentions->len; i++) {
        const DateMention *mention = &g_array_index(mentions, DateMention, i);
        const Token *ceiling = i + 1 < mentions->len ? mention[1].first : reader->tokens->end;
        for (; counted < mention->first; counted++)
            clause.column += token_is(counted, "\t");
        find_clause(&clause, mention, floor, ceiling);
        /* "From Monday to Friday" is one clause. */
        if (i == 0 || floor + 1 != mention->first || !token_is(floor, "to"))
            cue = cues_of_date(reader, mention, &clause,
                               clause.end < ceiling || ceiling == reader->tokens->end);
        add_date(reader, mention, &clause, cue);
        floor = mention->end;
    }
}

static void read_columns(Reader *reader)
{
    for (const Token *cell = reader->tokens->first, *at = cell; at <= reader->tokens->end; at++) {
        if (at < reader->tokens->end && !token_is(at, "\t"))
            continue;
        Cue cue = cues_between(cell, at);
        g_array_append_val(reader->columns, cue);
        cell = at + 1;
    }
}

/* "Fall 2026", "Spring '26", or the academic year "2026/27". */
static void read_term(Calendar *calendar, const Token *at, gboolean is_in_head)
{
    static const struct {
        const char *words;
        int month;
    } terms[] = {
        {"winter iap hiver", 1},           {"spring printemps primavera lent hilary", 3},
        {"summer sommersemester sose", 6}, {"fall autumn automne otono michaelmas herbst", 10},
        {"wintersemester wise ws", 12},
    };
    const Token *year = at + 1;
    token_accept(&year, "term semester quarter");
    gboolean is_short = token_accept(&year, ", '") && token_is(year - 1, "'") && year->digits == 2;
    int number = year->number + (is_short ? 2000 : 0), month = 0;
    if (number < 1990 || number > 2199)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(terms); i++)
        if (token_is(at, terms[i].words) || token_is(year + 1, terms[i].words))
            month = terms[i].month;
    if (token_is(year + 1, "/ -") && year[2].digits && year[2].number % 100 == (number + 1) % 100 &&
        !token_is(year + 3, "/ -")) {
        number++;
        month = 1;
    }
    if (month && (is_in_head || at->is_capital)) {
        calendar->term_year = number;
        calendar->term_month = month;
    }
}

static void read_block(Reader *reader)
{
    const Tokens *tokens = reader->tokens;
    BlockKind kind = reader->block->kind;
    g_autoptr(GArray) mentions = dates_find(tokens);
    if (kind != BLOCK_ROW)
        g_array_set_size(reader->columns, 0);
    if (kind == BLOCK_HEADING)
        reader->section = reader->label = 0;
    add_dates(reader, mentions);

    if (kind == BLOCK_ROW && reader->columns->len == 0 && mentions->len == 0)
        read_columns(reader);
    gboolean is_label = mentions->len == 0 && (tokens->end - tokens->first <= MOST_LABEL_TOKENS ||
                                               token_is(tokens->end - 1, ":"));
    Cue cue = is_label || kind == BLOCK_HEADING ? cues_between(tokens->first, tokens->end) : 0;
    /* The title is about all of the work, whatever it says. */
    if (kind == BLOCK_HEADING && reader->index > 0)
        reader->section = cue;
    if (is_label && cue & (CUE_DUE | CUE_ISSUED | CUE_LATE) && kind != BLOCK_ROW)
        reader->label = cue;
    else if (kind != BLOCK_ITEM && kind != BLOCK_ROW)
        reader->label = 0;
    for (const Token *at = tokens->first - 1;
         kind != BLOCK_CODE && !reader->calendar.term_year && at < tokens->end; at++)
        read_term(&reader->calendar, at, reader->index < HEAD_BLOCKS);
}

Calendar roles_read(const Sheet *sheet)
{
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(Cue));
    Reader reader = {{g_array_new(FALSE, FALSE, sizeof(SheetDate))}, .columns = columns};
    for (; reader.index < sheet->blocks->len; reader.index++) {
        reader.block = sheet_block(sheet, reader.index);
        g_autoptr(Tokens) tokens = tokens_new(reader.block->text->str);
        reader.tokens = tokens;
        read_block(&reader);
    }
    return reader.calendar;
}
