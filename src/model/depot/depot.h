/* The weights that Hone can download, keep and put to use. Only depot_download sends anything off
 * this machine. Thread-safe, and several processes may share one folder. */
#pragma once

#include "model/depot/shelf.h"
#include "model/model.h"

typedef struct Depot Depot;

/* One of the catalogue's weights, as it now is. It must not outlive its Depot. */
typedef struct {
    const Weight *weight;
    Stock stock;
    char *source; /* the address that a download asks for */
    char *path;   /* where it is, or will be */
    gboolean fits, recommended, in_use;
} Holding;

/* The arguments must outlive it. Requesting `closing` pauses its downloads, and depot_free waits
 * for them to end. */
Depot *depot_new(const Settings *settings, Models *models, const Cancel *closing, GError **error);
void depot_free(Depot *depot);

/* Of Weight. */
const GPtrArray *depot_weights(const Depot *depot);
const char *depot_folder(const Depot *depot);

/* Why weights of that kind could not be run, with the cure; NULL if their server is installed. */
char *depot_server_problem(const Depot *depot, WeightKind kind);

Holding *depot_inspect(Depot *depot, const Weight *weight);
void holding_free(Holding *holding);

/* Begins or resumes a download in the background, unless it is running or done. With `use`, the
 * weights are put to use once they are whole. */
gboolean depot_download(Depot *depot, const Weight *weight, gboolean use, GError **error);

/* Returns once the download has stopped, whichever process ran it. */
gboolean depot_pause(Depot *depot, const Weight *weight, GError **error);

gboolean depot_use(Depot *depot, const Weight *weight, GError **error);

/* Deletes the weights, or what there is of them. Any that are in use are given up first. */
gboolean depot_remove(Depot *depot, const Weight *weight, GError **error);

/* Whether to offer the recommended weights: no model is set up or on its way, one could be, and the
 * learner has not declined. */
gboolean depot_should_offer(Depot *depot);
gboolean depot_decline(Depot *depot, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Depot, depot_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Holding, holding_free)
