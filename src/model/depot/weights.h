/* The catalogue of weights that can be downloaded, and which of them suit a machine. */
#pragma once

#include "model/server_program.h"

#define WEIGHT_MAX_BYTES 1e15

typedef enum {
    WEIGHT_CHAT,
    WEIGHT_SPEECH,
} WeightKind;

/* By WeightKind. Ends with NULL. */
extern const char *const weight_kind_names[];

typedef struct {
    char *id;
    WeightKind kind;
    char *title;
    char *note;
    char *licence;
    gboolean is_default;

    char *repository;
    char *revision;
    char *file;   /* its path in the repository */
    char *sha256; /* NULL if it is left to the hub */
    gint64 size;  /* exact only with a hash */
    gint64 memory;
} Weight;

/* Of Weight, from the file at `path`, or Hone's own for NULL. */
GPtrArray *weights_load(const char *path, GError **error);

/* Ignores case. Fails with HONE_ERROR_NOT_FOUND, and lists the ids that there are. */
const Weight *weights_find(const GPtrArray *weights, const char *id, GError **error);

/* Whether it leaves room for its context, the browser and the system. */
gboolean weight_fits(const Weight *weight, gint64 machine_memory);

/* The default of its kind if that fits, else the largest that does. NULL if none does. */
const Weight *weights_recommend(const GPtrArray *weights, WeightKind kind, gint64 machine_memory);

gboolean weight_is_sha256(const char *text);

/* The program that runs weights of that kind. */
const ServerProgram *weight_server(WeightKind kind);
