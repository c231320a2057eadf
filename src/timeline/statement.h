/* The AI-use statement: each hint, reveal and piece of model-written code, in Markdown. */
#pragma once

#include "store/store.h"

GBytes *statement_export(Store *store, const char *session_id, GError **error);
