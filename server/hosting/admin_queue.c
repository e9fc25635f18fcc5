#include "server/hosting/admin_queue.h"

#include <string.h>

#include "shared/platform/disk/memory_stream.h"

enum {
    MAX_JOBS = 256
};

struct AdminJob {
    uv_work_t work; /* first: it leads to the job */
    AdminQueue *queue;
    AdminJob *next;
    char *line;
    AdminAnswer *answer;
    void *context;
    bool done;
    char *reply;
};

static void execute(uv_work_t *work)
{
    AdminJob *job = (AdminJob *)work;
    MemoryStream reply;
    job->done = admin_execute(job->queue->admin, job->line, memory_stream_open(&reply));
    job->reply = memory_stream_close(&reply);
}

static void conclude(AdminJob *job)
{
    job->answer(job->context, job->done, job->reply);
    free(job->line);
    free(job);
}

static void on_executed(uv_work_t *work, int status)
{
    (void)status;
    AdminJob *job = (AdminJob *)work;
    AdminQueue *queue = job->queue;
    queue->first = job->next;
    if (--queue->count > 0) {
        uv_queue_work(uv_default_loop(), &queue->first->work, execute, on_executed);
    }
    conclude(job);
}

void admin_queue_submit(AdminQueue *queue, const char *line, AdminAnswer *answer, void *context)
{
    AdminJob *job = memory_allocate(1, sizeof *job);
    *job = (AdminJob){.queue = queue, .line = strdup(line), .answer = answer, .context = context};
    if (!admin_is_slow(line)) {
        execute(&job->work);
        conclude(job);
    } else if (queue->count == MAX_JOBS) {
        job->reply = strdup("too many commands are waiting for the disk\n");
        conclude(job);
    } else if (queue->count++ > 0) {
        queue->last = queue->last->next = job;
    } else {
        queue->first = queue->last = job;
        uv_queue_work(uv_default_loop(), &job->work, execute, on_executed);
    }
}
