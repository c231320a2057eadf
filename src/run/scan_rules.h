/* The rules of the static scan, read from content/safety/, whose README gives their form. */
#pragma once

#include "base/language.h"
#include "syntax/use.h"

typedef struct ScanRules ScanRules;

/* Its strings belong to the rules. */
typedef struct {
    const char *kind;
    const char *name;
    const char *message; /* with {name} and {argument} still to be filled in */
    gboolean forbidden;
} ScanMatch;

/* Read on first use, and never changed or freed. `strict` adds the rules that forbid. */
const ScanRules *scan_rules_for(Language language, gboolean strict);

gboolean scan_rules_can_forbid(const ScanRules *rules);

/* FALSE if the code has none of the rules' words, which spares most programs the parse. */
gboolean scan_rules_may_apply(const ScanRules *rules, const char *code);

/* Finds the first rule that covers the use. */
gboolean scan_rules_match(const ScanRules *rules, const Use *use, ScanMatch *match);
