/* Precompiled headers for C++. One holds exactly the `#include` lines with which a program opens,
 * in their order, so it can never supply a header that the program forgot. */
#pragma once

#include "run/compile.h"
#include "run/pool.h"

typedef struct Headers Headers;

/* Keeps its products in `folder`, and makes them in boxes from `boxes`. */
Headers *headers_new(const RunContext *context, const char *folder, Pool *boxes);
void headers_free(Headers *headers);

/* If `includes` have been precompiled under `flags`, adds what uses them to `arguments` and returns
 * the file's path. */
char *headers_use(Headers *headers, const Toolchain *toolchain, const Words *flags,
                  const char *includes, Words *arguments);

/* Precompiles in the background, unless enough is waiting already. */
void headers_request(Headers *headers, const Toolchain *toolchain, const Words *flags,
                     const char *includes);
