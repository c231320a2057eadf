/* Remembers which exercises have been proved, by a hash of all that the proof rested on: their
 * files, Hone's engine, the compilers and the limits. It lives in the cache folder. Thread-safe. */
#pragma once

#include "authoring/verify.h"

typedef struct Ledger Ledger;

Ledger *ledger_new(const Settings *settings, Runner *runner);
void ledger_free(Ledger *ledger);

/* The exercise's entry, as its files are now. */
char *ledger_entry(const Ledger *ledger, const Exercise *exercise);

/* Fills in a proof that has passed before. */
gboolean ledger_recall(const char *entry, Proof *proof);

/* A proof with faults erases the entry. One that cannot be written is simply made again. */
void ledger_record(const char *entry, const Proof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ledger, ledger_free)
