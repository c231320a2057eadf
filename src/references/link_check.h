/* Asks the web whether pages are there. A request holds the page's address and nothing else, and
 * goes only to hosts on the allowlist. Thread-safe. */
#pragma once

#include "base/cancel.h"
#include "base/settings.h"
#include "base/words.h"

typedef struct LinkCheck LinkCheck;

/* `settings` must outlive it. */
LinkCheck *link_check_new(const Settings *settings);
void link_check_free(LinkCheck *check);

/* Checks them all at once, within the configured timeout. For each it gives "" if the page is
 * there, and otherwise the reason: "the site answered 404". */
Words *link_check_all(LinkCheck *check, const Words *urls, const Cancel *cancel);
