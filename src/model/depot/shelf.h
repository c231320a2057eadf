/* The folder in which one model's weights are kept.
 *
 * All that is known of a download is in its files, so a server and any number of commands see the
 * same, and nothing is lost with a process. Whoever changes the weights holds the folder's lock,
 * which the kernel releases however they end. A file gets its own name only once it is checked. */
#pragma once

#include "model/depot/weights.h"

typedef enum {
    WEIGHT_ABSENT,
    WEIGHT_PARTIAL,
    WEIGHT_DOWNLOADING,
    WEIGHT_VERIFYING,
    WEIGHT_READY,
    WEIGHT_FAILED,
} WeightState;

/* By WeightState. Ends with NULL. */
extern const char *const weight_state_names[];

static inline gboolean weight_is_on_its_way(WeightState state)
{
    return state == WEIGHT_DOWNLOADING || state == WEIGHT_VERIFYING;
}

typedef struct {
    const Weight *weight;
    char *folder;
    char *path;
    char *partial_path;
    int lock; /* -1 unless it is held here */
} Shelf;

typedef struct {
    WeightState state;
    char *sha256; /* of the file that the bytes on disk are the start of; may be NULL */
    gint64 size;  /* of that file */
    gint64 done;
    char *message;      /* may be NULL */
    gint64 since, from; /* when bytes last began to come, and how many there were */
} Stock;

/* What others can ask of whoever holds the lock. */
typedef enum {
    SHELF_STOP,
    SHELF_USE,
} ShelfWish;

Shelf *shelf_new(const char *weights_folder, const Weight *weight);

/* Releases the lock too. */
void shelf_free(Shelf *shelf);

/* Fails with HONE_ERROR_CONFLICT while another has it. Wishes made of an earlier holder lapse. */
gboolean shelf_lock(Shelf *shelf, GError **error);

/* Has the lock's holder stop, if there is one, and waits for that. */
gboolean shelf_stop(const Shelf *shelf, GError **error);

void shelf_wish(const Shelf *shelf, ShelfWish wish);
gboolean shelf_is_wished(const Shelf *shelf, ShelfWish wish);

Stock shelf_inspect(const Shelf *shelf);

/* These two need the lock. `done` is not recorded, since the file's own length tells it. */
gboolean shelf_record(const Shelf *shelf, const Stock *stock, GError **error);
gboolean shelf_empty(const Shelf *shelf, GError **error);

/* In bytes a second, since bytes last began to come. 0 unless they are coming, and have for long
 * enough to tell. */
double stock_rate(const Stock *stock);
double stock_seconds_left(const Stock *stock, double rate);

void stock_clear(Stock *stock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shelf, shelf_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stock, stock_clear)
