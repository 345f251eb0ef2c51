/* A recursive walk of a circular list overflows the 256 KiB stack of a thread that launched a kernel. */
#include "case.h"

#include <pthread.h>

struct node {
    struct node *volatile next;
};

static unsigned hash(const struct node *node)
{
    return node ? hash(node->next) / 3 + 1000 : 0; // GUILTY
}

static void *work(void *kernel)
{
    MUST(launch(queue, kernel, COUNT));
    MUST(clFinish(queue));
    struct node ring = {&ring};
    printf("%u\n", hash(&ring));
    return NULL;
}

int main(void)
{
    start();
    pthread_t worker;
    pthread_attr_t small;
    MUST(pthread_attr_init(&small));
    MUST(pthread_attr_setstacksize(&small, 256 << 10));
    MUST(pthread_create(&worker, &small, work, sevens_into(new_buffer(COUNT, 0))));
    MUST(pthread_join(worker, NULL));
    return 0;
}
