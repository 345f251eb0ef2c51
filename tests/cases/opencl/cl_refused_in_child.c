/* A worker, run by fork and exec, dies of a launch with an unset argument. */
#include "case.h"

#include <sys/wait.h>
#include <unistd.h>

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
    pid_t child = fork();
    if (child == 0) {
        execl("/proc/self/exe", argv[0], "worker", NULL);
        _exit(127);
    }
    int status;
    return child < 0 || waitpid(child, &status, 0) != child || status != 0;
}
