/*
 * Correct: a completion callback wakes the main thread, which reads on another queue and frees the SVM block.
 */
#include "case.h"

#include <semaphore.h>

static void CL_CALLBACK wake(cl_event event, cl_int state, void *finished)
{
    (void)event;
    MUST(state);
    sem_post(finished);
}

int main(void)
{
    static sem_t finished;
    start();
    MUST(sem_init(&finished, 0, 0));
    cl_command_queue other = new_queue(0);
    cl_kernel sevens = new_kernel("sevens", SEVENS);
    int *values = new_svm(COUNT);
    set_svm(sevens, 0, values);
    cl_event gate = new_gate();
    MUST(clSetEventCallback(launch_after(queue, sevens, COUNT, gate), CL_COMPLETE, wake, &finished));
    open_gate(gate);
    MUST(clFlush(queue));
    MUST(sem_wait(&finished));
    int seen = read_svm(other, values);
    clSVMFree(context, values);
    return verdict(seen, 7);
}
