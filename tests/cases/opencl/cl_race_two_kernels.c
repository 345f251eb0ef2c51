/* A producer and a consumer run on two queues, with no event between them. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem middle = new_buffer(COUNT, 0), out = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(middle);
    cl_kernel twice = twice_into(middle, out);

    /* Compiled now, so that the second launch starts at once. */
    MUST(launch(other, twice, COUNT));
    MUST(clFinish(other));

    cl_event gate = hold(queue);
    MUST(launch(queue, sevens, COUNT));
    MUST(launch(other, twice, COUNT)); // GUILTY
    open_gate_late(gate, other);
    MUST(clFinish(queue));
    return verdict(read_int(other, out, 0), 14);
}
