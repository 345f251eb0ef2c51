/* Correct: a read on a second queue waits for a user event, which the host sets once the launch has finished.
 */
#include "case.h"

int main(void)
{
    static int out[COUNT];
    start();
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_event busy = hold(queue), ready = new_gate();
    MUST(launch(queue, sevens_into(buffer), COUNT));
    MUST(clEnqueueReadBuffer(other, buffer, CL_FALSE, 0, BYTES, out, 1, &ready, NULL));
    open_gate(busy);
    MUST(clFinish(queue));
    open_gate(ready);
    MUST(clFinish(other));
    return verdict(out[COUNT - 1], 7);
}
