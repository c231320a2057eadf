/* Checks that strict courses use nothing before they have taught it. It reads syntax trees and runs
 * nothing: see "The order of teaching" in docs/authoring.md. */
#pragma once

#include "base/words.h"
#include "content/catalog.h"

/* Sentences of the form "FILE:LINE: cause". */
Words *order_check(const Catalog *catalog);
