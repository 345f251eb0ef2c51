/*
 * Correct: the program's own SIGSEGV handler unprotects a page and carries on, as a garbage collector does.
 */
#include "case.h"

#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

static int *page;
static volatile sig_atomic_t faults;

static void unprotect(int number, siginfo_t *info, void *registers)
{
    (void)number;
    (void)registers;
    if (info->si_addr != page || mprotect(page, BYTES, PROT_READ | PROT_WRITE) != 0)
        _exit(3);
    faults++;
}

int main(void)
{
    start();
    cl_kernel sevens = sevens_into(new_buffer(COUNT, 0));
    page = mmap(NULL, BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    struct sigaction action = {.sa_sigaction = unprotect, .sa_flags = SA_SIGINFO};
    MUST(sigaction(SIGSEGV, &action, NULL));
    cl_event gate = hold(queue);
    MUST(launch(queue, sevens, COUNT));
    for (int round = 0; round < 3; round++) {
        MUST(mprotect(page, BYTES, PROT_NONE));
        *(volatile int *)page = round;
    }
    open_gate(gate);
    MUST(clFinish(queue));
    return verdict(faults, 3);
}
