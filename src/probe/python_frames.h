/* Reads CPython's frames without the GIL, which a GPU call often does not hold and cannot safely
 * take. Everything here reads raw memory: call it under gw_guarded. */
#ifndef GW_PROBE_PYTHON_FRAMES_H
#define GW_PROBE_PYTHON_FRAMES_H

#include "record/event.h"

struct gw_python_frame {
    const char *next; /* the caller's raw frame */
    const char *code;
    int offset; /* in bytes, into the code */
};

/* False in a process without CPython, or with a build whose layout is not known. */
bool gw_python_detect(void);

/* The calling thread's interpreter state, or NULL. Only after gw_python_detect. */
void *gw_python_own_state(void);

/* Starts a walk; each gw_python_next then moves to the next frame outwards. */
void gw_python_start(struct gw_python_frame *frame, const void *state);
bool gw_python_next(struct gw_python_frame *frame);

/* Ask this before anything below but the first hash. */
bool gw_python_is_code(const struct gw_python_frame *frame);

/* Addresses are reused, so caches go by these. The first reads one cache line, and tells code of
 * different files apart. The second covers all that decides the frame's file, function and line. */
uint64_t gw_python_code_hash(const struct gw_python_frame *frame);
uint64_t gw_python_frame_hash(const struct gw_python_frame *frame);

void gw_python_file(const struct gw_python_frame *frame, char *out, size_t size);
void gw_python_describe(const struct gw_python_frame *frame, union gw_event_room *room);

#endif
