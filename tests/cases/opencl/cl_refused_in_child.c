/* A worker, run by fork and exec, dies of a launch with an unset argument. */
#include "case.h"

static int work(void)
{
    start();
    cl_kernel fill = new_kernel("fill", FILL);
    set_int(fill, 1, 7);
    MUST(launch(queue, fill, COUNT)); // GUILTY
    MUST(clFinish(queue));
    return 0;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return work();
    return !worker_succeeds(argv[0]);
}
