#include "run/channel.h"

#include <string.h>

static void test_records_arrive_a_byte_at_a_time(void)
{
    static const char wire[] = "started 0\nexception 5\na\0\xFF\nbdone 1\n7";
    g_auto(Channel) channel;
    channel_init(&channel);
    for (gsize i = 0; i < sizeof wire - 1; i++)
        channel_feed(&channel, wire + i, 1);

    g_assert_cmpuint(channel.records->len, ==, 3);
    g_assert_cmpstr(channel_find(&channel, "done")->body->str, ==, "7");
    g_auto(GStrv) fields = record_fields(channel_find(&channel, "exception"), 3);
    g_assert_cmpstrv(fields, ((const char *[]){"a", "\uFFFD\nb", "", NULL}));
}

static void test_nothing_after_a_malformed_record_is_taken(void)
{
    static const char *const malformed[] = {"no-length\n", "x -1\n", "x 99999999999999999999\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(malformed); i++) {
        g_auto(Channel) channel;
        channel_init(&channel);
        g_autofree char *wire = g_strconcat("started 0\n", malformed[i], "done 0\n", NULL);
        channel_feed(&channel, wire, strlen(wire));
        channel_feed(&channel, "done 0\n", strlen("done 0\n"));
        g_assert_nonnull(channel_find(&channel, "started"));
        g_assert_null(channel_find(&channel, "done"));
    }
}

static void test_the_number_of_records_is_bounded(void)
{
    g_auto(Channel) channel;
    channel_init(&channel);
    for (int i = 0; i < 2 * CHANNEL_MAX_RECORDS; i++)
        channel_feed(&channel, "x 0\n", strlen("x 0\n"));
    g_assert_cmpuint(channel.records->len, ==, CHANNEL_MAX_RECORDS);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/channel/byte-at-a-time", test_records_arrive_a_byte_at_a_time);
    g_test_add_func("/channel/malformed", test_nothing_after_a_malformed_record_is_taken);
    g_test_add_func("/channel/bounded", test_the_number_of_records_is_bounded);
    return g_test_run();
}
