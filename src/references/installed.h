/* The documentation on this machine: HTML, the manual, and Python's own help. A piece of it goes by
 * an id such as "html:URL", "man:printf.3" or "pydoc:math.sqrt". Thread-safe. */
#pragma once

#include "references/map.h"
#include "run/runner.h"

typedef struct Installed Installed;

typedef struct {
    char *label;
    char *url;
    char *source;
    char *offline; /* the id of an installed copy, or NULL */
} Citation;

void citation_free(Citation *citation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Citation, citation_free)

/* What Python has is asked once for each package, in the background. Until the answer is in, a
 * search waits no longer than this, and then goes without. */
typedef struct {
    gint64 deadline;
    const Cancel *cancel;
} Patience;

/* `runner` must outlive it. */
Installed *installed_new(Runner *runner);
void installed_free(Installed *installed);

/* The id of the best copy of what `url` is about, or NULL. `page` is the map's, if it has one. */
char *installed_find_copy(Installed *installed, const char *url, const Page *page,
                          const Patience *patience);

/* Searches for a name as Lead has it. NULL if nothing here describes it. */
Citation *installed_find_name(Installed *installed, Language language, const char *name,
                              const Patience *patience);

/* The API's DocsPage. The id may come from anyone. */
json_t *installed_open(Installed *installed, const char *id, const Cancel *cancel, GError **error);
