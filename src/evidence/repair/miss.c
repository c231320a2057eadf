#include "evidence/repair/miss.h"

#include "base/text.h"
#include "grade/describe.h"

#include <string.h>

/* No wrong answer is as far off as a crash. */
#define TEXT_SHARE 0.8

enum {
    MAX_COMPARED_BYTES = 120
};

char *miss_expected(const Probe *probe)
{
    return describe_expected(NULL, probe->test);
}

char *miss_actual(const Answer *answer)
{
    const GString *output = answer->run->capture.out;
    return answer->value ? value_to_text(answer->value)
                         : g_utf8_make_valid(output->str, (gssize)output->len);
}

/* Levenshtein's, of texts no longer than MAX_COMPARED_BYTES. */
static gsize count_changes(Slice left, Slice right)
{
    gsize row[MAX_COMPARED_BYTES + 1];
    for (gsize j = 0; j <= right.length; j++)
        row[j] = j;
    for (gsize i = 0; i < left.length; i++) {
        gsize diagonal = row[0]++;
        for (gsize j = 0; j < right.length; j++) {
            gsize replaced = diagonal + (left.bytes[i] != right.bytes[j]);
            diagonal = row[j + 1];
            row[j + 1] = MIN(replaced, MIN(row[j], diagonal) + 1);
        }
    }
    return row[right.length];
}

/* Long texts are compared from where they first differ; what is beyond reach all counts. */
static gsize distance(const char *expected, const char *actual)
{
    gsize same = text_shared_start(expected, actual);
    expected += same;
    actual += same;
    gsize left = strlen(expected), right = strlen(actual), longer = MAX(left, right);
    return count_changes((Slice){expected, MIN(left, MAX_COMPARED_BYTES)},
                         (Slice){actual, MIN(right, MAX_COMPARED_BYTES)}) +
           longer - MIN(longer, MAX_COMPARED_BYTES);
}

double miss_measure(const Probe *probe, const Answer *answer)
{
    if (answer->verdict == VERDICT_PASSED)
        return 0;
    if (answer->verdict != VERDICT_WRONG_ANSWER && answer->verdict != VERDICT_PRINTED)
        return MISS_MOST;
    g_autofree char *expected = miss_expected(probe), *actual = miss_actual(answer);
    double changes = (double)distance(expected, actual);
    return MISS_LEAST + (MISS_MOST - MISS_LEAST) * TEXT_SHARE * changes /
                            (changes + (double)strlen(expected) + 1);
}
