/* An input buffer was never created, and the kernel reads through the NULL argument. */
#include "case.h"

int main(void)
{
    start();
    cl_mem in = NULL, out = new_buffer(COUNT, 0);
    cl_kernel twice = twice_into(in, out);
    MUST(launch(queue, twice, COUNT)); // GUILTY
    return verdict(read_int(queue, out, 0), 14);
}
