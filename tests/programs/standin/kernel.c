/* Kernels and their launches. */
#include "internal.h"

#include <alloca.h>
#include <stdlib.h>
#include <string.h>

static const struct kernel {
    const char *name;
    bool follows_pointer;
} kernels[] = {{KERNEL_SCALE, true}, {KERNEL_RELAX, true}, {KERNEL_IGNORE, false}};

static const struct {
    size_t offset, size;
} layout[] = {{offsetof(struct kernel_arguments, data), sizeof(uint64_t)},
              {offsetof(struct kernel_arguments, fault), sizeof(int)}};

int cuModuleLoadData(CUmodule *module, const void *image)
{
    TRY(image ? enter_context(__func__) : CUDA_ERROR_INVALID_VALUE);
    *module = (void *)layout;
    return CUDA_SUCCESS;
}

int cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name)
{
    TRY(module ? enter_context(__func__) : CUDA_ERROR_INVALID_HANDLE);
    for (size_t i = 0; i < COUNT(kernels); i++) {
        if (strcmp(kernels[i].name, name) == 0) {
            *function = &kernels[i];
            return CUDA_SUCCESS;
        }
    }
    return CUDA_ERROR_NOT_FOUND;
}

int cuFuncGetName(const char **name, CUfunction function)
{
    TRY(enter_context(__func__));
    *name = function->name;
    return CUDA_SUCCESS;
}

int cuFuncGetParamInfo(CUfunction function, size_t index, size_t *offset, size_t *size)
{
    TRY(function && index < COUNT(layout) ? enter_context(__func__) : CUDA_ERROR_INVALID_VALUE);
    *offset = layout[index].offset;
    *size = layout[index].size;
    return CUDA_SUCCESS;
}

int read_launch(struct launch *launch, CUfunction function, void **parameters, void **extra)
{
    const char *packed = NULL;
    for (; extra && extra[0]; extra += 2)
        if (extra[0] == CU_LAUNCH_PARAM_BUFFER_POINTER)
            packed = extra[1];
    if (!function)
        return CUDA_ERROR_INVALID_HANDLE;
    if (!parameters == !packed)
        return CUDA_ERROR_INVALID_VALUE;
    launch->kernel = function;
    for (size_t i = 0; i < COUNT(layout); i++)
        memcpy((char *)&launch->arguments + layout[i].offset,
               parameters ? parameters[i] : packed + layout[i].offset, layout[i].size);
    return CUDA_SUCCESS;
}

int run_launch(const struct launch *launch)
{
    if (launch->kernel->follows_pointer && !device_can_reach(launch->arguments.data))
        return CUDA_ERROR_ILLEGAL_ADDRESS;
    return launch->arguments.fault;
}

static __attribute__((noinline)) void use_stack(void)
{
    const char *setting = getenv("STANDIN_LAUNCH_STACK");
    for (long left = setting ? strtol(setting, NULL, 10) : 0; left > 0; left -= 256)
        *(volatile char *)alloca(256 - 16) = 0;
}

static int submit(const char *what, CUfunction function, CUstream handle, void **parameters, void **extra)
{
    struct stream *stream = stream_of(handle);
    struct work work = {.type = WORK_LAUNCH};
    use_stack();
    TRY(read_launch(&work.launch, function, parameters, extra));
    trace(what, stream);
    return stream->capture ? add_node(stream->capture, &work.launch) : enqueue(stream, work);
}

int cuLaunchKernel(CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
                   unsigned block_y, unsigned block_z, unsigned shared_bytes, CUstream stream,
                   void **parameters, void **extra)
{
    TRY(enter_context(__func__));
    if (!grid_x || !grid_y || !grid_z || block_x * block_y * block_z > 1024 || shared_bytes > 48 * 1024)
        return CUDA_ERROR_INVALID_VALUE;
    return submit("launch", function, stream, parameters, extra);
}

int cuLaunchKernel_ptsz(CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                        unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes,
                        CUstream stream, void **parameters, void **extra)
{
    return cuLaunchKernel(function, grid_x, grid_y, grid_z, block_x, block_y, block_z, shared_bytes,
                          stream ? stream : CU_STREAM_PER_THREAD, parameters, extra);
}

int cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction function, void **parameters, void **extra)
{
    TRY(enter_context(__func__));
    bool dependent = false;
    for (unsigned i = 0; i < config->attribute_count; i++)
        dependent |= config->attributes[i].id == CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION &&
                     config->attributes[i].value;
    return submit(dependent ? "dependent-launch" : "launch", function, config->stream, parameters, extra);
}
