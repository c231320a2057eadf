#include "store/store.h"

#include "base/assets.h"
#include "base/fd.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>

enum {
    BUSY_TIMEOUT_MS = 5000,
    MAX_IDLE_STATEMENTS = 200,
};

struct Store {
    GMutex mutex;
    sqlite3 *database;
    char *path;
    GHashTable
        *idle; /* prepared statements, by their text: most take longer to parse than to run */
};

struct Transaction {
    Store *store;
    GError *error;
};

struct Rows {
    Transaction *transaction;
    sqlite3_stmt *statement; /* NULL after a failure */
};

static const char *cure_for(int code)
{
    switch (code) {
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return "Free some disk space and try again; what was saved before is safe.";
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return "Restore the file from a backup, or move it aside to start afresh.";
    case SQLITE_BUSY:
        return "Close the other program that is using it.";
    default:
        return "Check that you may write to it and its folder, or choose another with --data DIR.";
    }
}

static gboolean check(Store *store, int code, GError **error)
{
    return code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE ||
           error_set(error, HONE_ERROR_STORAGE, "Hone cannot use its database %s: %s. %s",
                     store->path, sqlite3_errmsg(store->database), cure_for(code));
}

static gboolean execute(Store *store, const char *sql, GError **error)
{
    return check(store, sqlite3_exec(store->database, sql, NULL, NULL, NULL), error);
}

static Transaction *begin(Store *store, const char *sql)
{
    g_mutex_lock(&store->mutex);
    Transaction *transaction = g_new0(Transaction, 1);
    transaction->store = store;
    execute(store, sql, &transaction->error);
    return transaction;
}

Transaction *store_begin(Store *store)
{
    return begin(store, "BEGIN IMMEDIATE");
}

Transaction *store_begin_reading(Store *store)
{
    return begin(store, "BEGIN");
}

void transaction_free(Transaction *transaction)
{
    if (!sqlite3_get_autocommit(transaction->store->database))
        execute(transaction->store, "ROLLBACK", NULL);
    g_mutex_unlock(&transaction->store->mutex);
    g_clear_error(&transaction->error);
    g_free(transaction);
}

gboolean transaction_commit(Transaction *transaction, GError **error)
{
    if (transaction_ok(transaction) && execute(transaction->store, "COMMIT", &transaction->error))
        return TRUE;
    g_propagate_error(error, g_error_copy(transaction->error));
    return FALSE;
}

gboolean transaction_ok(const Transaction *transaction)
{
    return transaction->error == NULL;
}

GError **transaction_error(Transaction *transaction)
{
    return transaction->error ? NULL : &transaction->error;
}

void transaction_fail(Transaction *transaction, HoneError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!transaction->error)
        transaction->error = g_error_new_valist(HONE_ERROR, (int)code, format, arguments);
    va_end(arguments);
}

void transaction_explain(Transaction *transaction, const char *format, ...)
{
    if (!transaction->error || error_code(transaction->error) == HONE_ERROR_STORAGE)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_prefix_error(&transaction->error, "%s", words);
}

static int bind_value(sqlite3_stmt *statement, int index, char type, va_list *values)
{
    if (type == 't')
        return sqlite3_bind_text(statement, index, va_arg(*values, const char *), -1, NULL);
    if (type == 'i')
        return sqlite3_bind_int64(statement, index, va_arg(*values, gint64));
    const void *bytes = va_arg(*values, const void *);
    return sqlite3_bind_blob64(statement, index, bytes ? bytes : "", va_arg(*values, gsize), NULL);
}

static Rows *prepare(Transaction *transaction, const char *sql, const char *types, va_list *values)
{
    Rows *rows = g_new0(Rows, 1);
    rows->transaction = transaction;
    if (!transaction_ok(transaction))
        return rows;

    Store *store = transaction->store;
    int code = g_hash_table_steal_extended(store->idle, sql, NULL, (gpointer *)&rows->statement)
                   ? SQLITE_OK
                   : sqlite3_prepare_v2(store->database, sql, -1, &rows->statement, NULL);
    for (int i = 0; code == SQLITE_OK && types[i]; i++)
        code = bind_value(rows->statement, i + 1, types[i], values);
    check(store, code, &transaction->error);
    return rows;
}

Rows *transaction_query(Transaction *transaction, const char *sql, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    Rows *rows = prepare(transaction, sql, types, &values);
    va_end(values);
    return rows;
}

void transaction_do(Transaction *transaction, const char *sql, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    g_autoptr(Rows) rows = prepare(transaction, sql, types, &values);
    va_end(values);
    rows_next(rows);
}

gboolean rows_next(Rows *rows)
{
    if (!transaction_ok(rows->transaction))
        return FALSE;
    int code = sqlite3_step(rows->statement);
    check(rows->transaction->store, code, &rows->transaction->error);
    return code == SQLITE_ROW;
}

static void finalize(gpointer statement)
{
    sqlite3_finalize(statement);
}

static void put_by(Store *store, sqlite3_stmt *statement)
{
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    if (g_hash_table_size(store->idle) >= MAX_IDLE_STATEMENTS)
        g_hash_table_remove_all(store->idle);
    g_hash_table_replace(store->idle, (gpointer)sqlite3_sql(statement), statement);
}

void rows_free(Rows *rows)
{
    if (rows->statement)
        put_by(rows->transaction->store, rows->statement);
    g_free(rows);
}

const char *rows_text(Rows *rows, int column)
{
    return (const char *)sqlite3_column_text(rows->statement, column);
}

gint64 rows_integer(Rows *rows, int column)
{
    return sqlite3_column_int64(rows->statement, column);
}

GBytes *rows_bytes(Rows *rows, int column)
{
    const void *bytes = sqlite3_column_blob(rows->statement, column);
    return g_bytes_new(bytes, (gsize)sqlite3_column_bytes(rows->statement, column));
}

json_t *rows_json(Rows *rows, int column)
{
    const char *text = rows_text(rows, column);
    return json_parse(text, (gsize)sqlite3_column_bytes(rows->statement, column));
}

/* The script that brings the format up to `version`, or NULL past the newest. */
static const Asset *migration(gint64 version)
{
    g_autofree char *path = g_strdup_printf("store/migrations/%03d.sql", (int)version);
    return assets_find(path);
}

static gint64 read_version(Transaction *transaction)
{
    g_autoptr(Rows) rows = transaction_query(transaction, "PRAGMA user_version", "");
    gint64 version = rows_next(rows) ? rows_integer(rows, 0) : 0;
    if (version != 0 && !migration(version))
        transaction_fail(transaction, HONE_ERROR_INVALID,
                         "%s was written by a newer Hone. Update Hone, or choose another folder "
                         "with --data DIR.",
                         transaction->store->path);
    return version;
}

static gboolean check_version(Store *store, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    read_version(transaction);
    return transaction_commit(transaction, error);
}

/* Reads the version again under the lock, since another process may have just migrated. */
static gboolean migrate(Store *store, GError **error)
{
    g_autoptr(Transaction) transaction = store_begin(store);
    gint64 version = read_version(transaction);
    for (const Asset *script; transaction_ok(transaction) && (script = migration(++version));) {
        g_autofree char *sql =
            g_strdup_printf("%s; PRAGMA user_version = %d", script->data, (int)version);
        execute(store, sql, &transaction->error);
    }
    return transaction_commit(transaction, error);
}

static Store *store_new(const char *path)
{
    Store *store = g_new0(Store, 1);
    g_mutex_init(&store->mutex);
    store->path = g_strdup(path);
    store->idle = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, finalize);
    return store;
}

gboolean store_is_older(const char *path)
{
    g_autoptr(Store) store = store_new(path);
    if (sqlite3_open_v2(path, &store->database, SQLITE_OPEN_READONLY, NULL) != SQLITE_OK)
        return FALSE;
    g_autoptr(Transaction) transaction = store_begin_reading(store);
    gint64 version = read_version(transaction);
    return transaction_commit(transaction, NULL) && version > 0 && migration(version + 1);
}

Store *store_open(const char *path, GError **error)
{
    g_autoptr(Store) store = store_new(path);

    /* SQLite would make the file readable by all, and gives its logs the file's mode. */
    int private_file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (private_file < 0) {
        error_set(error, HONE_ERROR_INVALID, "Hone cannot write to its database %s: %s. %s", path,
                  g_strerror(errno), cure_for(SQLITE_CANTOPEN));
        return NULL;
    }
    fd_close(&private_file);

    if (!check(store, sqlite3_open(path, &store->database), error) ||
        !check(store, sqlite3_busy_timeout(store->database, BUSY_TIMEOUT_MS), error) ||
        !check_version(store, error) ||
        !execute(store,
                 "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                 "PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8000000",
                 error) ||
        !migrate(store, error))
        return NULL;
    return g_steal_pointer(&store);
}

void store_close(Store *store)
{
    g_hash_table_unref(store->idle);
    sqlite3_close(store->database);
    g_mutex_clear(&store->mutex);
    g_free(store->path);
    g_free(store);
}

void store_scrub(Store *store)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store->mutex);
    /* secure_delete misses the copies that are left when rows move between pages. */
    execute(store, "VACUUM", NULL);
    execute(store, "PRAGMA wal_checkpoint(TRUNCATE)", NULL);
}
