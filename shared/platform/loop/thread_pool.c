#include "shared/platform/loop/thread_pool.h"

#include <assert.h>
#include <stdbool.h>
#include <uv.h>

#include "shared/base/memory.h"

typedef struct {
    ThreadPool *pool;
    uint32_t number;
    uv_thread_t id;
} PoolThread;

struct ThreadPool {
    PoolThread *threads;
    uint32_t thread_count;
    uint32_t started_count; /* with the caller's */

    uv_mutex_t lock; /* over all below */
    uv_cond_t has_tasks, all_done;
    PoolTask *task;
    void *context;
    uint32_t task_count, next_task, under_way;
    bool closing;
};

ThreadPool *thread_pool_create(uint32_t thread_count)
{
    assert(thread_count > 0);
    ThreadPool *pool = memory_allocate(1, sizeof *pool);
    pool->threads = memory_allocate(thread_count, sizeof *pool->threads);
    pool->thread_count = thread_count;
    pool->started_count = 1;
    if (uv_mutex_init(&pool->lock) != 0 || uv_cond_init(&pool->has_tasks) != 0 ||
        uv_cond_init(&pool->all_done) != 0) {
        abort();
    }
    return pool;
}

void thread_pool_destroy(ThreadPool *pool)
{
    uv_mutex_lock(&pool->lock);
    pool->closing = true;
    uv_cond_broadcast(&pool->has_tasks);
    uv_mutex_unlock(&pool->lock);
    for (uint32_t i = 1; i < pool->started_count; i++) {
        uv_thread_join(&pool->threads[i].id);
    }
    uv_cond_destroy(&pool->all_done);
    uv_cond_destroy(&pool->has_tasks);
    uv_mutex_destroy(&pool->lock);
    free(pool->threads);
    free(pool);
}

/* With the lock, which it lets go of during each. */
static void take_tasks(ThreadPool *pool, uint32_t thread)
{
    while (pool->next_task < pool->task_count) {
        const uint32_t task = pool->next_task++;
        pool->under_way++;
        uv_mutex_unlock(&pool->lock);
        pool->task(pool->context, task, thread);
        uv_mutex_lock(&pool->lock);
        pool->under_way--;
    }
}

static void serve(void *context)
{
    const PoolThread *thread = context;
    ThreadPool *pool = thread->pool;
    uv_mutex_lock(&pool->lock);
    while (!pool->closing) {
        take_tasks(pool, thread->number);
        uv_cond_signal(&pool->all_done);
        if (!pool->closing) {
            uv_cond_wait(&pool->has_tasks, &pool->lock);
        }
    }
    uv_mutex_unlock(&pool->lock);
}

void thread_pool_start(ThreadPool *pool, PoolTask *task, void *context, uint32_t task_count)
{
    uv_mutex_lock(&pool->lock);
    assert(pool->next_task == pool->task_count && pool->under_way == 0);
    pool->task = task;
    pool->context = context;
    pool->task_count = task_count;
    pool->next_task = 0;
    uv_cond_broadcast(&pool->has_tasks);
    uv_mutex_unlock(&pool->lock);

    while (pool->started_count < pool->thread_count) {
        PoolThread *thread = &pool->threads[pool->started_count];
        *thread = (PoolThread){.pool = pool, .number = pool->started_count};
        if (uv_thread_create(&thread->id, serve, thread) == 0) {
            pool->started_count++;
        } else {
            pool->thread_count = pool->started_count; /* the system allows no more */
        }
    }
}

void thread_pool_finish(ThreadPool *pool)
{
    uv_mutex_lock(&pool->lock);
    take_tasks(pool, 0);
    while (pool->under_way > 0) {
        uv_cond_wait(&pool->all_done, &pool->lock);
    }
    uv_mutex_unlock(&pool->lock);
}
