/* The host follows a null pointer after its GPU work has finished well. */
#include "case.h"

struct settings {
    int threshold;
};

static struct settings *volatile settings; /* never loaded */

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    MUST(launch(queue, sevens_into(buffer), COUNT));
    int seen = read_int(queue, buffer, 0);
    settings->threshold = seen; // GUILTY
    return 0;
}
