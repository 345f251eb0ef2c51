/*
 * Correct: another host thread calls clFinish and is joined, before the main thread reads on a second queue.
 */
#include "case.h"

#include <pthread.h>

static void *finish(void *unused)
{
    MUST(clFinish(queue));
    return unused;
}

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    MUST(launch(queue, sevens_into(buffer), COUNT));
    pthread_t waiter;
    MUST(pthread_create(&waiter, NULL, finish, NULL));
    MUST(pthread_join(waiter, NULL));
    return verdict(read_int(other, buffer, 0), 7);
}
