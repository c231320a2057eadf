/* The exercises and courses that can be practised: the built-in ones, and a teacher's. */
#pragma once

#include "base/settings.h"
#include "content/exercise.h"

typedef struct {
    char *title;
    GPtrArray *exercises; /* borrowed from the catalog */
} Unit;

typedef struct {
    char *id;
    char *title;
    char *summary;
    GPtrArray *units; /* of Unit */
} Course;

/* Counted, and never changed once it is loaded, so any thread may read it. */
typedef struct {
    GPtrArray *exercises; /* those of courses first, in the courses' order; the rest by path */
    GPtrArray *courses;
    GPtrArray *problems; /* "FILE:LINE: cause", for what could not be loaded */
    GHashTable *by_id;
} Catalog;

typedef enum {
    CATALOG_BUILT_IN = 1,
} CatalogFlags;

/* `path` may be NULL. It is a folder of exercises, or one exercise's folder or file. What is broken
 * becomes a problem, and the rest still load. */
Catalog *catalog_load(const char *path, CatalogFlags flags);

/* All that a learner has: a teacher's, the built-in ones and those that were generated. */
Catalog *catalog_load_all(const Settings *settings);

/* How a generated exercise's id begins. */
#define CATALOG_GENERATED_PREFIX "generated-"

/* Where generated exercises are kept, each in a folder named by its id. It need not exist. */
char *catalog_generated_folder(const Settings *settings);

Catalog *catalog_ref(Catalog *catalog);
void catalog_unref(Catalog *catalog);

/* What a command names. The first fails if nothing at `path` even looks like an exercise. The
 * second takes the path of one exercise, or an id among all that the learner has. */
Catalog *catalog_load_some(const char *path, GError **error);
Catalog *catalog_load_one(const char *name, const Settings *settings, const Exercise **exercise,
                          GError **error);

/* Borrowed from the catalog. */
const Exercise *catalog_find(const Catalog *catalog, const char *id, GError **error);

/* Keeps the current catalog: loads it at its first use, and again when the teacher's folder has
 * changed. Thread-safe. */
typedef struct Library Library;

/* `settings` must outlive it. */
Library *library_new(const Settings *settings);
void library_free(Library *library);

/* A new reference. */
Catalog *library_catalog(Library *library);

/* To be called when a generated exercise has been added or removed. */
void library_refresh(Library *library);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalog, catalog_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Library, library_free)
