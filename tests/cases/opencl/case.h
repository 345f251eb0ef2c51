/*
 * Shared set-up for the OpenCL cases: small programs with one planted fault, and correct look-alikes
 * (cl_ok_*).
 *
 * cases.tsv gives each one's expected finding, and a trailing comment marks the line that it should name.
 * A case exits 1 for a wrong answer and 2 when a call that it checks is refused.
 */
#ifndef CASE_H
#define CASE_H

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    COUNT = 256,
    BYTES = COUNT * sizeof(int),
    /* glibc unmaps a block this large when it is freed, so a later access faults. */
    LARGE_COUNT = 1 << 24,
    LARGE_BYTES = LARGE_COUNT * sizeof(int),
    /* An index 4 GiB past a small buffer, where nothing is mapped. */
    FAR_INDEX = 1 << 30,
    /* Keeps `simmer` busy for some tenths of a second. */
    SLOW_ROUNDS = 200 * 1000 * 1000,
};

#define SEVENS "kernel void sevens(global int *p) { p[get_global_id(0)] = 7; }\n"
#define FILL "kernel void fill(global int *p, int value) { p[get_global_id(0)] = value; }\n"
#define SHIFTED "kernel void shifted(global int *p, int offset) { p[get_global_id(0) + offset] = 7; }\n"
#define TWICE                                                    \
    "kernel void twice(global const int *in, global int *out)\n" \
    "{ out[get_global_id(0)] = 2 * in[get_global_id(0)]; }\n"
/* Stores 7 in p[0], slowly. */
#define SIMMER                                        \
    "kernel void simmer(global int *p, int rounds)\n" \
    "{ uint x = 1; for (int i = 0; i < rounds; i++) x = x * x + 2; p[0] = x ? 7 : 8; }\n"

/* Ends the program unless `call` gives CL_SUCCESS. */
#define MUST(call) must((call), #call)

/* The first device of the first platform, and an in-order queue on it. Set by start(). */
static cl_device_id device;
static cl_context context;
static cl_command_queue queue;

static inline void must(cl_int status, const char *what)
{
    if (status != CL_SUCCESS) {
        fprintf(stderr, "%s failed: %d\n", what, status);
        exit(2);
    }
}

static inline void *need(void *made, const char *what)
{
    if (!made) {
        fprintf(stderr, "could not get %s\n", what);
        exit(2);
    }
    return made;
}

static inline cl_command_queue new_queue(cl_command_queue_properties properties)
{
    return need(clCreateCommandQueue(context, device, properties, NULL), "a queue");
}

static inline void start(void)
{
    cl_platform_id platform;
    MUST(clGetPlatformIDs(1, &platform, NULL));
    MUST(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    context = need(clCreateContext(NULL, 1, &device, NULL, NULL, NULL), "a context");
    queue = new_queue(0);
}

static inline cl_program new_program(const char *source)
{
    return need(clCreateProgramWithSource(context, 1, &source, NULL, NULL), "a program");
}

/* NULL when the source does not build. Like many real programs, it does not show the build log. */
static inline cl_kernel try_kernel(const char *name, const char *source)
{
    cl_program program = new_program(source);
    if (clBuildProgram(program, 1, &device, "", NULL, NULL) != CL_SUCCESS)
        return NULL;
    return clCreateKernel(program, name, NULL);
}

static inline cl_kernel new_kernel(const char *name, const char *source)
{
    return need(try_kernel(name, source), "a kernel");
}

static inline void fill_ints(int *values, size_t count, int value)
{
    for (size_t i = 0; i < count; i++)
        values[i] = value;
}

/* A buffer of `count` ints that all hold `value`. Enqueues nothing. */
static inline cl_mem new_buffer_with(cl_mem_flags flags, size_t count, int value)
{
    int *values = need(malloc(count * sizeof *values), "host memory");
    fill_ints(values, count, value);
    cl_mem buffer =
        clCreateBuffer(context, flags | CL_MEM_COPY_HOST_PTR, count * sizeof *values, values, NULL);
    free(values);
    return need(buffer, "a buffer");
}

static inline cl_mem new_buffer(size_t count, int value)
{
    return new_buffer_with(CL_MEM_READ_WRITE, count, value);
}

/* `first` and `count` are in ints. */
static inline cl_mem new_sub_buffer(cl_mem parent, size_t first, size_t count)
{
    cl_buffer_region region = {first * sizeof(int), count * sizeof(int)};
    return need(clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, NULL), "a sub-buffer");
}

static inline int *new_svm(size_t count)
{
    return need(clSVMAlloc(context, CL_MEM_READ_WRITE, count * sizeof(int), 0), "shared virtual memory");
}

/* Fills on `queue`, and waits. */
static inline void fill_svm(int *svm, size_t count, int value)
{
    MUST(clEnqueueSVMMemFill(queue, svm, &value, sizeof value, count * sizeof value, 0, NULL, NULL));
    MUST(clFinish(queue));
}

static inline void set_buffer(cl_kernel kernel, cl_uint index, cl_mem buffer)
{
    MUST(clSetKernelArg(kernel, index, sizeof(cl_mem), &buffer));
}

static inline void set_int(cl_kernel kernel, cl_uint index, int value)
{
    MUST(clSetKernelArg(kernel, index, sizeof value, &value));
}

static inline void set_svm(cl_kernel kernel, cl_uint index, const void *pointer)
{
    MUST(clSetKernelArgSVMPointer(kernel, index, pointer));
}

/* The kernel `sevens`, ready to write to `out`. */
static inline cl_kernel sevens_into(cl_mem out)
{
    cl_kernel kernel = new_kernel("sevens", SEVENS);
    set_buffer(kernel, 0, out);
    return kernel;
}

/* The kernel `twice`, ready to read `in` and write `out`. */
static inline cl_kernel twice_into(cl_mem in, cl_mem out)
{
    cl_kernel kernel = new_kernel("twice", TWICE);
    set_buffer(kernel, 0, in);
    set_buffer(kernel, 1, out);
    return kernel;
}

static inline cl_int launch(cl_command_queue on, cl_kernel kernel, size_t items)
{
    return clEnqueueNDRangeKernel(on, kernel, 1, NULL, &items, NULL, 0, NULL, NULL);
}

/* Launches once `after` (which may be NULL) is complete, and returns the launch's event. */
static inline cl_event launch_after(cl_command_queue on, cl_kernel kernel, size_t items, cl_event after)
{
    cl_event done;
    MUST(clEnqueueNDRangeKernel(on, kernel, 1, NULL, &items, NULL, after ? 1 : 0, after ? &after : NULL,
                                &done));
    return done;
}

/* One element, by a blocking read. */
static inline int read_int(cl_command_queue on, cl_mem buffer, size_t index)
{
    int value = 0;
    MUST(clEnqueueReadBuffer(on, buffer, CL_TRUE, index * sizeof value, sizeof value, &value, 0, NULL, NULL));
    return value;
}

/* One element, by a blocking copy. */
static inline int read_svm(cl_command_queue on, const int *element)
{
    int value = 0;
    MUST(clEnqueueSVMMemcpy(on, CL_TRUE, &value, element, sizeof value, 0, NULL, NULL));
    return value;
}

static inline void sleep_ms(long milliseconds)
{
    struct timespec pause = {milliseconds / 1000, milliseconds % 1000 * 1000 * 1000};
    nanosleep(&pause, NULL);
}

/* A gate is a user event that holds work back. It stands in for a busy device, and gives a race one outcome.
 */
static inline cl_event new_gate(void)
{
    return need(clCreateUserEvent(context, NULL), "a user event");
}

/* Holds everything later enqueued on the queue until the returned gate is opened. */
static inline cl_event hold(cl_command_queue on)
{
    cl_event gate = new_gate();
    MUST(clEnqueueBarrierWithWaitList(on, 1, &gate, NULL));
    return gate;
}

static inline void open_gate(cl_event gate)
{
    MUST(clSetUserEventStatus(gate, CL_COMPLETE));
}

/* Lets the work on `rival` win the race without waiting for it, as a wait would order the two. */
static inline void open_gate_late(cl_event gate, cl_command_queue rival)
{
    MUST(clFlush(rival));
    sleep_ms(300);
    open_gate(gate);
}

/* Runs this program again by fork and exec, with one argument. */
static inline bool worker_succeeds(const char *name)
{
    pid_t child = fork();
    if (child == 0) {
        execl("/proc/self/exe", name, "worker", NULL);
        _exit(127);
    }
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

/* The exit status. */
static inline int verdict(int got, int want)
{
    printf("got %d, want %d\n", got, want);
    return got != want;
}

#endif
