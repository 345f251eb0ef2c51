/* The program waits for an event that it has released. */
#include "case.h"

int main(void)
{
    start();
    cl_event ready = new_gate();
    open_gate(ready);
    MUST(clReleaseEvent(ready));
    MUST(clWaitForEvents(1, &ready)); // GUILTY
    return 0;
}
