/* The destination offset of a copy pushes its end past the buffer. */
#include "case.h"

int main(void)
{
    start();
    cl_mem from = new_buffer(COUNT, 7), to = new_buffer(COUNT, 0);
    MUST(clEnqueueCopyBuffer(queue, from, to, 0, sizeof(int), BYTES, 0, NULL, NULL)); // GUILTY
    return verdict(read_int(queue, to, 1), 7);
}
