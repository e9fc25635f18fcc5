#include "server/admin/queue.h"

#include <string.h>

#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/loop/job.h"

enum {
    MOST_WAITING = 256,      /* in a lane */
    MOST_FROM_PLAYERS = 128, /* so that they cannot shut the staff out */
    QUICK_PER_TICK = 32,
};

typedef struct Order Order;

struct Order {
    Order *next;
    Admin *admin;
    AdminCaller caller;
    char *line;
    AdminAnswer *answer;
    void *context;
    bool done;
    char *reply;
};

typedef struct {
    Order *first, *last;
    uint32_t count;
} Lane;

struct AdminQueue {
    Admin *admin;
    Lane quick;
    Lane slow_staff, slow_players; /* so that a ban does not wait behind those whom it is for */
    Lane *working;
    Job *job; /* runs the first of the working lane; or NULL */
};

AdminQueue *admin_queue_create(Admin *admin)
{
    AdminQueue *queue = memory_allocate(1, sizeof *queue);
    queue->admin = admin;
    return queue;
}

void admin_submit(Admin *admin, const AdminCaller *caller, const char *line, AdminAnswer *answer,
                  void *context)
{
    AdminQueue *queue = admin->queue;
    Lane *slow = caller->rank == RANK_PLAYER ? &queue->slow_players : &queue->slow_staff;
    Lane *lane = admin->threaded && admin_is_slow(line) ? slow : &queue->quick;
    if (lane->count >= (caller->rank == RANK_PLAYER ? MOST_FROM_PLAYERS : MOST_WAITING)) {
        answer(context, caller, false, strdup("too many commands are waiting\n"));
        return;
    }
    Order *order = memory_allocate(1, sizeof *order);
    *order = (Order){NULL, admin, *caller, strdup(line), answer, .context = context};
    *(lane->count++ > 0 ? &lane->last->next : &lane->first) = order;
    lane->last = order;
}

static void execute(Order *order)
{
    MemoryStream reply;
    order->done =
        admin_execute(order->admin, &order->caller, order->line, memory_stream_open(&reply));
    order->reply = memory_stream_close(&reply);
}

static void execute_with_lock(void *context)
{
    Order *order = context;
    admin_acquire(order->admin);
    execute(order);
    admin_release(order->admin);
}

/* The answer may submit another. */
static void answer_first(Lane *lane)
{
    Order *order = lane->first;
    lane->first = order->next;
    lane->count--;
    order->answer(order->context, &order->caller, order->done, order->reply);
    free(order->line);
    free(order);
}

static void finish_job(AdminQueue *queue)
{
    job_finish(queue->job);
    queue->job = NULL;
    answer_first(queue->working);
}

/* NULL if none waits. */
static Lane *next_slow_lane(AdminQueue *queue)
{
    Lane *lane = queue->slow_staff.count > 0 ? &queue->slow_staff : &queue->slow_players;
    return lane->count > 0 ? lane : NULL;
}

void admin_queue_run(AdminQueue *queue)
{
    if (queue->job != NULL && job_is_done(queue->job)) {
        finish_job(queue);
    }
    for (int i = 0; i < QUICK_PER_TICK && queue->quick.count > 0; i++) {
        execute(queue->quick.first);
        answer_first(&queue->quick);
    }
    if (queue->job == NULL && next_slow_lane(queue) != NULL) {
        queue->working = next_slow_lane(queue);
        queue->job = job_start(execute_with_lock, queue->working->first);
    }
}

void admin_queue_destroy(AdminQueue *queue)
{
    if (queue->job != NULL) {
        finish_job(queue);
    }
    while (next_slow_lane(queue) != NULL || queue->quick.count > 0) {
        Lane *lane = next_slow_lane(queue) != NULL ? next_slow_lane(queue) : &queue->quick;
        execute_with_lock(lane->first);
        answer_first(lane);
    }
    free(queue);
}
