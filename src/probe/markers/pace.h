/* How often a queue gets a marker: after all work in exact mode, now and then in light mode. */
#ifndef GW_PROBE_MARKERS_PACE_H
#define GW_PROBE_MARKERS_PACE_H

#include "probe/process.h"

#define GW_LIGHT_EVERY 256
#define GW_LIGHT_INTERVAL_NS (20 * GW_NS_PER_MS)

/* Threads that share a queue may race on this. The worst outcome is a marker more or less. */
struct gw_pace {
    _Atomic uint32_t unmarked;
    _Atomic uint64_t marked_ns;
};

static inline bool gw_marker_due(struct gw_pace *pace, uint64_t now_ns)
{
    if (!gw_light_mode)
        return true;
    uint32_t unmarked = atomic_load_explicit(&pace->unmarked, memory_order_relaxed) + 1;
    bool due = unmarked >= GW_LIGHT_EVERY ||
               now_ns - atomic_load_explicit(&pace->marked_ns, memory_order_relaxed) >= GW_LIGHT_INTERVAL_NS;
    atomic_store_explicit(&pace->unmarked, due ? 0 : unmarked, memory_order_relaxed);
    if (due)
        atomic_store_explicit(&pace->marked_ns, now_ns, memory_order_relaxed);
    return due;
}

#endif
