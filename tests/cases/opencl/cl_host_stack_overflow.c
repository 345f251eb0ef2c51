/* A recursive walk of a circular list overflows the main thread's stack. */
#include "case.h"

#include <sys/resource.h>

struct node {
    struct node *volatile next;
};

static unsigned hash(const struct node *node)
{
    return node ? hash(node->next) / 3 + 1000 : 0; // GUILTY
}

int main(void)
{
    /* With an unlimited stack, the walk would use up the machine's memory first. */
    struct rlimit stack = {8 << 20, 8 << 20};
    setrlimit(RLIMIT_STACK, &stack);

    start();
    MUST(launch(queue, sevens_into(new_buffer(COUNT, 0)), COUNT));
    MUST(clFinish(queue));
    struct node ring = {&ring};
    printf("%u\n", hash(&ring));
    return 0;
}
