/* A launcher that uses no GPU runs a worker by fork and exec, and the worker's kernel faults. */
#include "case.h"

static int work(void)
{
    start();
    cl_kernel shifted = new_kernel("shifted", SHIFTED);
    set_buffer(shifted, 0, new_buffer(COUNT, 0));
    set_int(shifted, 1, FAR_INDEX);
    MUST(launch(queue, shifted, COUNT)); // GUILTY
    MUST(clFinish(queue));
    return 0;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return work();
    return !worker_succeeds(argv[0]);
}
