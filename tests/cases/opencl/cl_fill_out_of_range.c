/* A fill is given an end where a size belongs; the error code is dropped. */
#include "case.h"

int main(void)
{
    start();
    int seven = 7;
    cl_mem buffer = new_buffer(COUNT, 0);
    clEnqueueFillBuffer(queue, buffer, &seven, sizeof seven, BYTES / 2, BYTES, 0, NULL, NULL); // GUILTY
    return verdict(read_int(queue, buffer, COUNT - 1), 7);
}
