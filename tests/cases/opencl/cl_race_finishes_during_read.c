/* A blocking read on a second queue does not wait for the launch, which happens to finish while it blocks. */
#include "case.h"

#include <pthread.h>

static cl_event launch_gate, read_gate;

static void *open_in_turn(void *unused)
{
    sleep_ms(500);
    open_gate(launch_gate);
    sleep_ms(1000);
    open_gate(read_gate);
    return unused;
}

int main(void)
{
    static int out[COUNT];
    pthread_t opener;
    start();
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    launch_gate = hold(queue);
    read_gate = hold(other);
    MUST(launch(queue, sevens, COUNT));
    pthread_create(&opener, NULL, open_in_turn, NULL);
    MUST(clEnqueueReadBuffer(other, buffer, CL_TRUE, 0, BYTES, out, 0, NULL, NULL)); // GUILTY
    pthread_join(opener, NULL);
    return verdict(out[0], 7);
}
