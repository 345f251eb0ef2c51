// The parent initialises CUDA, then a forked child tries to use it.
#include "common.h"

#include <sys/wait.h>
#include <unistd.h>

int main()
{
    CHECK(cudaFree(nullptr));
    pid_t child = fork(); // CAUSE
    if (child == 0) {
        float *d;
        CHECK(cudaMalloc(&d, BYTES)); // GUILTY
        fill<<<BLOCKS, THREADS>>>(d, N, 3.f);
        RETURN_VERDICT(d, N, 3.f);
    }
    int status;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
