// Generated PTX uses a register that it never declared.
#include "driver.h"

static const char ptx[] = ".version 7.0\n"
                          ".target sm_75\n"
                          ".address_size 64\n"
                          ".visible .entry clear(.param .u64 p_out)\n"
                          "{\n"
                          "    .reg .u64 %to;\n"
                          "    ld.param.u64 %to, [p_out];\n"
                          "    st.f32 [%to], %zero;\n" // CAUSE
                          "    ret;\n"
                          "}\n";

int main(void)
{
    CUdevice device;
    CUcontext context;
    CHECK_DRIVER(cuInit(0));
    CHECK_DRIVER(cuDeviceGet(&device, 0));
    CHECK_DRIVER(cuDevicePrimaryCtxRetain(&context, device));
    CHECK_DRIVER(cuCtxSetCurrent(context));

    CUmodule module;
    CUfunction clear;
    CHECK_DRIVER(cuModuleLoadData(&module, ptx)); // GUILTY
    CHECK_DRIVER(cuModuleGetFunction(&clear, module, "clear"));
    puts("result ok");
    return 0;
}
