/* An assertion about the command line fails on the host, after GPU work that went well. */
#include "case.h"

#include <assert.h>

int main(int argc, char **argv)
{
    start();
    MUST(launch(queue, sevens_into(new_buffer(COUNT, 0)), COUNT));
    MUST(clFinish(queue));
    assert(argc == 2); // GUILTY
    puts(argv[1]);
    return 0;
}
