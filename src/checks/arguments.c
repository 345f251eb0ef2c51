/* Kernel arguments that were refused, never set, or are no buffer where one belongs. */
#include "checks/checks.h"
#include "checks/describe.h"

#include <inttypes.h>

static const struct gw_parameter *parameter_of(const struct gw_kernel *kernel, size_t index)
{
    return kernel ? gw_parameter_of(kernel, kernel->signature.count, index) : NULL;
}

static struct gw_finding *report(struct gw_context *context, struct gw_claim claim, const char *id,
                                 uint32_t index, struct gw_words fact)
{
    const struct gw_parameter *parameter =
        parameter_of(gw_kernel_of(&context->model.definitions, claim.event), index);
    claim.id = id;
    claim.argument_plus_one = (int)GW_MIN(index, INT16_MAX) + 1;
    struct gw_finding *finding = gw_begin(context, &claim);
    if (!finding)
        return context->latest;
    gw_set_context(context, finding, claim.event, claim.event);
    if (parameter)
        gw_finding_set(finding, "parameter", "%s", parameter->text);
    gw_finding_add(finding, GW_FACT, "argument %u%s %s", index,
                   parameter ? gw_words(" (`%s`)", parameter->text).text : "", fact.text);
    gw_add_outcome(finding, claim.event);
    gw_conclude(context, finding);
    return finding;
}

static bool is_not_a_buffer(const struct gw_kernel *kernel, size_t index, struct gw_arg arg, uint64_t value)
{
    const struct gw_parameter *parameter = parameter_of(kernel, index);
    return arg.kind == GW_ARG_VALUE && arg.size == 8 && value && parameter && parameter->pointer && arg.flags;
}

struct gw_finding *gw_explain_not_a_buffer(struct gw_context *context, struct gw_claim claim)
{
    const struct gw_kernel *kernel = gw_kernel_of(&context->model.definitions, claim.event);
    const struct gw_set_arg_event *setting = (const struct gw_set_arg_event *)claim.event;
    const struct gw_launch_event *launch = (const struct gw_launch_event *)claim.event;
    bool sets = claim.event->type == GW_EV_SET_ARG;
    claim.confidence = GW_LIKELY;
    for (uint32_t i = 0; kernel && i < (sets ? 1 : launch->arg_count); i++) {
        uint32_t index = sets ? setting->index : i;
        uint64_t value = sets ? setting->value : gw_argument_word(launch, i);
        if (is_not_a_buffer(kernel, index, sets ? setting->arg : launch->args[i], value))
            return report(
                context, claim, "pointer-as-buffer", index,
                gw_words("was given 0x%" PRIx64 ", which is no buffer that the program created", value));
    }
    return NULL;
}

static struct gw_finding *explain_refused_pointer(struct gw_context *context, struct gw_claim claim)
{
    const struct gw_set_arg_event *event = (const struct gw_set_arg_event *)claim.event;
    const struct gw_allocation *allocation =
        gw_allocation_then(&context->model.memory, event->value, event->head.seq);
    bool freed = gw_freed_before(allocation, event->head.seq);
    if (!freed && (allocation || !(event->arg.flags & GW_ADDRESS_HOST)))
        return NULL;
    const struct gw_kernel *kernel = gw_kernel_of(&context->model.definitions, claim.event);
    claim.id = freed ? "freed-before-launch" : "host-pointer-argument";
    claim.argument_plus_one = (int)GW_MIN(event->index, INT16_MAX) + 1;
    struct gw_finding *finding = gw_begin(context, &claim);
    if (!finding)
        return context->latest;
    gw_set_context(context, finding, claim.event, claim.event);
    gw_add_use(context, finding,
               &(struct gw_use){.parameter = parameter_of(kernel, event->index),
                                .argument = finding->argument,
                                .kind = GW_ARG_POINTER,
                                .flags = event->arg.flags,
                                .address = event->value},
               event->head.seq);
    gw_add_outcome(finding, claim.event);
    gw_conclude(context, finding);
    return finding;
}

struct gw_finding *gw_explain_argument(struct gw_context *context, struct gw_claim claim)
{
    struct gw_finding *finding = gw_explain_not_a_buffer(context, claim);
    claim.confidence = GW_CERTAIN;
    if (finding || !gw_kernel_of(&context->model.definitions, claim.event))
        return finding;
    if (claim.event->type == GW_EV_SET_ARG) {
        const struct gw_set_arg_event *event = (const struct gw_set_arg_event *)claim.event;
        if (event->arg.kind == GW_ARG_POINTER && (finding = explain_refused_pointer(context, claim)))
            return finding;
        return report(context, claim, "argument-refused", event->index,
                      event->arg.kind == GW_ARG_POINTER
                          ? gw_words("was given the pointer 0x%" PRIx64, event->value)
                          : gw_words("was given a value of %s", gw_size_words(event->size).text));
    }
    const struct gw_launch_event *launch = (const struct gw_launch_event *)claim.event;
    for (uint32_t i = 0; i < launch->arg_count; i++)
        if (launch->args[i].kind == GW_ARG_UNSET)
            return report(context, claim, "argument-not-set", i, gw_words("was never set"));
    return NULL;
}
