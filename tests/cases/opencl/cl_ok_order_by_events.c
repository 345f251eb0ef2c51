/* Correct: events chain three queues, so the third is ordered after the first only through the second. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue second = new_queue(0), third = new_queue(0);
    cl_mem values = new_buffer(COUNT, 0), doubled = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(values), twice = twice_into(values, doubled);
    cl_event gate = hold(queue);
    cl_event written = launch_after(queue, sevens, COUNT, NULL);
    cl_event used = launch_after(second, twice, COUNT, written);
    MUST(clEnqueueCopyBuffer(third, doubled, values, 0, 0, BYTES, 1, &used, NULL));
    MUST(clReleaseEvent(written));
    MUST(clReleaseEvent(used));
    open_gate(gate);
    MUST(clFlush(queue));
    MUST(clFlush(second));
    return verdict(read_int(third, values, 0), 14);
}
