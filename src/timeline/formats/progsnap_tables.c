#include "timeline/formats/progsnap_tables.h"

#include "base/assets.h"
#include "base/csv.h"
#include "base/error.h"
#include "handout/bundle.h"

#include <string.h>

#define LINE_END "\r\n"

enum {
    MAX_BYTES = 512 << 20
};

static const char *const column_names[] = {
    [COLUMN_EVENT_TYPE] = "EventType",
    [COLUMN_EVENT_ID] = "EventID",
    [COLUMN_ORDER] = "Order",
    [COLUMN_SUBJECT] = "SubjectID",
    [COLUMN_TOOLS] = "ToolInstances",
    [COLUMN_CODE_STATE] = "CodeStateID",
    [COLUMN_TIME] = "ClientTimestamp",
    [COLUMN_SESSION] = "SessionID",
    [COLUMN_PROBLEM] = "ProblemID",
    [COLUMN_ATTEMPT] = "Attempt",
    [COLUMN_PARENT] = "ParentEventID",
    [COLUMN_SECTION] = "CodeStateSection",
    [COLUMN_DESTINATION] = "DestinationCodeStateSection",
    [COLUMN_INITIATOR] = "EventInitiator",
    [COLUMN_EDIT_TYPE] = "EditType",
    [COLUMN_LOCATION] = "SourceLocation",
    [COLUMN_COMPILE_RESULT] = "CompileResult",
    [COLUMN_MESSAGE_TYPE] = "CompileMessageType",
    [COLUMN_MESSAGE_DATA] = "CompileMessageData",
    [COLUMN_EXECUTION] = "ExecutionID",
    [COLUMN_TEST] = "TestID",
    [COLUMN_RESULT] = "ExecutionResult",
    [COLUMN_SCORE] = "Score",
    [COLUMN_OUTPUT] = "ProgramOutput",
    [COLUMN_ERROR_OUTPUT] = "ProgramErrorOutput",
    [COLUMN_INTERVENTION_CATEGORY] = "InterventionCategory",
    [COLUMN_INTERVENTION_TYPE] = "InterventionType",
    [COLUMN_INTERVENTION_MESSAGE] = "InterventionMessage",
    [COLUMN_DIAGNOSTIC] = "X-Diagnostic",
    [COLUMN_TEXT] = "X-Text",
};

static const char metadata[] =
    "Property,Value" LINE_END "Version,1.0" LINE_END "IsEventOrderingConsistent,true" LINE_END
    "EventOrderScope,Restricted" LINE_END "EventOrderScopeColumns,SessionID" LINE_END
    "CodeStateRepresentation,Table" LINE_END;

struct Tables {
    GString *events;
    GString *states;
    GHashTable *state_ids;
    FileSet *files;
    gsize resource_bytes;
    int event_count;
};

Tables *tables_new(void)
{
    Tables *tables = g_new(Tables, 1);
    *tables = (Tables){
        g_string_new(NULL), g_string_new("CodeStateID,CodeStateSection,Code,X-Escaped" LINE_END),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), file_set_new(NULL, NULL)};
    for (int column = 0; column < COLUMN_COUNT; column++)
        g_string_append_printf(tables->events, "%s%s", column_names[column],
                               column + 1 < COLUMN_COUNT ? "," : LINE_END);
    return tables;
}

void tables_free(Tables *tables)
{
    if (tables->events) {
        g_string_free(tables->events, TRUE);
        g_string_free(tables->states, TRUE);
    }
    g_hash_table_unref(tables->state_ids);
    file_set_free(tables->files);
    g_free(tables);
}

void tables_add_event(Tables *tables, Row row)
{
    char order[16];
    g_snprintf(order, sizeof order, "%d", ++tables->event_count);
    row.fields[COLUMN_ORDER] = order;
    row.fields[COLUMN_SUBJECT] = "learner";
    row.fields[COLUMN_TOOLS] = "Hone " HONE_VERSION;
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if (row.fields[column])
            csv_add_text(tables->events, row.fields[column]);
        g_string_append(tables->events, column + 1 < COLUMN_COUNT ? "," : LINE_END);
    }
}

void tables_add_state(Tables *tables, const char *id, const char *section, const char *code)
{
    if (!g_hash_table_add(tables->state_ids, g_strdup(id)))
        return;
    csv_add_text(tables->states, id);
    csv_add_text(g_string_append_c(tables->states, ','), section);
    gboolean is_escaped = csv_add_text(g_string_append_c(tables->states, ','), code);
    g_string_append(tables->states, is_escaped ? ",true" LINE_END : ",false" LINE_END);
}

char *tables_add_resource(Tables *tables, const char *bytes, gsize size)
{
    if (size == 0)
        return NULL;
    g_autoptr(GBytes) content = g_bytes_new(bytes, size);
    g_autofree char *hash = file_hash(content);
    g_autofree char *name = g_strdup_printf("Resources/%.20s.txt", hash);
    if (!file_set_find(tables->files, name)) {
        file_set_add(tables->files, name, content);
        tables->resource_bytes += size;
    }
    return g_strconcat("file:", name, NULL);
}

gboolean tables_check_size(const Tables *tables, GError **error)
{
    return tables->events->len + tables->states->len + tables->resource_bytes <= MAX_BYTES ||
           error_set(error, HONE_ERROR_TOO_LARGE,
                     "With every version of the code, this data set would pass the limit of %d "
                     "MiB. Export one session at a time, or as an archive.",
                     MAX_BYTES >> 20);
}

/* Takes `text`. */
static void add_file(Tables *tables, const char *name, GString *text)
{
    g_autoptr(GBytes) content = g_string_free_to_bytes(text);
    file_set_add(tables->files, name, content);
}

GBytes *tables_pack(Tables *tables, GError **error)
{
    add_file(tables, "README.md", g_string_new(assets_text("content/formats/progsnap2.md")));
    add_file(tables, "DatasetMetadata.csv", g_string_new(metadata));
    add_file(tables, "MainTable.csv", g_steal_pointer(&tables->events));
    add_file(tables, "CodeStates/CodeStates.csv", g_steal_pointer(&tables->states));
    return bundle_pack(tables->files, error);
}
