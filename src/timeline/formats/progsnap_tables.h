/* The files of a ProgSnap2 data set, as they are filled. */
#pragma once

#include <glib.h>

/* The main table's columns. */
typedef enum {
    COLUMN_EVENT_TYPE,
    COLUMN_EVENT_ID,
    COLUMN_ORDER,
    COLUMN_SUBJECT,
    COLUMN_TOOLS,
    COLUMN_CODE_STATE,
    COLUMN_TIME,
    COLUMN_SESSION,
    COLUMN_PROBLEM,
    COLUMN_ATTEMPT,
    COLUMN_PARENT,
    COLUMN_SECTION,
    COLUMN_DESTINATION,
    COLUMN_INITIATOR,
    COLUMN_EDIT_TYPE,
    COLUMN_LOCATION,
    COLUMN_COMPILE_RESULT,
    COLUMN_MESSAGE_TYPE,
    COLUMN_MESSAGE_DATA,
    COLUMN_EXECUTION,
    COLUMN_TEST,
    COLUMN_RESULT,
    COLUMN_SCORE,
    COLUMN_OUTPUT,
    COLUMN_ERROR_OUTPUT,
    COLUMN_INTERVENTION_CATEGORY,
    COLUMN_INTERVENTION_TYPE,
    COLUMN_INTERVENTION_MESSAGE,
    COLUMN_DIAGNOSTIC,
    COLUMN_TEXT,
    COLUMN_COUNT,
} Column;

/* NULL is an empty field. */
typedef struct {
    const char *fields[COLUMN_COUNT];
} Row;

typedef struct Tables Tables;

Tables *tables_new(void);
void tables_free(Tables *tables);

/* Fills in the order, and what is the same in every row. */
void tables_add_event(Tables *tables, Row row);

void tables_add_state(Tables *tables, const char *id, const char *section, const char *code);

/* Returns its address, or NULL if it is empty. The same bytes are stored once. */
char *tables_add_resource(Tables *tables, const char *bytes, gsize size);

/* FALSE once they have grown past the limit. */
gboolean tables_check_size(const Tables *tables, GError **error);

/* The zip. Nothing can be added afterwards. */
GBytes *tables_pack(Tables *tables, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tables, tables_free)
