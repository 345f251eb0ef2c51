#include "probe/guard.h"

#include "probe/arch.h"
#include "probe/process.h"
#include "probe/signals.h"

#include <errno.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

static GW_THREAD_LOCAL void *guard;

bool gw_guarded(void (*function)(void *), void *data)
{
    void *outer = guard;
    bool finished = gw_call_guarded(function, data, &guard);
    guard = outer;
    return finished;
}

bool gw_guard_is_sound(void)
{
    uint64_t blocked = 0;
    syscall(SYS_rt_sigprocmask, SIG_BLOCK, NULL, &blocked, sizeof blocked);
    return !(blocked & 1U << (SIGSEGV - 1)) && gw_signal_is_ours(SIGSEGV);
}

struct copy {
    void *to;
    const void *from;
    size_t size;
};

static void run_copy(void *data)
{
    const struct copy *copy = data;
    memcpy(copy->to, copy->from, copy->size);
}

bool gw_guarded_copy(void *to, const void *from, size_t size)
{
    return from && gw_guarded(run_copy, &(struct copy){to, from, size});
}

bool gw_guard_recover(const siginfo_t *info, ucontext_t *context)
{
    if (!guard || info->si_code <= 0 || (info->si_signo != SIGSEGV && info->si_signo != SIGBUS))
        return false;
    context->uc_mcontext.gregs[REG_RSP] = (greg_t)guard;
    context->uc_mcontext.gregs[REG_RIP] = (greg_t)gw_guard_failed;
    return true;
}

/* Linux reads the new mask before it rejects the request, so the error says whether it could. */
static bool mask_is_readable(uintptr_t address)
{
    return syscall(SYS_rt_sigprocmask, ~0, address, NULL, sizeof(uint64_t)) == 0 || errno != EFAULT;
}

bool gw_readable(uintptr_t address)
{
    static _Atomic int mask_tells; /* some emulated kernels reject the request first */
    if (!mask_tells)
        mask_tells = mask_is_readable(8) ? -1 : 1;
    address &= ~(uintptr_t)7;
    if (address < GW_PAGE || mask_tells > 0)
        return address >= GW_PAGE && mask_is_readable(address);
    char byte;
    return process_vm_readv(getpid(), &(struct iovec){&byte, 1}, 1, &(struct iovec){(void *)address, 1}, 1,
                            0) == 1;
}
