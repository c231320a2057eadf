/* Turns C or C++ source into a program, as quickly as caches allow. Thread-safe. */
#pragma once

#include "run/build_cache.h"
#include "run/toolchain.h"

typedef struct Builder Builder;

Builder *builder_new(const RunContext *context, Language language);
void builder_free(Builder *builder);

ToolchainFinder *builder_toolchain(Builder *builder);

/* A fresh box in which the compiler, and the libraries that its programs need, can be read. */
Box *builder_take_box(Builder *builder, GError **error);

/* A program with errors is a build without a program, not a failure. */
Build *builder_build(Builder *builder, const RunRequest *request, Slot *slot, GError **error);
