#include "base/error.h"
#include "run/scheduler.h"

typedef struct {
    Scheduler *scheduler;
    Priority priority;
    GAsyncQueue *started;
    Slot slot;
} Waiter;

static gpointer wait_for_core(gpointer data)
{
    Waiter *waiter = data;
    g_assert_true(
        scheduler_acquire(waiter->scheduler, waiter->priority, NULL, &waiter->slot, NULL));
    g_async_queue_push(waiter->started, waiter);
    return NULL;
}

static GThread *enqueue(Waiter *waiter)
{
    guint before = scheduler_waiting(waiter->scheduler);
    GThread *thread = g_thread_new("waiter", wait_for_core, waiter);
    while (scheduler_waiting(waiter->scheduler) == before)
        g_thread_yield();
    return thread;
}

static void test_interactive_jobs_go_first_in_order_of_arrival(void)
{
    Scheduler *scheduler = scheduler_new(1);
    g_autoptr(GAsyncQueue) started = g_async_queue_new();
    Slot running;
    g_assert_true(scheduler_acquire(scheduler, PRIORITY_INTERACTIVE, NULL, &running, NULL));

    Waiter waiters[] = {{scheduler, PRIORITY_BACKGROUND, started},
                        {scheduler, PRIORITY_INTERACTIVE, started},
                        {scheduler, PRIORITY_INTERACTIVE, started}};
    GThread *threads[3];
    for (int i = 0; i < 3; i++)
        threads[i] = enqueue(&waiters[i]);

    slot_release(&running);
    for (int turn = 1; turn <= 3; turn++) {
        Waiter *next = g_async_queue_pop(started);
        g_assert_true(next == &waiters[turn % 3]);
        g_assert_cmpuint(scheduler_waiting(scheduler), ==, 3 - turn);
        slot_release(&next->slot);
    }
    for (int i = 0; i < 3; i++)
        g_thread_join(threads[i]);
    scheduler_free(scheduler);
}

static void test_background_work_never_holds_up_a_run(void)
{
    Scheduler *scheduler = scheduler_new(1);
    Slot background;
    g_assert_true(scheduler_acquire(scheduler, PRIORITY_BACKGROUND, NULL, &background, NULL));
    g_assert_true(scheduler_is_busy(scheduler, PRIORITY_BACKGROUND));
    g_assert_false(scheduler_is_busy(scheduler, PRIORITY_INTERACTIVE));
    slot_release(&background);
    scheduler_free(scheduler);
}

static void test_a_cancelled_job_takes_no_core(void)
{
    Scheduler *scheduler = scheduler_new(1);
    const Cancel cancelled = {TRUE};
    Slot slot;
    g_autoptr(GError) error = NULL;
    g_assert_false(scheduler_acquire(scheduler, PRIORITY_INTERACTIVE, &cancelled, &slot, &error));
    g_assert_error(error, HONE_ERROR, HONE_ERROR_CANCELLED);
    g_assert_false(scheduler_is_busy(scheduler, PRIORITY_INTERACTIVE));
    scheduler_free(scheduler);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scheduler/order", test_interactive_jobs_go_first_in_order_of_arrival);
    g_test_add_func("/scheduler/background", test_background_work_never_holds_up_a_run);
    g_test_add_func("/scheduler/cancelled", test_a_cancelled_job_takes_no_core);
    return g_test_run();
}
