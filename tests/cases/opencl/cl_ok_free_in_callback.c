/* Correct: a launch's completion callback frees the SVM block that the launch read. */
#include "case.h"

#include <semaphore.h>

static sem_t freed;

static void CL_CALLBACK free_input(cl_event event, cl_int state, void *input)
{
    (void)event;
    MUST(state);
    clSVMFree(context, input);
    sem_post(&freed);
}

int main(void)
{
    start();
    MUST(sem_init(&freed, 0, 0));
    cl_kernel twice = new_kernel("twice", TWICE);
    cl_mem out = new_buffer(COUNT, 0);
    int *in = new_svm(COUNT);
    fill_svm(in, COUNT, 7);
    set_svm(twice, 0, in);
    set_buffer(twice, 1, out);
    cl_event gate = new_gate();
    MUST(clSetEventCallback(launch_after(queue, twice, COUNT, gate), CL_COMPLETE, free_input, in));
    open_gate(gate);
    MUST(clFlush(queue));
    MUST(sem_wait(&freed));
    return verdict(read_int(queue, out, 0), 14);
}
