// usage: small_stack LIBRARY [STACK_KIB [USED_KIB]]
// Calls the library from a thread that has STACK_KIB of stack and has already used USED_KIB of it.
#include <alloca.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_SETUP = 3
};

static int (*plugin_run)(void);
static int status, used_kib;

static void *worker(void *unused)
{
    volatile char *frame = alloca(used_kib * 1024 + 1);
    memset((char *)frame, 0, used_kib * 1024 + 1);
    status = plugin_run() + frame[0];
    return unused;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fprintf(stderr, "usage: small_stack LIBRARY [STACK_KIB [USED_KIB]]\n");
        return EXIT_SETUP;
    }
    int stack_kib = argc > 2 ? atoi(argv[2]) : 16;
    used_kib = argc > 3 ? atoi(argv[3]) : 0;

    void *library = dlopen(argv[1], RTLD_NOW);
    if (!library) {
        fprintf(stderr, "%s\n", dlerror());
        return EXIT_SETUP;
    }
    void (*plugin_init)(void) = (void (*)(void))dlsym(library, "plugin_init");
    plugin_init();
    plugin_run = (int (*)(void))dlsym(library, "plugin_run");

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_kib * 1024); // CAUSE
    pthread_t thread;
    if (pthread_create(&thread, &attributes, worker, NULL) != 0) {
        fprintf(stderr, "pthread_create failed\n");
        return EXIT_SETUP;
    }
    pthread_join(thread, NULL);
    return status;
}
