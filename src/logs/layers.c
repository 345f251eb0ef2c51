#include "logs/layers.h"

#include "base/text.h"
#include "logs/regex.h"
#include "record/origin.h"

#define USER "your code"
#define HANDLER_DEPTH 8

/* The first row with a part that the frame's file holds, or that its function starts with, names the
 * layer. The runtimes of languages have no name, and are left out. */
static const struct layer {
    const char *name, *const *files, *const *functions;
} layers[] = {
#define ANY(...)          \
    (const char *const[]) \
    {                     \
        __VA_ARGS__, NULL \
    }
    {"Intel's driver", ANY("libze_intel_", "libigdrcl", "libigdgmm", "ze_intel_gpu", "igdrcl"),
     ANY("NEO::", "L0::")},
    {"Intel's compiler", ANY("libigc.", "libigdfcl", "libopencl-clang"), ANY("IGC::")},
    {"Intel's CPU runtime", ANY("libintelocl", "libcpu_device"), NULL},
    {"Level Zero", ANY("libze_", "ze_loader", "_level_zero"), NULL},
    {"SYCL", ANY("libsycl", "libur_", "libpi_", "/include/sycl/"), ANY("sycl::")},
    {"oneMKL", ANY("libmkl", "onemkl.cpp"), ANY("oneapi::mkl")},
    {"oneDNN", ANY("libdnnl"), ANY("dnnl::")},
    {"oneCCL", ANY("libccl"), NULL},
    {"OpenVINO", ANY("libopenvino"), NULL},
    {"NVIDIA's driver", ANY("libcuda.so", "libnvidia-", "nvcuda"),
     ANY("cuLaunch", "cuMem", "cuCtx", "cuStream", "cuModule")},
    {"CUDA runtime", ANY("libcudart", "cudart64"),
     ANY("libcudart_static", "cudart::", "cudaLaunchKernel", "__cudart")},
    {"cuBLAS", ANY("libcublas"), ANY("cublas")},
    {"cuDNN", ANY("libcudnn"), ANY("cudnn")},
    {"cuFFT", ANY("libcufft"), NULL},
    {"cuSOLVER", ANY("libcusolver"), NULL},
    {"cuSPARSE", ANY("libcusparse"), NULL},
    {"NVRTC", ANY("libnvrtc", "libnvJitLink"), NULL},
    {"NCCL", ANY("libnccl", "/gpgpu/nccl/", "misc/cudawrap.cc"), ANY("nccl")},
    {"TensorRT", ANY("libnvinfer"), NULL},
    {"AMD's driver", ANY("libhsa-runtime", "libhsakmt", "libamdocl", "libdrm_amdgpu"), ANY("rocr::")},
    {"HIP", ANY("libamdhip", "amdhip64"), NULL},
    {"rocBLAS", ANY("librocblas", "libhipblas"), NULL},
    {"MIOpen", ANY("libMIOpen"), NULL},
    {"RCCL", ANY("librccl"), NULL},
    {"PoCL", ANY("libpocl"), NULL},
    {"Mesa", ANY("libMesaOpenCL", "libRusticl", "libgallium"), NULL},
    {"OpenCL", ANY("libOpenCL"), NULL},
    {"Vulkan", ANY("libvulkan", "amdvlk", "vulkan-1.dll"), NULL},
    {"PyTorch", ANY("libtorch", "libc10", "-packages/torch/", "-packages\\torch\\"),
     ANY("c10::", "at::", "torch::")},
    {"TensorFlow", ANY("libtensorflow", "-packages/tensorflow/"), NULL},
    {"ONNX Runtime", ANY("onnxruntime"), NULL},
    {"ggml", ANY("libggml", "libllama"), ANY("ggml_")},
    {"MPI", ANY("libmpi", "libopen-pal", "libucp", "libucs", "libfabric"), ANY("ucp_", "uct_", "PMPI_")},
    {"LLVM", ANY("libLLVM", "libclang"), NULL},
    {"MATLAB", ANY("bin/glnxa64/", "bin\\win64\\", "libmw"), NULL},
    {"Java", ANY("libjvm", "libjava", "libjli"), ANY("java.", "jdk.", "sun.")},
    {NULL,
     ANY("/julia/stdlib/", "/julialang/", "/julia/compiled/", "/lib/julia/", "libjulia", "/workspace/srcdir/",
         "<unknown", "/sysdeps/", "/nptl/", "/csu/", "/libsanitizer/", "/compiler-rt/", "/Python/",
         "/Objects/", "/Modules/", "<frozen"),
     ANY("jl_", "ijl_", "_Py", "Py", "__libc_", "__GI_", "_start", "start_thread", "clone")},
};

/* Copies the folder that follows a marker, as in site-packages/NAME/. */
static bool folder_after(const char *path, const char *marker, const char *suffix, struct gw_words *name)
{
    const char *at = strstr(path, marker);
    if (at) {
        at += strlen(marker) + (at[strlen(marker)] != '\0');
        *name = gw_words("%.*s%s", (int)GW_MIN(strcspn(at, "/\\."), 60), at, suffix);
    }
    return at != NULL;
}

/* Empty for a frame that is in no layer worth naming. */
static struct gw_words layer_of(const struct gw_log_frame *frame)
{
    const char *file = frame->file;
    struct gw_words name = {""};
    for (size_t i = 0; i < GW_COUNT(layers); i++)
        if (gw_contains_any(file, layers[i].files) ||
            (layers[i].functions && gw_starts_with_any(frame->function, layers[i].functions)))
            return gw_words("%s", layers[i].name ? layers[i].name : "");
    if (folder_after(file, "-packages", "", &name) || folder_after(file, ".julia/packages", ".jl", &name) ||
        folder_after(file, ".julia\\packages", ".jl", &name) ||
        folder_after(file, ".julia/dev", ".jl", &name))
        return name;
    bool julia_base = gw_ends_with(file, ".jl") && gw_starts_with(file, "./") && !strchr(file + 2, '/');
    if (!*file || julia_base)
        return name;
    if (frame->line || gw_ends_with(file, ".py"))
        return gw_words("%s", gw_is_user_source(file) && gw_is_user_script(file) ? USER : "");
    enum gw_origin origin = gw_module_origin(file);
    return gw_words("%.60s", origin == GW_ORIGIN_USER      ? USER
                             : origin == GW_ORIGIN_LIBRARY ? gw_basename(file)
                                                           : "");
}

static bool is_runtime(const struct gw_log_frame *frame)
{
    static const char *const functions[] = {
        "__GI_",           "__pthread_kill", "pthread_kill",  "raise",  "abort",        "gsignal",
        "<signal handler", "__restore_rt",   "__assert_fail", "__cxa_", "__cxxabiv1::", "std::terminate",
        "__gnu_cxx::",     "__interceptor_", "__asan_",       "__mem",  "__str",        "__libc_message",
        "malloc_printerr", "_int_free",      "_int_malloc",   NULL};
    return gw_starts_with_any(frame->function, functions) || strstr(frame->file, "/sysdeps/") ||
           gw_module_origin(frame->file) == GW_ORIGIN_SYSTEM;
}

/* Julia gives neither name nor file for a library's static function. Its caller tells whose it is. */
static bool is_unnamed_in_library(const struct gw_log_stack *stack, size_t index)
{
    for (size_t i = index; i < stack->frames.count; i++) {
        const struct gw_log_frame *frame = stack->frames.items[i];
        if (*frame->function || *frame->file)
            return i > index && !frame->line && strstr(frame->file, ".so") &&
                   !strstr(frame->file, "libjulia");
    }
    return false;
}

/* A handler's frames lie above the C library's trampoline. Its frames that start a thread lie at the bottom.
 */
static size_t top_index(const struct gw_log_stack *stack)
{
    size_t count = stack->frames.count, bottom = count, top = 0;
    while (bottom &&
           (is_runtime(stack->frames.items[bottom - 1]) || !*layer_of(stack->frames.items[bottom - 1]).text))
        bottom--;
    for (size_t i = 0; i < GW_MIN(bottom, HANDLER_DEPTH + top); i++) {
        const struct gw_log_frame *frame = stack->frames.items[i];
        bool signalled =
            !*frame->function || strstr(frame->function, "signal") || strstr(frame->function, "restore_rt");
        if ((is_runtime(frame) && (i == top || signalled)) || (i == top && is_unnamed_in_library(stack, i)))
            top = i + 1;
    }
    return top;
}

const struct gw_log_frame *gw_stack_top(const struct gw_log_stack *stack)
{
    return stack->frames.items[top_index(stack)];
}

bool gw_stack_is_asleep(const struct gw_log_stack *stack)
{
    static struct gw_regex wait = {
        .source =
            "^(?:_+GI)?_*(?:libc_|new_)?(?:p?poll|epoll_p?wait|p?select|accept4?|ioctl|syscall|futex_\\w+"
            "|(?:pthread_cond|sem)_\\w*wait\\w*|(?:clock_)?nanosleep|u?sleep)(?:64)?(?:@|$)"};
    size_t top = top_index(stack);
    for (size_t i = top ? top - 1 : 0; i <= top; i++) {
        const char *function = ((const struct gw_log_frame *)stack->frames.items[i])->function;
        if (gw_regex_find(&wait, function, strlen(function)))
            return true;
    }
    return false;
}

char *gw_stack_layers(const struct gw_log_stack *stack)
{
    struct gw_buffer chain = {0};
    size_t count = 0;
    gw_buffer_format(&chain, " > ");
    for (size_t i = stack->frames.count, top = top_index(stack); i-- > top;) {
        struct gw_words name = layer_of(stack->frames.items[i]);
        if (*name.text && !strstr(chain.bytes, gw_words(" > %s > ", name.text).text)) {
            gw_buffer_format(&chain, "%s > ", name.text);
            count++;
        }
    }
    char *text = count > 1 ? gw_format("%.*s", (int)chain.size - 6, chain.bytes + 3) : NULL;
    gw_buffer_free(&chain);
    return text;
}

const struct gw_log_frame *gw_stack_user_frame(const struct gw_log_stack *stack)
{
    for (size_t i = top_index(stack); i < stack->frames.count; i++) {
        const struct gw_log_frame *frame = stack->frames.items[i];
        if (frame->line && gw_equal(layer_of(frame).text, USER))
            return frame;
    }
    return NULL;
}
