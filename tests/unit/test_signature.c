#include "unit.h"

#include "signature/opencl_source.h"
#include "signature/parameters.h"

/* A word for each parameter: "-" for a value; else "r" or "w", "!" if polled, and the alignment. */
static char *outline(struct gw_signature signature)
{
    struct gw_buffer out = {0};
    for (size_t i = 0; i < signature.count; i++) {
        const struct gw_parameter *parameter = &signature.parameters[i];
        gw_buffer_format(&out, "%s", i ? " " : "");
        if (parameter->pointer)
            gw_buffer_format(&out, "%s%s%u", parameter->read_only ? "r" : "w", parameter->polled ? "!" : "",
                             parameter->align);
        else
            gw_buffer_format(&out, "-");
    }
    gw_signature_free(&signature);
    return gw_buffer_take(&out);
}

static void expect_symbol(const char *symbol, const char *expected)
{
    expect_text(outline(gw_signature_of_symbol(symbol)), expected);
}

static void expect_list(const char *list, const char *expected)
{
    expect_text(outline(gw_signature_parse(list, strlen(list))), expected);
}

TEST(const_counts_only_for_what_is_pointed_to)
{
    expect_symbol("_Z5scalePKfPfi", "r4 w4 -"); /* (const float *, float *, int) */
    expect_symbol("_Z1kPPKfPKPf", "w8 r8");     /* (const float **, float *const *) */
    expect_symbol("_Z1kPVi", "w!4");            /* (volatile int *) */
    expect_symbol("_Z1krPKdrPd", "r8 w8");      /* (const double *restrict, double *restrict) */
    expect_list("float *const p, const int n", "w4 -");
}

TEST(pointers_inside_other_types_are_not_parameters)
{
    expect_symbol("_Z1k4ViewIPKfLi2EEPS2_", "- w0"); /* (View<const float *, 2>, View<...> *) */
    expect_symbol("_Z1k6ParamsPKS_", "- r0");        /* (Params, const Params *) */
    expect_symbol("_Z1kPFfPKfiEPf", "- w4");         /* (float (*)(const float *, int), float *) */
    expect_symbol("_Z1kPA4_KfPA4_f", "r0 w0");       /* (const float (*)[4], float (*)[4]) */
}

TEST(templates_and_lambdas_leave_the_list_alone)
{
    expect_symbol("_ZN2ns4axpyIdLi4EEEvPKT_PS1_S1_", "r8 w8 -");
    expect_symbol("_Z5applyIZ4mainEUlPfiE_EvT_Pi", "- w4");
    expect_symbol("_ZN12_GLOBAL__N_14fillEPh", "w1");
    expect_text(gw_plain_name("_ZN2ns4axpyIdLi4EEEvPKT_PS1_S1_"), "ns::axpy<double, 4>");
}

TEST(a_name_that_is_not_mangled_tells_nothing)
{
    static const char *const names[] = {"", "triton_poi_fused_0", "_Z", "_Z9scale", "f", "k(int *)"};
    for (size_t i = 0; i < GW_COUNT(names); i++) {
        expect_symbol(names[i], "");
        expect_text(gw_plain_name(names[i]), names[i]);
    }
    expect_symbol("_Z4idlev", "");
}

TEST(opencl_qualifiers_and_vectors_are_understood)
{
    expect_list("__global const uint4 *restrict in, __constant short *table, __local float *tile",
                "r16 r2 -");
    expect_list("global atomic_int *lock, global uchar bytes[], image2d_t image", "w!0 w1 -");
    expect_list("float3*, double4*, unsigned long long*, integer*", "w4 w16 w8 w0");
}

/* NULL if the source gives no answer for the kernel `k`. */
static char *parameters_in(const char *source)
{
    char out[256], *copy = gw_copy_text(source);
    bool found = gw_opencl_parameters(copy, "k", out, sizeof out);
    free(copy);
    return found ? gw_copy_text(out) : NULL;
}

TEST(the_definition_is_found_among_look_alikes)
{
    expect_text(parameters_in("// kernel void k(int a) {}\n"
                              "/* kernel void k(int b) {} */\n"
                              "constant char text[] = \"\\\" k(int c) {}\";\n"
                              "kernel void k(global int *, int);\n"
                              "kernel void kk(int d) { k(0, '\"'); }\n"
                              "kernel void k (global int *p, // the result, (in place\n"
                              "               int\n n) { p[0] = n; }\n"),
                "global int *p, int n");
    expect_text(parameters_in("kernel void k() {}"), "");
}

TEST(there_is_no_answer_where_it_could_be_wrong)
{
    assert_null(parameters_in("#if A\nkernel void k(int a) {}\n#else\nkernel void k(long a) {}\n#endif"));
    assert_null(parameters_in("kernel void k(int a\n#if B\n, int b\n#endif\n) {}"));
    assert_null(parameters_in("#define MAKE(name) kernel void name(int a) {}\nMAKE(k)"));
    assert_null(parameters_in("kernel void k(int a) { /* }"));
    char source[] = "kernel void k(global int *p) {}", small[8];
    assert_false(gw_opencl_parameters(source, "k", small, sizeof small));
}

/* Whether the first parameter of the kernel, `p`, is said to be only read. */
static bool called_const(const char *preamble, const char *body)
{
    char *source = gw_format("%s\nkernel void k(global T *p, global T *q, int i) {%s}", preamble, body);
    char *list = parameters_in(source);
    bool is_const = list && gw_starts_with(list, "const ");
    free(list);
    free(source);
    return is_const;
}

TEST(a_pointer_that_is_plainly_read_is_const)
{
    static const char *const bodies[] = {"q[i] = p[i];", "q[p[i]] = p[i] * (p[0] + 1);",
                                         "if (p[i] == 1 || p[i] <= 2 || p[i] >= 3 || p[i] != 4) *q = 1;",
                                         "*q = p[i] << 2; /* p[i] = 0; */", "*q = sqrt(p[i]);"};
    for (size_t i = 0; i < GW_COUNT(bodies); i++)
        REQUIRE(called_const("", bodies[i]), "not const: %s", bodies[i]);
}

TEST(a_pointer_that_may_be_written_is_never_const)
{
    static const char *const writes[] = {
        "p[i] = 1;",    "p[i]+=1;",      "p[i] <<= 1;",     "p[i] >>= 1;",       "p[i] ^= 1;",
        "p[i]++;",      "--p[i];",       "++ (p[i]);",      "(p[i]) = 1;",       "p[i].x = 1;",
        "*p = 1;",      "p->x = 1;",     "i[p] = 1;",       "p[i][0] = 1;",      "p[i].v[0] = 1;",
        "q = p; *q=1;", "q = &p[i];",    "inc(&(p[i].x));", "vstore4(v, 0, p);", "p[q[i]] /* */ = 1;",
        "p[i].s0.x--;", "*(p + i) = 1;", "p\n[i]\n=\n1;"};
    for (size_t i = 0; i < GW_COUNT(writes); i++)
        REQUIRE(!called_const("", gw_words("i = p[0]; %s", writes[i]).text), "const: %s", writes[i]);
    assert_false(called_const("#define WORK p[i] = 1", "WORK;"));
}

TEST(a_pointer_written_as_a_macros_argument_is_not_const)
{
    assert_false(called_const("#define SWAP(a, b) { T t = a; a = b; b = t; }", "SWAP(p[i], p[i + 1]);"));
}

TEST(a_pointer_written_in_a_macros_body_is_not_const)
{
    assert_false(called_const("#define AT(i) p[i]", "AT(i) = p[0];"));
}

TEST(a_pointer_written_through_an_array_member_is_not_const)
{
    assert_false(called_const("typedef struct { float v[4]; } T;", "vstore4((float4)(0), 0, p[i].v);"));
}

TEST(source_that_is_cut_anywhere_gives_no_answer)
{
    const char *source = "/* a */ kernel void k(global int *p) { p[0] = '\\'' + \"}\\\\\"[0]; // }\n}";
    for (int length = 0; source[length]; length++)
        assert_null(parameters_in(gw_words("%.*s", length, source).text));
    expect_text(parameters_in(source), "global int *p");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(const_counts_only_for_what_is_pointed_to),
        cmocka_unit_test(pointers_inside_other_types_are_not_parameters),
        cmocka_unit_test(templates_and_lambdas_leave_the_list_alone),
        cmocka_unit_test(a_name_that_is_not_mangled_tells_nothing),
        cmocka_unit_test(opencl_qualifiers_and_vectors_are_understood),
        cmocka_unit_test(the_definition_is_found_among_look_alikes),
        cmocka_unit_test(there_is_no_answer_where_it_could_be_wrong),
        cmocka_unit_test(a_pointer_that_is_plainly_read_is_const),
        cmocka_unit_test(a_pointer_that_may_be_written_is_never_const),
        cmocka_unit_test(a_pointer_written_as_a_macros_argument_is_not_const),
        cmocka_unit_test(a_pointer_written_in_a_macros_body_is_not_const),
        cmocka_unit_test(a_pointer_written_through_an_array_member_is_not_const),
        cmocka_unit_test(source_that_is_cut_anywhere_gives_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
