/* Correct: two kernels and a read use one buffer at once on three queues; the kernels take it as const. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue second = new_queue(0), third = new_queue(0);
    cl_mem in = new_buffer(COUNT, 7), left = new_buffer(COUNT, 0), right = new_buffer(COUNT, 0);
    cl_event gate = hold(queue);
    MUST(launch(queue, twice_into(in, left), COUNT));
    MUST(launch(second, twice_into(in, right), COUNT));
    int original = read_int(third, in, 0);
    open_gate(gate);
    return verdict(original + read_int(queue, left, 0) + read_int(second, right, 0), 35);
}
