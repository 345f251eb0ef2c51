/* The state of a process that gpuwhy must leave alone, and its children. */
#include "support.h"
#include "workload.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#define SHOW_ERRNO(call)                                                    \
    do {                                                                    \
        errno = EDOM;                                                       \
        (void)(call);                                                       \
        printf("errno %s\n", errno == EDOM ? "kept" : "changed by " #call); \
    } while (0)

static void keeps_errno(int unused)
{
    (void)unused;
    struct gpu gpu;
    CUdeviceptr buffer;
    SHOW_ERRNO(gpu = open_gpu());
    SHOW_ERRNO(buffer = new_buffer());
    SHOW_ERRNO(cuMemFree_v2(buffer + 8));
    SHOW_ERRNO(launch(gpu.scale, NULL, 1ULL << 40, 0));
    SHOW_ERRNO(cuCtxSynchronize());
}

static void list_descriptors(void)
{
    printf("open:");
    for (int fd = 0; fd < 1024; fd++)
        if (fcntl(fd, F_GETFD) >= 0)
            printf(" %d", fd);
    puts("");
}

static void descriptors(int faulty)
{
    list_descriptors();
    workload(faulty);
    list_descriptors();
}

static void closes_descriptors(int faulty)
{
    workload(false);
    for (int fd = STDERR_FILENO + 1; fd < 1024; fd++)
        close(fd);
    workload(faulty);
}

static void wait_for_child(pid_t child)
{
    int status = -1;
    waitpid(child, &status, 0);
    printf("child %d\n", WEXITSTATUS(status));
}

static void fork_first(int faulty)
{
    pid_t child = fork();
    if (child == 0) {
        workload(faulty);
        _exit(0);
    }
    wait_for_child(child);
    workload(false);
}

static void fork_and_exec(int faulty)
{
    workload(false);
    pid_t child = fork();
    if (child == 0) {
        execl("/proc/self/exe", "process", "descriptors", faulty ? "1" : "0", NULL);
        _exit(127);
    }
    wait_for_child(child);
}

static void exec_in_place(int faulty)
{
    workload(false);
    execl("/proc/self/exe", "process", "descriptors", faulty ? "1" : "0", NULL);
}

static void fork_late(int uses_gpu)
{
    CUdeviceptr buffer;
    open_gpu();
    pid_t child = fork();
    if (child == 0)
        _exit(uses_gpu ? cuMemAlloc_v2(&buffer, BUFFER_SIZE) : 0); // forked
    wait_for_child(child);
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(keeps_errno),   SCENARIO(descriptors),   SCENARIO(closes_descriptors), SCENARIO(fork_first),
        SCENARIO(fork_and_exec), SCENARIO(exec_in_place), SCENARIO(fork_late),          {0}};
    return run_scenario(scenarios, argc, argv);
}
