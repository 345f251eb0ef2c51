/* Correct: nothing waits for the first read, but a later blocking read on the in-order queue covers it. */
#include "case.h"

int main(void)
{
    start();
    static int out[COUNT];
    cl_mem buffer = new_buffer(COUNT, 0), unrelated = new_buffer(1, 0);
    MUST(launch(queue, sevens_into(buffer), COUNT));
    MUST(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, sizeof out, out, 0, NULL, NULL));
    read_int(queue, unrelated, 0);
    return verdict(out[COUNT - 1], 7);
}
