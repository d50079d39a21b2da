#include "base/parallel.h"

#include "base/system.h"

#include <glib.h>

typedef struct {
    const Parallel *parallel;
    GMutex mutex;
    GCond finished;
    size_t next; /* the first piece that no thread has taken */
    bool *is_done;
} Queue;

/* With the mutex held, which it lets go of meanwhile. */
static void work_on_next(Queue *queue)
{
    size_t index = queue->next++;
    g_mutex_unlock(&queue->mutex);
    queue->parallel->work(index, queue->parallel->context);
    g_mutex_lock(&queue->mutex);
    queue->is_done[index] = true;
    g_cond_signal(&queue->finished);
}

static void *work_on_all(void *pointer)
{
    Queue *queue = pointer;
    g_mutex_lock(&queue->mutex);
    while (queue->next < queue->parallel->count)
        work_on_next(queue);
    g_mutex_unlock(&queue->mutex);
    return NULL;
}

/* Fewer start if the system refuses more. */
static GPtrArray *start_threads(Queue *queue, size_t count)
{
    GPtrArray *threads = g_ptr_array_new();
    system_hold_signals();
    for (GThread *thread;
         threads->len < count && (thread = g_thread_try_new("line", work_on_all, queue, NULL));)
        g_ptr_array_add(threads, thread);
    system_release_signals();
    return threads;
}

static void work_until_done(Queue *queue, size_t index)
{
    g_mutex_lock(&queue->mutex);
    while (!queue->is_done[index]) {
        if (queue->next < queue->parallel->count)
            work_on_next(queue);
        else
            g_cond_wait(&queue->finished, &queue->mutex);
    }
    g_mutex_unlock(&queue->mutex);
}

size_t parallel_thread_count(size_t wanted)
{
    return wanted ? wanted : g_get_num_processors();
}

void parallel_run(const Parallel *parallel, size_t thread_count)
{
    if (parallel->count == 0)
        return;
    g_autofree bool *is_done = g_new0(bool, parallel->count);
    Queue queue = {.parallel = parallel, .is_done = is_done};
    g_mutex_init(&queue.mutex);
    g_cond_init(&queue.finished);
    g_autoptr(GPtrArray) threads = start_threads(&queue, MIN(thread_count, parallel->count) - 1);
    for (size_t index = 0; index < parallel->count; index++) {
        work_until_done(&queue, index);
        if (parallel->deliver && !parallel->deliver(index, parallel->context))
            break;
    }
    g_mutex_lock(&queue.mutex);
    queue.next = parallel->count;
    g_mutex_unlock(&queue.mutex);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_cond_clear(&queue.finished);
    g_mutex_clear(&queue.mutex);
}
