#include "homework/passages.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

enum {
    MAX_PASSAGES = 3,
    MAX_PASSAGE_BYTES = 600,
    MAX_QUESTION_WORDS = 60,
    SHORTEST_WORD = 4,
};

static const char commonplace[] =
    "what does this that with have mean means should about from which "
    "when where there code meet handout assignment need";

/* A word counts for more the fewer blocks have it. */
static void score_word(const GPtrArray *texts, const char *word, double *scores)
{
    guint holders = 0;
    for (guint i = 0; i < texts->len; i++)
        holders += strstr(texts->pdata[i], word) != NULL;
    for (guint i = 0; i < texts->len; i++)
        if (strstr(texts->pdata[i], word))
            scores[i] += log(1 + (double)texts->len / holders);
}

char *passages_for_question(const Sheet *sheet, const char *question)
{
    guint count = sheet->blocks->len;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(texts, g_utf8_casefold(sheet_block(sheet, i)->text->str, -1));
    g_autofree double *scores = g_new0(double, count + 1);
    g_auto(GStrv) words = g_str_tokenize_and_fold(question, NULL, NULL);
    for (guint i = 0; words[i] && i < MAX_QUESTION_WORDS; i++)
        if (strlen(words[i]) >= SHORTEST_WORD && !text_is_among(words[i], commonplace))
            score_word(texts, words[i], scores);

    /* Those that are chosen are marked by a negative score. */
    for (guint chosen = 0; chosen < MAX_PASSAGES; chosen++) {
        guint best = count;
        for (guint i = 0; i < count; i++)
            best = scores[i] > scores[best] ? i : best;
        scores[best] = best < count ? -1 : 0;
    }
    GString *passages = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        g_autofree char *passage =
            scores[i] < 0 ? text_shorten(sheet_block(sheet, i)->text->str, MAX_PASSAGE_BYTES)
                          : NULL;
        if (passage)
            g_string_append_printf(passages, "%s%s\n", passages->len ? "\n" : "", passage);
    }
    return g_string_free(passages, FALSE);
}
