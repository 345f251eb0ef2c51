/* Kernels, their arguments and their launches. */
#include "probe/api/opencl/opencl.h"

#include "probe/guard.h"
#include "probe/intern.h"
#include "signature/opencl_source.h"

#include <stdio.h>
#include <stdlib.h>

#define ARGUMENT_LIMIT 256
#define VALUES_LIMIT (8 * GW_KIB)

struct learning {
    struct gw_call *call;
    void *handle;
};

static bool parameters_from_source(struct gw_call *call, void *kernel, const char *name, char *out,
                                   size_t out_size)
{
    void *program = NULL;
    size_t size = 0;
    if (!GW_CL_ASK(call, clGetKernelInfo, program, kernel, GW_CL_KERNEL_PROGRAM) ||
        GW_CL(call, clGetProgramInfo, program, GW_CL_PROGRAM_SOURCE, 0, NULL, &size) != 0 || size < 2)
        return false;
    char *source = calloc(1, size + 1);
    bool found = source &&
                 GW_CL(call, clGetProgramInfo, program, GW_CL_PROGRAM_SOURCE, size, source, NULL) == 0 &&
                 gw_opencl_parameters(source, name, out, out_size);
    free(source);
    return found;
}

static bool parameters_from_driver(struct gw_call *call, void *kernel, unsigned count, char *out,
                                   size_t out_size)
{
    out[0] = '\0';
    for (size_t i = 0, used = 0; i < count; i++) {
        char type[128], name[128];
        unsigned space = 0, index = (unsigned)i;
        uint64_t qualifiers = 0;
        if (!GW_CL_ASK(call, clGetKernelArgInfo, space, kernel, index, GW_CL_KERNEL_ARG_ADDRESS_QUALIFIER) ||
            !GW_CL_ASK(call, clGetKernelArgInfo, qualifiers, kernel, index,
                       GW_CL_KERNEL_ARG_TYPE_QUALIFIER) ||
            !GW_CL_ASK(call, clGetKernelArgInfo, type, kernel, index, GW_CL_KERNEL_ARG_TYPE_NAME) ||
            !GW_CL_ASK(call, clGetKernelArgInfo, name, kernel, index, GW_CL_KERNEL_ARG_NAME))
            return false;
        used += (size_t)snprintf(out + used, out_size - used, "%s%s%s%s%s %s", i ? ", " : "",
                                 space == GW_CL_KERNEL_ARG_ADDRESS_LOCAL ? "local " : "",
                                 qualifiers & GW_CL_KERNEL_ARG_TYPE_CONST ? "const " : "",
                                 qualifiers & GW_CL_KERNEL_ARG_TYPE_VOLATILE ? "volatile " : "", type, name);
        if (used >= out_size)
            return false;
    }
    return true;
}

/* A number may happen to equal a buffer's handle. */
static void mark_numbers(struct gw_cl_kernel *kernel, char *parameters)
{
    static const char *const wide_numbers[] = {"long", "double", "size_t", "intptr_t", NULL};
    char *rest, *parameter = strtok_r(parameters, ",", &rest);
    for (uint32_t i = 0; parameter && i < kernel->count; i++, parameter = strtok_r(NULL, ",", &rest))
        kernel->arguments[i].is_number = !strpbrk(parameter, "*[") && !strstr(parameter, "image") &&
                                         gw_contains_any(parameter, wide_numbers);
}

static size_t record_size(uint32_t count)
{
    return sizeof(struct gw_cl_kernel) + count * sizeof(struct gw_cl_argument);
}

static void learn(void *data)
{
    const struct learning *learning = data;
    struct gw_call *call = learning->call;
    char name[4 * GW_KIB], parameters[8 * GW_KIB];
    unsigned count = 0;
    struct gw_cl_kernel *kernel = NULL;
    if (GW_CL_ASK(call, clGetKernelInfo, name, learning->handle, GW_CL_KERNEL_FUNCTION_NAME) &&
        GW_CL_ASK(call, clGetKernelInfo, count, learning->handle, GW_CL_KERNEL_NUM_ARGS))
        kernel = calloc(1, record_size(GW_MIN(count, ARGUMENT_LIMIT)));
    if (kernel) {
        /* The source also tells which pointers are only read, so it is asked first. */
        bool typed = parameters_from_source(call, learning->handle, name, parameters, sizeof parameters) ||
                     parameters_from_driver(call, learning->handle, count, parameters, sizeof parameters);
        struct gw_event *event = gw_event_start(&call->thread->aside, GW_EV_KERNEL);
        gw_event_note(event, "name", name);
        gw_event_note(event, "parameters", typed ? parameters : NULL);
        gw_event_note_number(event, "count", count);
        kernel->id = gw_intern(event);
        kernel->count = GW_MIN(count, ARGUMENT_LIMIT);
        for (uint32_t i = 0; i < kernel->count; i++)
            kernel->arguments[i].head.kind = GW_ARG_UNSET;
        if (typed)
            mark_numbers(kernel, parameters);
    }
    gw_handle_add(kernel, (uintptr_t)learning->handle, GW_HANDLE_KERNEL);
}

void gw_cl_kernel_lookup(struct gw_call *call)
{
    uint64_t *count = gw_arg_at(call, 'P');
    if (count && !count[1])
        count[1] = (uintptr_t)&call->own.word;
    gw_event_note(call->event, "kernel", gw_arg_pointer(call, 'K'));
}

void gw_cl_kernel_created(struct gw_call *call)
{
    gw_off_stack(call->thread, learn, &(struct learning){call, (void *)call->result});
}

void gw_cl_kernels_created(struct gw_call *call)
{
    const uint64_t *list_and_count = gw_arg_at(call, 'P');
    void *const *kernels = (void *const *)list_and_count[0];
    for (uint32_t i = 0; kernels && i < GW_MIN((uint32_t)gw_arg(call, 'n'), *(uint32_t *)list_and_count[1]);
         i++)
        gw_off_stack(call->thread, learn, &(struct learning){call, kernels[i]});
}

void gw_cl_kernel_cloned(struct gw_call *call)
{
    const struct gw_cl_kernel *source = call->own.object;
    void *clone = source ? malloc(record_size(source->count)) : NULL;
    if (clone)
        memcpy(clone, source, record_size(source->count));
    gw_handle_add(clone, call->result, GW_HANDLE_KERNEL);
}

void gw_cl_set_argument(struct gw_call *call)
{
    struct gw_set_arg_event *event = (struct gw_set_arg_event *)call->event;
    const struct gw_cl_kernel *kernel = call->own.object;
    event->kernel = kernel ? kernel->id : 0;
    event->index = (uint32_t)gw_arg(call, 'i');
    event->size = gw_arg(call, 'n');
    if (!gw_arg_at(call, 'n')) {
        event->value = gw_arg(call, 'v');
        event->arg = (struct gw_arg){8, GW_ARG_POINTER, gw_cl_address_flags(call, event->value)};
        return;
    }
    if (!gw_arg(call, 'v') && event->size != 8) { /* with the size of a handle, it may be a null buffer */
        event->value = event->size;
        event->arg = (struct gw_arg){8, GW_ARG_LOCAL, 0};
        return;
    }
    event->arg.kind = GW_ARG_VALUE;
    event->arg.size = (uint16_t)GW_MIN(event->size, sizeof kernel->arguments->words);
    if (event->size != 8 || !gw_guarded_copy(&event->value, gw_arg_pointer(call, 'v'), 8) || !event->value)
        return;
    if (kernel && event->index < kernel->count && kernel->arguments[event->index].is_number)
        return;
    if (gw_handle_find(event->value, GW_HANDLE_BUFFER)) {
        event->arg = (struct gw_arg){16, GW_ARG_BUFFER, 0};
        call->own.stale_argument = call->own.stale ? 0 : (int32_t)event->index + 1;
        gw_handle_use(call, event->value, GW_HANDLE_BUFFER);
    } else if (event->value >> 47 == 0 && event->value >= 4 * GW_MIB) {
        event->arg.flags = gw_cl_address_flags(call, event->value);
    }
}

void gw_cl_argument_set(struct gw_call *call)
{
    const struct gw_set_arg_event *event = (const struct gw_set_arg_event *)call->event;
    struct gw_cl_kernel *kernel = call->own.object;
    if (!kernel || event->index >= kernel->count)
        return;
    struct gw_cl_argument *argument = &kernel->arguments[event->index];
    const struct gw_cl_buffer *buffer =
        event->arg.kind == GW_ARG_BUFFER ? gw_handle_find(event->value, GW_HANDLE_BUFFER) : NULL;
    argument->head = event->arg;
    argument->buffer = buffer ? event->value : 0;
    argument->words[0] = buffer ? buffer->address : event->value;
    if (buffer) {
        argument->words[1] = buffer->size;
        argument->head.flags = buffer->read_only ? GW_ADDRESS_READ_ONLY : 0;
    } else if (event->arg.kind == GW_ARG_VALUE && event->size != 8 && event->size) {
        argument->words[(event->arg.size - 1) / 8] = 0;
        memcpy(argument->words, gw_arg_pointer(call, 'v'), event->arg.size);
    }
}

/* Setting an argument does not keep its buffer alive. */
static void check_buffer(struct gw_call *call, const struct gw_cl_argument *argument, struct gw_arg *arg,
                         uint32_t index)
{
    const struct gw_cl_buffer *buffer = gw_handle_find(argument->buffer, GW_HANDLE_BUFFER);
    if (buffer && buffer->base.references > 0 && buffer->address == argument->words[0])
        return;
    arg->flags |= GW_ADDRESS_STALE;
    if (buffer && buffer->base.references <= 0 && !call->own.stale) {
        call->own.stale = &buffer->base;
        call->own.stale_argument = (int32_t)index + 1;
    }
}

static void copy_arguments(struct gw_call *call, const struct gw_cl_kernel *kernel)
{
    struct gw_launch_event *event = (struct gw_launch_event *)call->event;
    gw_event_extend(call->event, kernel->count * sizeof *event->args);
    for (uint32_t i = 0; i < kernel->count; i++) {
        const struct gw_cl_argument *argument = &kernel->arguments[i];
        struct gw_arg *arg = &event->args[i];
        *arg = argument->head;
        if (arg->kind == GW_ARG_UNSET && call->hook->library->blind)
            arg->kind = GW_ARG_BYTES;
        if (call->event->size + arg->size > VALUES_LIMIT)
            *arg = (struct gw_arg){0};
        if (arg->kind == GW_ARG_BUFFER)
            check_buffer(call, argument, arg, i);
        memcpy(gw_event_extend(call->event, arg->size), argument->words, arg->size);
    }
    event->arg_count = kernel->count;
}

void gw_cl_launch(struct gw_call *call)
{
    struct gw_launch_event *event = (struct gw_launch_event *)call->event;
    struct gw_cl_kernel *kernel = call->own.object;
    const uint64_t *sizes = gw_arg_at(call, 'P');
    const size_t *global = sizes ? (const size_t *)sizes[0] : NULL,
                 *local = sizes ? (const size_t *)sizes[1] : NULL;
    uint32_t dimensions = (uint32_t)gw_arg(call, 'n');
    for (uint32_t i = 0; i < 3; i++) {
        bool used = i < dimensions && dimensions <= 3;
        event->grid[i] = !used ? 1 : global ? global[i] : 0;
        event->block[i] = !local ? 0 : used ? (uint32_t)GW_MIN(local[i], UINT32_MAX) : 1;
    }
    call->event->flags |= GW_WORK_ITEMS;
    if (kernel) {
        event->kernel = kernel->id;
        copy_arguments(call, kernel);
    }
    gw_call_locate(call, kernel ? &kernel->library_only : NULL);
}
