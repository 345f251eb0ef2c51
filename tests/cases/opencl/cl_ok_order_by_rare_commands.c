/* Correct: the only links between two queues are the events of a migration and of an OpenCL 1.1 marker. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem values = new_buffer(COUNT, 0), doubled = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(values), twice = twice_into(values, doubled);
    cl_event gate = hold(queue), moved, marked;
    MUST(launch(queue, sevens, COUNT));
    MUST(clEnqueueMigrateMemObjects(queue, 1, &values, 0, 0, NULL, &moved));
    launch_after(other, twice, COUNT, moved);
    MUST(clEnqueueMarker(other, &marked));
    MUST(clEnqueueCopyBuffer(queue, doubled, values, 0, 0, BYTES, 1, &marked, NULL));
    open_gate(gate);
    MUST(clFlush(queue));
    MUST(clFlush(other));
    return verdict(read_int(queue, values, 0), 14);
}
