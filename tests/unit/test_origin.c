#include "unit.h"

#include "record/origin.h"

static void expect_origin(enum gw_origin expected, const char *path)
{
    REQUIRE(gw_module_origin(path) == expected, "%s has origin %d, not %d", path, gw_module_origin(path),
            expected);
}

TEST(modules_are_told_apart)
{
    expect_origin(GW_ORIGIN_PROBE, "/usr/lib/gpuwhy/" GW_PROBE_NAME);
    expect_origin(GW_ORIGIN_GPU_RUNTIME, "/usr/lib/x86_64-linux-gnu/libcuda.so.580.65");
    expect_origin(GW_ORIGIN_GPU_RUNTIME, "/home/ann/env/lib/python3.12/site-packages/nvidia/libcudart.so.13");
    expect_origin(GW_ORIGIN_GPU_RUNTIME, "/opt/pocl/libpocl-devices-pthread.so");
    expect_origin(GW_ORIGIN_SYSTEM, "/lib/x86_64-linux-gnu/libc.so.6");
    expect_origin(GW_ORIGIN_SYSTEM, "linux-vdso.so.1");
    expect_origin(GW_ORIGIN_INTERPRETER, "/usr/bin/python3.12");
    expect_origin(GW_ORIGIN_INTERPRETER, "/home/ann/env/bin/python");
    expect_origin(GW_ORIGIN_INTERPRETER, "/opt/conda/lib/libpython3.9.so.1.0");
    expect_origin(GW_ORIGIN_LIBRARY, "/opt/cuda/lib64/libcublas.so.13");
    expect_origin(GW_ORIGIN_LIBRARY, "/home/ann/env/lib/python3.12/site-packages/cupy/_core/core.so");
    expect_origin(GW_ORIGIN_LIBRARY, "/usr/bin/ffmpeg");
}

TEST(a_users_module_may_resemble_an_installed_one)
{
    expect_origin(GW_ORIGIN_USER, "/home/ann/solver");
    expect_origin(GW_ORIGIN_USER, "/home/ann/python_bindings.so");
    expect_origin(GW_ORIGIN_USER, "/home/ann/lib/libcuda_helpers.so");
    expect_origin(GW_ORIGIN_USER, "/home/ann/libpocl/solver");
    expect_origin(GW_ORIGIN_USER, "/home/ann/usr/lib/libmesh.so");
    expect_origin(GW_ORIGIN_USER, "");
}

TEST(sources_of_toolkits_are_not_the_users)
{
    assert_true(gw_is_user_source("solver.cu"));
    assert_true(gw_is_user_source("/home/ann/cuda/include/field.h"));
    assert_true(gw_is_user_source("/home/ann/cube/main.c"));
    assert_false(gw_is_user_source("/usr/include/c++/12/bits/stl_vector.h"));
    assert_false(gw_is_user_source("/usr/local/cuda-13.0/bin/../include/cuda_runtime.h"));
    assert_false(gw_is_user_source("/home/ann/deps/thrust/system/cuda/detail/util.h"));
    assert_false(gw_is_user_source("/tmp/tmpxft_00001234_00000000-6_solver.cudafe1.stub.c"));
}

TEST(installed_and_generated_scripts_are_not_the_users)
{
    assert_true(gw_is_user_script("/home/ann/train.py"));
    assert_true(gw_is_user_script("<string>"));
    assert_true(gw_is_user_script("<ipython-input-3-5f0c>"));
    assert_false(gw_is_user_script("<frozen importlib._bootstrap>"));
    assert_false(gw_is_user_script("/usr/lib/python3.12/threading.py"));
    assert_false(gw_is_user_script("/home/ann/env/lib/python3.12/site-packages/torch/nn/functional.py"));
    assert_false(gw_is_user_script("/tmp/torchinductor_ann/ab/cabcdef.py"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modules_are_told_apart),
        cmocka_unit_test(a_users_module_may_resemble_an_installed_one),
        cmocka_unit_test(sources_of_toolkits_are_not_the_users),
        cmocka_unit_test(installed_and_generated_scripts_are_not_the_users),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
