/* Correct: a kernel takes two images, a sampler and local memory, none of which is a buffer. */
#include "case.h"

static const char source[] = "kernel void brighten(read_only image2d_t in, write_only image2d_t out,\n"
                             "                     sampler_t sampler, local int4 *tile) {\n"
                             "    int2 at = (int2)(get_global_id(0), 0);\n"
                             "    tile[get_local_id(0)] = read_imagei(in, sampler, at);\n"
                             "    write_imagei(out, at, 2 * tile[get_local_id(0)]);\n"
                             "}\n";

enum {
    WIDTH = COUNT / 4,
};

static cl_mem new_image(cl_mem_flags flags)
{
    cl_image_format format = {CL_RGBA, CL_SIGNED_INT32};
    cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = WIDTH, .image_height = 1};
    return need(clCreateImage(context, flags, &format, &shape, NULL, NULL), "an image");
}

int main(void)
{
    static int pixels[COUNT];
    start();
    size_t origin[] = {0, 0, 0}, region[] = {WIDTH, 1, 1};
    cl_mem in = new_image(CL_MEM_READ_ONLY), out = new_image(CL_MEM_WRITE_ONLY);
    cl_sampler sampler = clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST, NULL);
    cl_kernel brighten = new_kernel("brighten", source);
    set_buffer(brighten, 0, in);
    set_buffer(brighten, 1, out);
    MUST(clSetKernelArg(brighten, 2, sizeof(cl_sampler), &sampler));
    MUST(clSetKernelArg(brighten, 3, BYTES, NULL));
    fill_ints(pixels, COUNT, 7);
    MUST(clEnqueueWriteImage(queue, in, CL_TRUE, origin, region, 0, 0, pixels, 0, NULL, NULL));
    MUST(launch(queue, brighten, WIDTH));
    MUST(clEnqueueReadImage(queue, out, CL_TRUE, origin, region, 0, 0, pixels, 0, NULL, NULL));
    return verdict(pixels[COUNT - 1], 14);
}
