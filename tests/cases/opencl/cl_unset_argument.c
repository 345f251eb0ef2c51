/* A kernel is launched with its second argument never set. */
#include "case.h"

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel fill = new_kernel("fill", FILL);
    set_buffer(fill, 0, buffer);
    MUST(launch(queue, fill, COUNT)); // GUILTY
    return verdict(read_int(queue, buffer, 0), 7);
}
