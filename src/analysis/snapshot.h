/* Unwinds the probe's snapshot of a crash, and feeds it to the analysis as events. */
#ifndef GW_ANALYSIS_SNAPSHOT_H
#define GW_ANALYSIS_SNAPSHOT_H

#include "analysis/analysis.h"
#include "record/segment.h"

void gw_feed_snapshot(struct gw_subject *subject, const struct gw_crash_slot *shared);

#endif
