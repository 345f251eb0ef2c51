// A kernel as PTX text, for the cases that use the driver API alone: out[i] = factor * in[i].
#ifndef CASES_SCALE_PTX_H
#define CASES_SCALE_PTX_H

#include <cuda.h>

// Laid out as the kernel's parameters are, with no padding.
struct scale_arguments {
    CUdeviceptr out;
    CUdeviceptr in;
    float factor;
    unsigned n;
};

static const char scale_ptx[] = ".version 7.0\n"
                                ".target sm_75\n"
                                ".address_size 64\n"
                                ".visible .entry scale(.param .u64 p_out, .param .u64 p_in,\n"
                                "                      .param .f32 p_factor, .param .u32 p_n)\n"
                                "{\n"
                                "    .reg .pred %beyond;\n"
                                "    .reg .u32 %block, %width, %thread, %i, %n;\n"
                                "    .reg .u64 %to, %from;\n"
                                "    .reg .f32 %factor, %value;\n"
                                "    ld.param.u64 %to, [p_out];\n"
                                "    ld.param.u64 %from, [p_in];\n"
                                "    ld.param.f32 %factor, [p_factor];\n"
                                "    ld.param.u32 %n, [p_n];\n"
                                "    mov.u32 %block, %ctaid.x;\n"
                                "    mov.u32 %width, %ntid.x;\n"
                                "    mov.u32 %thread, %tid.x;\n"
                                "    mad.lo.u32 %i, %block, %width, %thread;\n"
                                "    setp.ge.u32 %beyond, %i, %n;\n"
                                "    @%beyond ret;\n"
                                "    mad.wide.u32 %from, %i, 4, %from;\n"
                                "    mad.wide.u32 %to, %i, 4, %to;\n"
                                "    ld.f32 %value, [%from];\n"
                                "    mul.f32 %value, %value, %factor;\n"
                                "    st.f32 [%to], %value;\n"
                                "    ret;\n"
                                "}\n";

#endif
