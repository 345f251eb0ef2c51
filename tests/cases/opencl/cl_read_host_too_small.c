/* A read's host destination is half the size of the transfer, and the driver faults at its end. */
#include "case.h"

#include <sys/mman.h>

int main(void)
{
    start();
    size_t count = 1 << 16, bytes = count * sizeof(int);
    cl_mem buffer = new_buffer(count, 7);

    /* The upper half is kept inaccessible, so that the overrun cannot land in another mapping. */
    int *out = mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    MUST(mprotect(out, bytes / 2, PROT_READ | PROT_WRITE));

    MUST(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, bytes, out, 0, NULL, NULL)); // GUILTY
    return verdict(out[0], 7);
}
