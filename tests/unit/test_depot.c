#include "base/folder.h"
#include "model/depot/machine.h"
#include "model/depot/weights.h"

static const char *recommended(const GPtrArray *weights, WeightKind kind, double gibibytes)
{
    const Weight *weight = weights_recommend(weights, kind, (gint64)(gibibytes * (1 << 30)));
    return weight ? weight->id : NULL;
}

static void test_the_recommendation_follows_the_machines_memory(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) weights = weights_load(NULL, &error);
    g_assert_no_error(error);
    g_assert_null(recommended(weights, WEIGHT_CHAT, 4));
    g_assert_cmpstr(recommended(weights, WEIGHT_CHAT, 6), ==, "gemma-4-e2b");
    g_assert_cmpstr(recommended(weights, WEIGHT_CHAT, 7.5), ==, "gemma-4-e4b");
    g_assert_cmpstr(recommended(weights, WEIGHT_CHAT, 64), ==, "gemma-4-e4b");
    g_assert_cmpstr(recommended(weights, WEIGHT_SPEECH, 0.6), ==, "whisper-tiny");
    g_assert_cmpstr(recommended(weights, WEIGHT_SPEECH, 4), ==, "whisper-base");

    const Weight *largest = weights_find(weights, "gemma-4-26b-a4b", NULL);
    g_assert_false(weight_fits(largest, G_GINT64_CONSTANT(16) << 30));
    g_assert_true(weight_fits(largest, G_GINT64_CONSTANT(24) << 30));
}

static void write_file(const char *root, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(root, name, NULL), *folder = g_path_get_dirname(path);
    g_assert_true(folder_ensure(folder, NULL) && g_file_set_contents(path, text, -1, NULL));
}

static void test_the_lowest_limit_of_a_control_group_counts(void)
{
    g_autofree char *root = g_dir_make_tmp(NULL, NULL);
    g_assert_cmpint(machine_group_limit(root), ==, G_MAXINT64);

    write_file(root, "proc/self/cgroup", "0::/users/me/app\n");
    write_file(root, "sys/fs/cgroup/users/me/app/memory.max", "max\n");
    g_assert_cmpint(machine_group_limit(root), ==, G_MAXINT64);
    write_file(root, "sys/fs/cgroup/users/me/memory.max", "6000000000\n");
    write_file(root, "sys/fs/cgroup/users/memory.max", "8000000000\n");
    g_assert_cmpint(machine_group_limit(root), ==, 6000000000);

    write_file(root, "proc/self/cgroup", "5:cpu,cpuacct:/a\n4:memory:/box/1\n0::/users/me\n");
    write_file(root, "sys/fs/cgroup/memory/memory.limit_in_bytes", "7000000000\n");
    g_assert_cmpint(machine_group_limit(root), ==, 7000000000);

    folder_keep_newest(root, 0, 0);
    g_assert_cmpint(g_rmdir(root), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/depot/recommendation", test_the_recommendation_follows_the_machines_memory);
    g_test_add_func("/depot/control-group", test_the_lowest_limit_of_a_control_group_counts);
    return g_test_run();
}
