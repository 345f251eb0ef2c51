/* Finds a kernel's parameters in OpenCL C, since drivers tell them only under a build option.
 * Uses libc alone, so that the probe can link it. */
#ifndef GW_SIGNATURE_OPENCL_SOURCE_H
#define GW_SIGNATURE_OPENCL_SOURCE_H

#include "base/base.h"

/* Writes the parameter list of `kernel` to out, with "const" before each pointer that the body
 * provably only reads. Blanks the comments and strings of source. Returns false wherever the
 * preprocessor could make the answer wrong. */
bool gw_opencl_parameters(char *source, const char *kernel, char *out, size_t out_size);

#endif
