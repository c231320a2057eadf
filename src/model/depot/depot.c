#include "model/depot/depot.h"

#include "base/error.h"
#include "base/folder.h"
#include "model/depot/download.h"
#include "model/depot/hub.h"
#include "model/depot/machine.h"
#include "model/depot/selection.h"

#define DECLINED_FILE "model-offer-declined"

struct Depot {
    const Settings *settings;
    Models *models;
    const Cancel *closing;
    GPtrArray *weights;
    char *folder;
    gint64 memory;
    GThreadPool *downloads;
};

static gboolean is_stopped(gpointer shelf)
{
    return shelf_is_wished(shelf, SHELF_STOP);
}

/* Takes a shelf that is locked. It stays so until the outcome is recorded. */
static void fill_shelf(gpointer item, gpointer data)
{
    g_autoptr(Shelf) shelf = item;
    Depot *depot = data;
    const Cancel cancel = {.parent = depot->closing, .is_abandoned = is_stopped, .data = shelf};
    g_autofree char *address = hub_address(depot->settings->hub_url, shelf->weight);
    g_auto(Stock) stock = shelf_inspect(shelf);
    g_autoptr(GError) error = NULL;

    if (download_run(shelf, &stock, address, &cancel, &error))
        stock.state = WEIGHT_READY;
    else
        stock.state = error_code(error) == HONE_ERROR_CANCELLED ? WEIGHT_PARTIAL : WEIGHT_FAILED;
    if (stock.state == WEIGHT_READY && shelf_is_wished(shelf, SHELF_USE))
        depot_use(depot, shelf->weight, &error);
    g_free(stock.message);
    stock.message = error && stock.state != WEIGHT_PARTIAL ? g_strdup(error->message) : NULL;
    shelf_record(shelf, &stock, NULL);
}

Depot *depot_new(const Settings *settings, Models *models, const Cancel *closing, GError **error)
{
    GPtrArray *weights = hub_check_url(settings->hub_url, error)
                             ? weights_load(settings->weights_catalog, error)
                             : NULL;
    if (!weights)
        return NULL;
    g_autofree char *named =
        settings->weights_dir ? folder_typed_path(settings->weights_dir) : NULL;
    char *folder = named ? g_canonicalize_filename(named, NULL)
                         : g_build_filename(settings->data_dir, "weights", NULL);
    Depot *depot = g_new(Depot, 1);
    *depot = (Depot){settings, models, closing, weights, folder, machine_memory()};
    /* The shelves' locks bound the threads, to one for each of the weights. */
    depot->downloads = g_thread_pool_new(fill_shelf, depot, -1, FALSE, NULL);
    return depot;
}

void depot_free(Depot *depot)
{
    g_thread_pool_free(depot->downloads, FALSE, TRUE);
    g_ptr_array_unref(depot->weights);
    g_free(depot->folder);
    g_free(depot);
}

const GPtrArray *depot_weights(const Depot *depot)
{
    return depot->weights;
}

const char *depot_folder(const Depot *depot)
{
    return depot->folder;
}

char *depot_server_problem(const Depot *depot, WeightKind kind)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = server_program_find(weight_server(kind), depot->settings, &error);
    return path ? NULL : g_strconcat("Hone needs a program to run this. ", error->message, NULL);
}

static gboolean is_whole(const Shelf *shelf)
{
    return g_file_test(shelf->path, G_FILE_TEST_IS_REGULAR);
}

static gboolean is_in_use(Depot *depot, const Shelf *shelf)
{
    return is_whole(shelf) &&
           selection_is_file(depot->settings, depot->models, shelf->weight->kind, shelf->path);
}

Holding *depot_inspect(Depot *depot, const Weight *weight)
{
    g_autoptr(Shelf) shelf = shelf_new(depot->folder, weight);
    Holding *holding = g_new(Holding, 1);
    *holding = (Holding){
        .weight = weight,
        .stock = shelf_inspect(shelf),
        .source = hub_address(depot->settings->hub_url, weight),
        .path = g_strdup(shelf->path),
        .fits = weight_fits(weight, depot->memory),
        .recommended = weight == weights_recommend(depot->weights, weight->kind, depot->memory),
    };
    holding->in_use = is_in_use(depot, shelf);
    if (holding->in_use)
        g_clear_pointer(&holding->stock.message, g_free);
    return holding;
}

void holding_free(Holding *holding)
{
    stock_clear(&holding->stock);
    g_free(holding->source);
    g_free(holding->path);
    g_free(holding);
}

/* What `wanted` still lacks, and every other download that is running. */
static gint64 bytes_to_come(const Depot *depot, const Weight *wanted)
{
    gint64 bytes = 0;
    for (guint i = 0; i < depot->weights->len; i++) {
        g_autoptr(Shelf) shelf = shelf_new(depot->folder, depot->weights->pdata[i]);
        g_auto(Stock) stock = shelf_inspect(shelf);
        if (shelf->weight == wanted || weight_is_on_its_way(stock.state))
            bytes += MAX(stock.size - stock.done, 0);
    }
    return bytes;
}

gboolean depot_download(Depot *depot, const Weight *weight, gboolean use, GError **error)
{
    g_autoptr(Shelf) shelf = shelf_new(depot->folder, weight);
    g_autoptr(GError) cause = NULL;
    gboolean is_ours = !is_whole(shelf) && shelf_lock(shelf, &cause);
    if (cause && error_code(cause) != HONE_ERROR_CONFLICT) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }

    /* A download looks for the wish after the file is whole, so one of us will see the other. */
    if (use && !is_whole(shelf))
        shelf_wish(shelf, SHELF_USE);
    if (is_whole(shelf))
        return !use || depot_use(depot, weight, error);
    return !is_ours || (download_check_room(shelf, bytes_to_come(depot, weight), error) &&
                        g_thread_pool_push(depot->downloads, g_steal_pointer(&shelf), error));
}

gboolean depot_pause(Depot *depot, const Weight *weight, GError **error)
{
    g_autoptr(Shelf) shelf = shelf_new(depot->folder, weight);
    return shelf_stop(shelf, error);
}

gboolean depot_use(Depot *depot, const Weight *weight, GError **error)
{
    g_autoptr(Shelf) shelf = shelf_new(depot->folder, weight);
    if (!is_whole(shelf))
        return error_set(error, HONE_ERROR_CONFLICT,
                         "%s has not been downloaded. Do that in Settings, or with `hone model "
                         "pull %s`.",
                         weight->title, weight->id);
    return selection_use_file(depot->settings, depot->models, weight->kind, shelf->path, error);
}

gboolean depot_remove(Depot *depot, const Weight *weight, GError **error)
{
    g_autoptr(Shelf) shelf = shelf_new(depot->folder, weight);
    if (!shelf_stop(shelf, error) || !shelf_lock(shelf, error))
        return FALSE;
    if (is_in_use(depot, shelf) &&
        !selection_use_file(depot->settings, depot->models, weight->kind, NULL, error))
        return FALSE;
    if (is_in_use(depot, shelf))
        return error_set(error, HONE_ERROR_CONFLICT,
                         "%s names %s, so it was not deleted. Change that setting first.",
                         weight->kind == WEIGHT_CHAT ? "HONE_MODEL_FILE" : "HONE_SPEECH_FILE",
                         weight->title);
    return shelf_empty(shelf, error);
}

static gboolean has_begun_on_a_chat_model(const Depot *depot)
{
    for (guint i = 0; i < depot->weights->len; i++) {
        g_autoptr(Shelf) shelf = shelf_new(depot->folder, depot->weights->pdata[i]);
        g_auto(Stock) stock = shelf_inspect(shelf);
        if (shelf->weight->kind == WEIGHT_CHAT && stock.state != WEIGHT_ABSENT)
            return TRUE;
    }
    return FALSE;
}

gboolean depot_should_offer(Depot *depot)
{
    g_autofree char *declined = g_build_filename(depot->settings->data_dir, DECLINED_FILE, NULL);
    return !g_file_test(declined, G_FILE_TEST_EXISTS) &&
           weights_recommend(depot->weights, WEIGHT_CHAT, depot->memory) &&
           !has_begun_on_a_chat_model(depot) && selection_is_open(depot->settings, depot->models);
}

gboolean depot_decline(Depot *depot, GError **error)
{
    g_autofree char *declined = g_build_filename(depot->settings->data_dir, DECLINED_FILE, NULL);
    return g_file_set_contents(declined, "", 0, error);
}
