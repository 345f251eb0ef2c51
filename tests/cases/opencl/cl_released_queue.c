/* A read is put on a queue that was released. */
#include "case.h"

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 7);
    cl_command_queue other = new_queue(0);
    MUST(clReleaseCommandQueue(other));
    int seen = read_int(other, buffer, 0); // GUILTY
    return verdict(seen, 7);
}
