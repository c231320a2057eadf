/* The exercises and courses that can be practised: the built-in ones, and a teacher's. */
#pragma once

#include "base/settings.h"
#include "content/course.h"

typedef struct Completions Completions;

/* Counted. Any thread may read it. */
typedef struct {
    GPtrArray *exercises; /* those of courses first, in the courses' order; the rest by path */
    GPtrArray *courses;
    GPtrArray *problems; /* "FILE:LINE: cause", for what could not be loaded */
    GHashTable *by_id;
    GHashTable *units_by_id;
    Completions *completions;
} Catalog;

typedef enum {
    CATALOG_BUILT_IN = 1 << 0,

    /* In the catalog's lists and units, a built-in exercise is only an outline: what a summary
     * shows, `continues`, the lesson and the recap. catalog_find reads the rest. */
    CATALOG_OUTLINES = 1 << 1,
} CatalogFlags;

/* `path` may be NULL. It is a folder of exercises, or one exercise's folder or file. What is broken
 * becomes a problem, and the rest still load. */
Catalog *catalog_load(const char *path, CatalogFlags flags);

/* All that a learner has: a teacher's, the built-in ones and those that were generated. It has
 * outlines. */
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

/* Borrowed from the catalog. The exercise is whole, and the same each time. */
const Exercise *catalog_find(const Catalog *catalog, const char *id, GError **error);
const Course *catalog_find_course(const Catalog *catalog, const char *id, GError **error);

/* The first unit of any course that has the exercise, or NULL. */
const Unit *catalog_unit_of(const Catalog *catalog, const Exercise *exercise);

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
