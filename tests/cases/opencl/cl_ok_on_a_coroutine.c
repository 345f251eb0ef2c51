/* Correct: a call is made from the very top of a coroutine's stack, which ends at a guard page. */
#include "case.h"

#include <sys/mman.h>
#include <ucontext.h>

enum {
    STACK_BYTES = 1 << 19,
    PAGE_BYTES = 4096
};

static volatile cl_int status = -1;

static void finish(void)
{
    status = clFinish(queue);
}

int main(void)
{
    static ucontext_t caller, coroutine;
    start();
    char *stack =
        mmap(NULL, STACK_BYTES + PAGE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    MUST(mprotect(stack + STACK_BYTES, PAGE_BYTES, PROT_NONE));
    getcontext(&coroutine);
    coroutine.uc_stack = (stack_t){.ss_sp = stack, .ss_size = STACK_BYTES};
    coroutine.uc_link = &caller;
    makecontext(&coroutine, finish, 0);
    swapcontext(&caller, &coroutine);
    return verdict(status, CL_SUCCESS);
}
