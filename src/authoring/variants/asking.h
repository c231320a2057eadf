/* What the model is asked for a variant: one small thing at a time, each in a conversation of its
 * own. It is never shown the original's solution or a hidden case. */
#pragma once

#include "authoring/variant.h"
#include "authoring/variants/draft.h"

/* The model's last reply to a question, and what was wrong with it. Both are NULL at first. */
typedef struct {
    char *reply;
    char *complaint;
} Exchange;

void exchange_clear(Exchange *exchange);

/* Each asks, with the exchange's complaint if it has one, and leaves the new reply there. */

gboolean ask_for_statement(const VariantRequest *request, const Mould *mould, Exchange *exchange,
                           GError **error);
gboolean ask_for_reference(const VariantRequest *request, const Draft *draft, Exchange *exchange,
                           GError **error);

/* Its author sees the statement and the starter, and nothing else. */
gboolean ask_for_second(const VariantRequest *request, const Draft *draft, Exchange *exchange,
                        GError **error);

/* The reference again, with the mistake that the request's steering shows. */
gboolean ask_for_mistake(const VariantRequest *request, const Draft *draft, Exchange *exchange,
                         GError **error);
