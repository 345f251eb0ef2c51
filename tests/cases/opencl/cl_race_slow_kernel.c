/* A result is read on a second queue while the slow kernel that writes it is still running. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel simmer = new_kernel("simmer", SIMMER);
    set_buffer(simmer, 0, buffer);
    set_int(simmer, 1, SLOW_ROUNDS);
    MUST(launch(queue, simmer, 1));
    MUST(clFlush(queue));
    int seen = read_int(other, buffer, 0); // GUILTY
    MUST(clFinish(queue));
    return verdict(seen, 7);
}
