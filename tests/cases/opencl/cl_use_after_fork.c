/* A forked child uses its parent's queue. The driver's threads are gone, so it hangs until it is killed. */
#include "case.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Kills the child if it takes longer than a second. */
static bool succeeds_in_time(pid_t child)
{
    int status;
    for (int tick = 0; tick < 100; tick++) {
        if (waitpid(child, &status, WNOHANG) == child)
            return status == 0;
        sleep_ms(10);
    }
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    fputs("the worker hung\n", stderr);
    return false;
}

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    pid_t child = fork();
    if (child == 0) {
        MUST(launch(queue, sevens, COUNT)); // GUILTY
        _exit(read_int(queue, buffer, 0) != 7);
    }
    return child < 0 || !succeeds_in_time(child);
}
