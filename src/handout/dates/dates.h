/* Dates as people write them. */
#pragma once

#include "handout/dates/clock.h"

typedef enum {
    ORDER_PLAIN, /* the month is named, or the year comes first */
    ORDER_MONTH_FIRST,
    ORDER_DAY_FIRST,
    ORDER_OPEN, /* `month` and `day` may be the other way round */
} DateOrder;

typedef struct {
    int year; /* 0 if it is left out */
    int month, day;
    DateOrder order;
    gboolean is_day_first; /* how an open order was read */
    GDateWeekday weekday;  /* G_DATE_BAD_WEEKDAY if it is left out */
    Clock clock;
} WrittenDate;

typedef struct {
    WrittenDate date;
    const Token *first, *end; /* with its weekday and its time */
} DateMention;

/* Of DateMention, in order. They need not exist: the 30th of February is among them. */
GArray *dates_find(const Tokens *tokens);
