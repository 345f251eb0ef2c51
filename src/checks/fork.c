/* Use of the GPU in a child that was forked after its parent had set the GPU up. */
#include "checks/checks.h"
#include "checks/describe.h"
#include "checks/places.h"

struct gw_finding *gw_explain_fork(struct gw_context *context, struct gw_claim claim)
{
    const struct gw_process_event *process = context->model.definitions.process;
    if (!process || !(process->head.flags & GW_FORKED))
        return NULL;
    claim.id = "use-after-fork";
    claim.subject = process->pid;
    struct gw_finding *finding = gw_begin(context, &claim);
    if (!finding)
        return context->latest;
    gw_set_context(context, finding, claim.event, claim.event);
    gw_finding_add(finding, GW_FACT,
                   "this process was forked, without an exec, from one that had set the GPU up");
    if (context->parent && gw_site_pack(process->head.site))
        gw_finding_add(finding, GW_DETAIL, "forked at %s",
                       gw_site_words(context->parent, process->head.site, NULL).text);
    gw_add_outcome(finding, claim.event);
    gw_conclude(context, finding);
    return finding;
}

struct gw_finding *gw_check_inherited(struct gw_context *context, const struct gw_event *event)
{
    if (!(event->flags & GW_FORKED) || gw_is_definition(event))
        return NULL;
    return gw_explain_fork(context, (struct gw_claim){.event = event,
                                                      .severity = GW_WARNING,
                                                      .severity_if_failed = GW_ERROR,
                                                      .confidence = GW_LIKELY});
}
