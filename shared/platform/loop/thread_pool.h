/* Shares numbered tasks among threads, of which the caller's own is the first. */
#pragma once

#include <stdint.h>

typedef struct ThreadPool ThreadPool;

/* The thread is numbered from 0, the caller's, up to the pool's count. */
typedef void PoolTask(void *context, uint32_t task, uint32_t thread);

/* The count includes the caller's. The others are started when they are first needed. */
ThreadPool *thread_pool_create(uint32_t thread_count);
void thread_pool_destroy(ThreadPool *pool);

/* The other threads begin on the tasks, and the caller may meanwhile do something else. */
void thread_pool_start(ThreadPool *pool, PoolTask *task, void *context, uint32_t task_count);

/* Does those that nobody has begun, and waits only for those that are under way. */
void thread_pool_finish(ThreadPool *pool);
