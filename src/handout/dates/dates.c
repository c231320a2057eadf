#include "handout/dates/dates.h"

enum {
    MOST_TOKENS_TO_CLOCK = 8
};

/* English, German, French, Spanish, Portuguese, Italian, Dutch, the Nordic languages, Polish and
 * Russian. Short forms that are English words, such as "set" and "out", are left out. */
static const char *const months[] = {
    "january jan januar janner janvier janv enero ene janeiro gennaio januari stycznia января",
    "february feb febr februar fevrier fevr fev febrero fevereiro febbraio februari lutego февраля",
    "march mar marz maerz mrz mars marzo marco maart mrt marts marca марта",
    "april apr avril avr abril abr aprile kwietnia апреля",
    "may mai mayo maio maggio mei maj maja мая",
    "june jun juni juin junio junho giugno czerwca июня",
    "july jul juli juillet juil julio julho luglio lipca июля",
    "august aug aout agosto augustus augusti sierpnia августа",
    "september sep sept septembre septiembre setembro settembre wrzesnia сентября",
    "october oct oktober okt octobre octubre outubro ottobre pazdziernika октября",
    "november nov novembre noviembre novembro listopada ноября",
    "december dec dezember dez decembre diciembre dic dezembro dicembre desember grudnia декабря",
    NULL,
};

static const char *const weekdays[] = {
    "monday mon montag lundi lunes segunda lunedi maandag mandag",
    "tuesday tue tues dienstag mardi martes terca martedi dinsdag tisdag tirsdag",
    "wednesday wed weds mittwoch mercredi miercoles quarta mercoledi woensdag onsdag",
    "thursday thu thur thurs donnerstag jeudi jueves quinta giovedi donderdag torsdag",
    "friday fri freitag vendredi viernes sexta venerdi vrijdag fredag",
    "saturday sat samstag samedi sabado sabato zaterdag lordag",
    "sunday sun sonntag dimanche domingo domenica zondag sondag",
    NULL,
};

/* What may stand between a time, a weekday and a date. */
static const char links[] =
    ", . - ( ) @ \t on the of night evening time am den dem le el del de do "
    "dia di il op feira";

/* Counted from 1; 0 if it is none of them. */
static int find_name(const Token *token, const char *const *names)
{
    for (int i = 0; token->is_word && names[i]; i++)
        if (token_is(token, names[i]))
            return i + 1;
    return 0;
}

static gboolean is_small(const Token *token)
{
    return token->digits == 1 || token->digits == 2;
}

static gboolean is_year(const Token *token)
{
    return token->digits == 4 && token->number >= 1900 && token->number < 2200;
}

static gboolean is_clock(const Token *token)
{
    Clock clock;
    return clock_read(token, &clock) != NULL;
}

static int full_year(const Token *token)
{
    return token->digits == 4 ? token->number : token->number + (token->number < 70 ? 2000 : 1900);
}

/* After a named month and its day: ", 2026", "de 2026", "'26" or "-26". */
static const Token *read_year(const Token *start, WrittenDate *date)
{
    const Token *at = start;
    token_accept(&at, ".");
    gboolean is_tied = at->is_joined && token_is(at, "- /") && token_is(at - 2, at->text);
    token_accept(&at, ", de del of - /");
    gboolean may_be_short = token_accept(&at, "'") || is_tied ||
                            (at == start && at[-1].is_word && !at[1].is_word && !is_clock(at));
    if (!is_year(at) && !(may_be_short && at->digits == 2))
        return start;
    date->year = full_year(at);
    return at + 1;
}

static const Token *read_day(const Token *at, WrittenDate *date)
{
    if (!is_small(at))
        return NULL;
    date->day = at++->number;
    token_accept(&at, at->is_joined ? "st nd rd th er e o °" : "st nd rd th");
    return at;
}

/* "March 4th, 2026". */
static const Token *read_month_first(const Token *at, WrittenDate *date)
{
    if (!(date->month = find_name(at++, months)))
        return NULL;
    token_accept(&at, ". - / the");
    return !is_clock(at) && (at = read_day(at, date)) ? read_year(at, date) : NULL;
}

/* "4th of March 2026", "4. März", "4-Mar-26". */
static const Token *read_day_first(const Token *start, WrittenDate *date)
{
    const Token *at = read_day(start, date);
    if (!at)
        return NULL;
    token_accept(&at, ". - / of de");
    if (!(date->month = find_name(at, months)))
        return NULL;
    gboolean is_verb = token_is(at, "may") && !at->is_capital && at == start + 1 && at[1].is_word &&
                       !token_is(at + 1, "at by before");
    /* In "Lab 3 March 4" the first number is not the day. */
    WrittenDate other = {0};
    gboolean is_other = read_month_first(at, &other) && !at[1].is_joined && at[1].digits &&
                        (other.year || at[1].digits == 1 || token_is(at + 2, "st nd rd th") ||
                         token_is(start - 1, "lab homework hw assignment project part set week"));
    return is_verb || is_other ? NULL : read_year(at + 1, date);
}

/* "2026-03-04", "2026/3/4", "2026-Mar-04". */
static const Token *read_year_first(const Token *at, WrittenDate *date)
{
    if (!is_year(at) || !token_is(at + 1, "- / .") || !token_is(at + 3, at[1].text) ||
        !is_small(at + 4))
        return NULL;
    *date = (WrittenDate){at->number, is_small(at + 2) ? at[2].number : find_name(at + 2, months),
                          at[4].number};
    return date->month ? at + 5 : NULL;
}

/* "2026年3月4日", and the same in Korean. */
static const Token *read_with_units(const Token *at, WrittenDate *date)
{
    if (is_year(at) && token_is(at + 1, "年 년")) {
        date->year = at->number;
        at += 2;
    }
    date->month = at->number;
    date->day = at[2].number;
    return is_small(at) && token_is(at + 1, "月 월") && is_small(at + 2) &&
                   token_is(at + 3, "日 号 일")
               ? at + 4
               : NULL;
}

/* Without a year, "3/4" is a date only where one is expected: it may be a fraction or a mark. */
static gboolean expects_date(const Token *at)
{
    const Token *before = at - 1 - token_is(at - 1, ", . (");
    return (!*before->text || find_name(before, weekdays) ||
            token_is(before, ": \t - due deadline date on by before until am bis zum le el")) &&
           !token_is(at + 3, "of points pts marks");
}

/* "3/4/2026", "04.03.26", "3/4", "4.3.". */
static const Token *read_figures(const Token *at, WrittenDate *date)
{
    if (!is_small(at) || !token_is(at + 1, "/ . -") || !is_small(at + 2) ||
        (at->is_joined && (at[-1].is_word || token_is(at - 1, "/ ."))))
        return NULL;
    gboolean has_dots = token_is(at + 1, "."), has_third = token_is(at + 3, at[1].text);
    if (has_third && (is_year(at + 4) || (at[4].digits == 2 && at[4].is_joined)))
        date->year = full_year(at + 4);
    else if (!expects_date(at) || !at[2].is_joined || token_is(at + 1, "-") ||
             has_dots != has_third || (at[4].digits && at[4].is_joined && has_third))
        return NULL;
    int first = at->number, second = at[2].number;
    date->is_day_first = first > 12 || (has_dots && second <= 12);
    date->month = date->is_day_first ? second : first;
    date->day = date->is_day_first ? first : second;
    date->order = first == second ? ORDER_PLAIN
                  : first > 12    ? ORDER_DAY_FIRST
                  : second > 12   ? ORDER_MONTH_FIRST
                                  : ORDER_OPEN;
    return at + (date->year ? 5 : 3);
}

static const Token *read_date(const Token *at, WrittenDate *date)
{
    static const Token *(*const forms[])(const Token *, WrittenDate *) = {
        read_year_first, read_with_units, read_day_first, read_month_first, read_figures};
    gboolean has_number = at->digits || at[1].digits || at[2].digits;
    for (gsize i = 0; has_number && i < G_N_ELEMENTS(forms); i++) {
        *date = (WrittenDate){0};
        const Token *end = forms[i](at, date);
        if (end)
            return end;
    }
    return NULL;
}

static const Token *skip_links(const Token *at)
{
    while (token_is(at, links) && !token_is_stop(at))
        at++;
    return at;
}

/* Takes in "11:59pm on Friday," from the tokens since `floor`. */
static void extend_backwards(DateMention *mention, const Token *floor)
{
    const Token *date = mention->first;
    for (const Token *at = date - 1; at >= floor && date - at <= 2 * MOST_TOKENS_TO_CLOCK; at--) {
        Clock clock;
        int weekday = find_name(at, weekdays);
        const Token *end = weekday ? at + 1 : clock_read(at, &clock);
        if (!end || end > date || skip_links(end) < mention->first)
            continue;
        if (weekday)
            mention->date.weekday = (GDateWeekday)weekday;
        else
            mention->date.clock = clock;
        mention->first = at;
    }
}

/* Takes in "(Friday), on the course's site by 5pm". */
static void extend_forwards(DateMention *mention)
{
    WrittenDate *date = &mention->date, other;
    const Token *at = mention->end;
    if (!date->weekday && token_is(at, "( ,") && find_name(at + 1, weekdays)) {
        date->weekday = (GDateWeekday)find_name(at + 1, weekdays);
        mention->end = at += 2 + token_is(at + 2, ")");
    }
    for (; !date->clock.is_given && at - mention->end < MOST_TOKENS_TO_CLOCK; at++) {
        if (token_is_stop(at) || read_date(at, &other) || find_name(at, weekdays) ||
            token_is(at, "due deadline late and but office hours"))
            return;
        const Token *end = clock_read(at, &date->clock);
        if (end)
            mention->end = end;
    }
}

GArray *dates_find(const Tokens *tokens)
{
    GArray *mentions = g_array_new(FALSE, FALSE, sizeof(DateMention));
    for (const Token *at = tokens->first, *floor = at; at < tokens->end;) {
        DateMention mention = {.first = at};
        if (!(mention.end = read_date(at, &mention.date))) {
            at++;
            continue;
        }
        extend_backwards(&mention, floor);
        extend_forwards(&mention);
        g_array_append_val(mentions, mention);
        at = floor = mention.end;
    }
    return mentions;
}
