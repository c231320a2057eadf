#include "model/depot/download.h"

#include "base/error.h"
#include "base/fd.h"
#include "base/folder.h"
#include "model/depot/hub.h"
#include "model/depot/machine.h"

#include <fcntl.h>

enum {
    SPARE_DISK_BYTES = 200 * 1000 * 1000,
    READ_BYTES = 1 << 20,
    MAX_GROWTH_PERCENT = 25, /* over the size that the user agreed to */
};

/* Before each further try. They begin again whenever a try gets further than any before it. */
static const int wait_seconds[] = {0, 1, 2, 4, 8, 16};

typedef struct {
    const Shelf *shelf;
    Stock *stock;
    const Cancel *cancel;
    int file;            /* the partial one, once the hub has answered */
    GChecksum *checksum; /* of its first `hashed` bytes */
    gint64 hashed;
} Download;

gboolean download_check_room(const Shelf *shelf, gint64 bytes, GError **error)
{
    gint64 available = machine_free_disk(shelf->folder), needed = bytes + SPARE_DISK_BYTES;
    if (bytes <= 0 || needed <= available)
        return TRUE;
    g_autofree char *needs = g_format_size((guint64)needed),
                    *has = g_format_size((guint64)available),
                    *folder = g_path_get_dirname(shelf->folder);
    return error_set(error, HONE_ERROR_CONFLICT,
                     "Downloading %s needs %s free, and the disk of %s has %s. Make room, or "
                     "choose another folder with HONE_WEIGHTS_DIR.",
                     shelf->weight->title, needs, folder, has);
}

/* Takes `message`. */
static gboolean announce(const Download *download, WeightState state, char *message, GError **error)
{
    g_free(download->stock->message);
    download->stock->message = message;
    download->stock->state = state;
    download->stock->since = g_get_real_time();
    download->stock->from = download->stock->done;
    return shelf_record(download->shelf, download->stock, error);
}

static gboolean fail_on_disk(const Download *download, GError **error)
{
    return error_set_errno(error, "Cannot write %s", download->shelf->partial_path);
}

static gboolean start_over(Download *download, GError **error)
{
    g_checksum_reset(download->checksum);
    download->hashed = download->stock->done = 0;
    return ftruncate(download->file, 0) == 0 || fail_on_disk(download, error);
}

/* Settles the hash and the size that the file must have. */
static gboolean agree(const Weight *weight, HubFile *remote, GError **error)
{
    if (weight->sha256) {
        if ((remote->sha256 && !g_str_equal(remote->sha256, weight->sha256)) ||
            (remote->size >= 0 && remote->size != weight->size))
            return error_set(error, HONE_ERROR_FAILED,
                             "The hub's %s is not the file that the catalogue describes, so it was "
                             "not downloaded.",
                             weight->file);
        g_free(remote->sha256);
        remote->sha256 = g_strdup(weight->sha256);
        remote->size = weight->size;
        return TRUE;
    }
    if (!remote->sha256 || remote->size <= 0)
        return error_set(error, HONE_ERROR_FAILED,
                         "The hub states no SHA-256 and size for %s, so a download could not be "
                         "checked. If this network has a sign-in page, sign in first.",
                         weight->file);
    g_autofree char *size = g_format_size((guint64)remote->size);
    return remote->size <= weight->size + weight->size * MAX_GROWTH_PERCENT / 100 ||
           error_set(error, HONE_ERROR_FAILED,
                     "The hub's %s has %s, much more than the catalogue says, so it was not "
                     "downloaded.",
                     weight->file, size);
}

/* Keeps the bytes on disk if they are the start of this very file. */
static gboolean prepare(Download *download, const HubFile *remote, GError **error)
{
    Stock *stock = download->stock;
    if (download->file < 0 &&
        (download->file = open(download->shelf->partial_path,
                               O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600)) < 0)
        return fail_on_disk(download, error);
    if ((g_strcmp0(stock->sha256, remote->sha256) != 0 || stock->done > remote->size) &&
        !start_over(download, error))
        return FALSE;
    g_free(stock->sha256);
    stock->sha256 = g_strdup(remote->sha256);
    stock->size = remote->size;
    return download_check_room(download->shelf, stock->size - stock->done, error);
}

/* New bytes are hashed as they come, so only those of an earlier download are ever read back. */
static gboolean hash_earlier_bytes(Download *download, GError **error)
{
    if (download->hashed == download->stock->done)
        return TRUE;
    if (!announce(download, WEIGHT_VERIFYING, NULL, error))
        return FALSE;
    g_autofree guchar *block = g_malloc(READ_BYTES);
    while (download->hashed < download->stock->done) {
        if (cancel_requested(download->cancel))
            return error_set(error, HONE_ERROR_CANCELLED, "Cancelled.");
        ssize_t length = pread(download->file, block, READ_BYTES, download->hashed);
        if (length <= 0)
            return error_set_errno(error, "Cannot read %s", download->shelf->partial_path);
        g_checksum_update(download->checksum, block, length);
        download->hashed += length;
    }
    return TRUE;
}

static gboolean append(gint64 offset, const char *bytes, gsize length, gpointer data,
                       GError **error)
{
    Download *download = data;
    if (offset < download->stock->done &&
        !(start_over(download, error) && announce(download, WEIGHT_DOWNLOADING, NULL, error)))
        return FALSE;
    if (!fd_write_all(download->file, bytes, length))
        return fail_on_disk(download, error);
    g_checksum_update(download->checksum, (const guchar *)bytes, (gssize)length);
    download->hashed = download->stock->done += (gint64)length;
    return TRUE;
}

/* The hub is asked afresh each time, since the address that it gave may have expired. */
static gboolean try_once(Download *download, const char *address, GError **error)
{
    g_auto(HubFile) remote = {0};
    return hub_describe(address, download->cancel, &remote, error) &&
           agree(download->shelf->weight, &remote, error) && prepare(download, &remote, error) &&
           hash_earlier_bytes(download, error) &&
           announce(download, WEIGHT_DOWNLOADING, NULL, error) &&
           (download->stock->done == remote.size ||
            hub_fetch(&remote, download->stock->done, download->cancel, append, download, error));
}

static gboolean wait_to_retry(const Download *download, const GError *cause, int seconds,
                              GError **error)
{
    if (!announce(download, WEIGHT_DOWNLOADING, g_strconcat(cause->message, " Trying again.", NULL),
                  error))
        return FALSE;
    for (int waited = 0; waited < seconds * 1000; waited += CANCEL_POLL_MS) {
        if (cancel_requested(download->cancel))
            return error_set(error, HONE_ERROR_CANCELLED, "Cancelled.");
        g_usleep(CANCEL_POLL_MS * G_TIME_SPAN_MILLISECOND);
    }
    return TRUE;
}

/* A hub that has not answered once is not waited for: the machine is likely offline. */
static gboolean persevere(Download *download, const char *address, GError **error)
{
    gint64 furthest = 0;
    for (gsize failures = 0;; failures++) {
        g_autoptr(GError) cause = NULL;
        if (try_once(download, address, &cause))
            return TRUE;
        if (download->stock->done > furthest) {
            furthest = download->stock->done;
            failures = 0;
        }
        if (error_code(cause) != HONE_ERROR_UNAVAILABLE || download->file < 0 ||
            failures == G_N_ELEMENTS(wait_seconds)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return FALSE;
        }
        if (!wait_to_retry(download, cause, wait_seconds[failures], error))
            return FALSE;
    }
}

static gboolean put_in_place(Download *download, GError **error)
{
    const Shelf *shelf = download->shelf;
    if (!g_str_equal(g_checksum_get_string(download->checksum), download->stock->sha256))
        return start_over(download, error) &&
               error_set(error, HONE_ERROR_FAILED,
                         "What came is damaged: its SHA-256 is not the right one. It has been "
                         "deleted. Download it again.");
    return (fsync(download->file) == 0 && g_rename(shelf->partial_path, shelf->path) == 0) ||
           fail_on_disk(download, error);
}

gboolean download_run(const Shelf *shelf, Stock *stock, const char *address, const Cancel *cancel,
                      GError **error)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    Download download = {shelf, stock, cancel, .file = -1, .checksum = checksum};
    gboolean whole = announce(&download, WEIGHT_DOWNLOADING, NULL, error) &&
                     persevere(&download, address, error) && put_in_place(&download, error);
    fd_close(&download.file);
    return whole;
}
