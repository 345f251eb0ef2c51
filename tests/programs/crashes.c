/* Crashes on the host, and programs with signal handlers of their own. */
#include "support.h"

#include <assert.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

/* Not static, so that the compiler cannot know that they stay null. */
int *volatile null_data;
void (*volatile null_function)(void);

static sigjmp_buf recovery;
static char *locked_page;

static void say(const char *text)
{
    if (write(STDOUT_FILENO, text, strlen(text)) < 0)
        _exit(2);
}

static __attribute__((noinline)) void write_to_null(int unused)
{
    (void)unused;
    *null_data = 1; // write_to_null
}

static void install(void (*handler)(int), int flags)
{
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = handler, .sa_flags = flags}, NULL);
}

static void jump_back(int signal)
{
    siglongjmp(recovery, signal);
}

static const char *name_of(void (*handler)(int))
{
    return handler == SIG_DFL     ? "default"
           : handler == SIG_IGN   ? "ignored"
           : handler == jump_back ? "mine"
                                  : "foreign";
}

static void show_disposition(int number)
{
    struct sigaction now;
    sigaction(number, NULL, &now);
    printf("%s flags=%x masks_usr1=%d\n", name_of(now.sa_handler),
           now.sa_flags & (SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART | SA_RESETHAND),
           sigismember(&now.sa_mask, SIGUSR1));
}

/* The number is the signal. */
static void dispositions(int number)
{
    struct sigaction mine = {.sa_handler = jump_back, .sa_flags = SA_NODEFER}, old;
    sigaddset(&mine.sa_mask, SIGUSR1);
    show_disposition(number);
    sigaction(number, &mine, &old);
    show_disposition(number);
    puts(name_of(signal(number, SIG_IGN)));
    puts(name_of(signal(number, jump_back)));
    show_disposition(number);
    sigaction(number, &old, NULL);
    show_disposition(number);
}

static void recover_from_fault(void)
{
    if (sigsetjmp(recovery, true) == 0)
        write_to_null(0);
    else
        puts("recovered");
}

static void recovers(int with_signal)
{
    if (with_signal)
        signal(SIGSEGV, jump_back);
    else
        install(jump_back, 0);
    for (int i = 0; i < 3; i++)
        recover_from_fault();
}

static void recovers_then_fails(int with_signal)
{
    recovers(with_signal);
    exit(1);
}

static void unlock_page(int signal, siginfo_t *info, void *context)
{
    say(signal == SIGSEGV && context && info->si_addr == locked_page + 8 ? "right address\n"
                                                                         : "wrong address\n");
    mprotect(locked_page, 4096, PROT_READ | PROT_WRITE);
}

static void repairs(int unused)
{
    (void)unused;
    locked_page = mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = unlock_page, .sa_flags = SA_SIGINFO}, NULL);
    ((volatile char *)locked_page)[8] = 7;
    printf("stored %d\n", locked_page[8]);
}

static void one_shot(int crash_again)
{
    install(jump_back, (int)SA_RESETHAND);
    recover_from_fault();
    show_disposition(SIGSEGV);
    if (crash_again)
        *null_data = 2; // one_shot
}

static void use_much_stack(int signal)
{
    volatile char room[600 * 1000];
    for (size_t i = sizeof room; i > 0; i -= 1000)
        room[i - 1] = (char)signal;
    siglongjmp(recovery, room[sizeof room - 1]);
}

static void hungry_handler(int unused)
{
    (void)unused;
    install(use_much_stack, 0);
    recover_from_fault();
}

static void raise_again(int number)
{
    say("handler ran\n");
    signal(number, SIG_DFL);
    raise(number);
}

static void reraises(int unused)
{
    install(raise_again, 0);
    write_to_null(unused);
}

static void leave(int signal)
{
    say("handler ran\n");
    _exit(signal + 30);
}

static void exits(int unused)
{
    install(leave, 0);
    write_to_null(unused);
}

static void calls_null(int unused)
{
    (void)unused;
    null_function(); // calls_null
}

static void asserts(int answer)
{
    assert(answer == 42); // asserts
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(write_to_null),       SCENARIO(dispositions), SCENARIO(recovers),
        SCENARIO(recovers_then_fails), SCENARIO(repairs),      SCENARIO(one_shot),
        SCENARIO(hungry_handler),      SCENARIO(reraises),     SCENARIO(exits),
        SCENARIO(calls_null),          SCENARIO(asserts),      {0}};
    open_gpu();
    return run_scenario(scenarios, argc, argv);
}
