#include "model/depot/shelf.h"

#include "base/cancel.h"
#include "base/error.h"
#include "base/fd.h"
#include "base/folder.h"
#include "base/json.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>

/* No name in the catalogue begins with a dot. */
#define LOCK_FILE ".lock"
#define RECORD_FILE ".download.json"

enum {
    MAX_STOP_SECONDS = 30,
    MAX_GLANCE_MS = 1000,
    MIN_PACE_MS = 500, /* any sooner, a rate would be that of the buffers */
};

const char *const weight_state_names[] = {"absent", "partial", "downloading", "verifying",
                                          "ready",  "failed",  NULL};

static const char *const wish_files[] = {[SHELF_STOP] = ".stop", [SHELF_USE] = ".use"};

static char *path_of(const Shelf *shelf, const char *name)
{
    return g_build_filename(shelf->folder, name, NULL);
}

Shelf *shelf_new(const char *weights_folder, const Weight *weight)
{
    g_autofree char *name = g_path_get_basename(weight->file);
    Shelf *shelf = g_new(Shelf, 1);
    *shelf = (Shelf){weight, g_build_filename(weights_folder, weight->id, NULL), .lock = -1};
    shelf->path = path_of(shelf, name);
    shelf->partial_path = g_strconcat(shelf->path, ".partial", NULL);
    return shelf;
}

/* Closing would not be enough while a child that has just been forked shares the descriptor. */
static void unlock(int *lock)
{
    if (*lock >= 0)
        flock(*lock, LOCK_UN);
    fd_close(lock);
}

void shelf_free(Shelf *shelf)
{
    unlock(&shelf->lock);
    g_free(shelf->folder);
    g_free(shelf->path);
    g_free(shelf->partial_path);
    g_free(shelf);
}

static gboolean is_locked(const Shelf *shelf)
{
    g_autofree char *path = path_of(shelf, LOCK_FILE);
    int glance = open(path, O_RDONLY | O_CLOEXEC);
    gboolean locked = glance >= 0 && flock(glance, LOCK_SH | LOCK_NB) < 0 && errno == EWOULDBLOCK;
    unlock(&glance);
    return locked;
}

gboolean shelf_lock(Shelf *shelf, GError **error)
{
    g_autofree char *path = path_of(shelf, LOCK_FILE);
    auto_fd int lock = g_mkdir_with_parents(shelf->folder, 0700) == 0
                           ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)
                           : -1;
    if (lock < 0)
        return error_set(error, HONE_ERROR_INVALID,
                         "Hone cannot write to %s: %s. Make it writable, or choose another folder "
                         "with HONE_WEIGHTS_DIR.",
                         shelf->folder, g_strerror(errno));

    /* One who only looks has the lock too, shared and for an instant. */
    for (int waited_ms = 0; flock(lock, LOCK_EX | LOCK_NB) < 0; waited_ms++) {
        if (errno != EWOULDBLOCK)
            return error_set_errno(error, "Cannot lock %s", path);
        if (is_locked(shelf))
            return error_set(error, HONE_ERROR_CONFLICT,
                             "Another Hone is downloading %s. Stop that one first.",
                             shelf->weight->title);
        if (waited_ms == MAX_GLANCE_MS)
            return error_set(error, HONE_ERROR_UNAVAILABLE,
                             "Another program holds %s. If `hone model` is suspended in a "
                             "terminal, end it there.",
                             path);
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
    shelf->lock = fd_steal(&lock);
    for (gsize i = 0; i < G_N_ELEMENTS(wish_files); i++) {
        g_autofree char *wish = path_of(shelf, wish_files[i]);
        g_unlink(wish);
    }
    return TRUE;
}

gboolean shelf_stop(const Shelf *shelf, GError **error)
{
    gint64 deadline = g_get_monotonic_time() + MAX_STOP_SECONDS * G_TIME_SPAN_SECOND;
    while (is_locked(shelf)) {
        if (g_get_monotonic_time() > deadline)
            return error_set(error, HONE_ERROR_UNAVAILABLE,
                             "The download of %s does not stop. If `hone model pull` is suspended "
                             "in a terminal, end it there.",
                             shelf->weight->title);
        shelf_wish(shelf, SHELF_STOP);
        g_usleep(CANCEL_POLL_MS * G_TIME_SPAN_MILLISECOND);
    }
    return TRUE;
}

void shelf_wish(const Shelf *shelf, ShelfWish wish)
{
    g_autofree char *path = path_of(shelf, wish_files[wish]);
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    fd_close(&file);
}

gboolean shelf_is_wished(const Shelf *shelf, ShelfWish wish)
{
    g_autofree char *path = path_of(shelf, wish_files[wish]);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* -1 if there is no such file. */
static gint64 length_of(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

/* One that is missing or damaged says nothing. */
static Stock read_record(const Shelf *shelf)
{
    g_autofree char *path = path_of(shelf, RECORD_FILE), *text = NULL;
    gsize length = 0;
    json_auto_t *record =
        g_file_get_contents(path, &text, &length, NULL) ? json_parse(text, length) : NULL;
    const char *name = json_member_text(record, "state");
    int state = name ? text_choice(weight_state_names, name) : -1;
    gint64 size = json_member_whole(record, "size");
    return (Stock){state < 0 ? WEIGHT_ABSENT : (WeightState)state,
                   g_strdup(json_member_text(record, "sha256")),
                   size > 0 ? size : shelf->weight->size,
                   .message = g_strdup(json_member_text(record, "message")),
                   .since = json_member_whole(record, "since"),
                   .from = json_member_whole(record, "from")};
}

Stock shelf_inspect(const Shelf *shelf)
{
    /* In this order, a download that ends meanwhile is seen as running or as ended, not as lost. */
    gboolean busy = shelf->lock < 0 && is_locked(shelf);
    Stock stock = read_record(shelf);
    gint64 partial = length_of(shelf->partial_path), whole = length_of(shelf->path);
    stock.done = whole >= 0 ? whole : MAX(partial, 0);
    if (whole >= 0)
        stock.size = whole;

    WeightState recorded = stock.state;
    if (busy)
        stock.state =
            recorded == WEIGHT_VERIFYING || whole >= 0 ? WEIGHT_VERIFYING : WEIGHT_DOWNLOADING;
    else if (whole >= 0)
        stock.state = WEIGHT_READY;
    else if (recorded != WEIGHT_FAILED)
        stock.state = partial > 0 ? WEIGHT_PARTIAL : WEIGHT_ABSENT;
    if (stock.state != recorded) {
        g_clear_pointer(&stock.message, g_free);
        stock.since = 0;
    }
    return stock;
}

gboolean shelf_record(const Shelf *shelf, const Stock *stock, GError **error)
{
    json_auto_t *record =
        json_pack("{s:s, s:o, s:I, s:o, s:I, s:I}", "state", weight_state_names[stock->state],
                  "sha256", json_from_text(stock->sha256), "size", (json_int_t)stock->size,
                  "message", json_from_text(stock->message), "since", (json_int_t)stock->since,
                  "from", (json_int_t)stock->from);
    g_autoptr(GString) text = json_to_text(record);
    g_autofree char *path = path_of(shelf, RECORD_FILE);
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}

gboolean shelf_empty(const Shelf *shelf, GError **error)
{
    g_autofree char *record = path_of(shelf, RECORD_FILE);
    const char *paths[] = {shelf->path, shelf->partial_path, record};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
        if (g_unlink(paths[i]) != 0 && errno != ENOENT)
            return error_set_errno(error, "Cannot delete %s", paths[i]);
    return TRUE;
}

double stock_rate(const Stock *stock)
{
    if (stock->state != WEIGHT_DOWNLOADING || stock->since <= 0 || stock->done <= stock->from)
        return 0;
    double ms = (double)(g_get_real_time() - stock->since) / G_TIME_SPAN_MILLISECOND;
    return ms < MIN_PACE_MS ? 0 : 1000 * ((double)stock->done - (double)stock->from) / ms;
}

double stock_seconds_left(const Stock *stock, double rate)
{
    return (double)MAX(stock->size - stock->done, 0) / rate;
}

void stock_clear(Stock *stock)
{
    g_free(stock->sha256);
    g_free(stock->message);
}
