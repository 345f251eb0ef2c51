/* Correct: waiting for a later, unrelated command on an in-order queue covers the launch before it. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel wanted = sevens_into(buffer), unrelated = sevens_into(new_buffer(COUNT, 0));
    MUST(launch(queue, wanted, COUNT));
    cl_event later = launch_after(queue, unrelated, COUNT, NULL);
    MUST(clWaitForEvents(1, &later));
    return verdict(read_int(other, buffer, 0), 7);
}
