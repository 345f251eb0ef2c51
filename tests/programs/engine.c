/* Stands for a framework's native engine, which launches from a thread that Python does not know. */
#include "support.h"

#include <pthread.h>

void launch_on_native_thread(void);

static void *launch_with_null(void *unused)
{
    launch(open_gpu().relax, NULL, 0, 0);
    return unused;
}

void launch_on_native_thread(void)
{
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, launch_with_null, NULL));
    CHECK(pthread_join(thread, NULL));
}
