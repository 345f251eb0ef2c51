# Builds the CUDA cases: make -j OUT=/some/dir ARCH=sm_90. No GPU or driver is needed for that.
OUT ?= $(abspath ../../../build/cases/cuda)
ARCH ?= sm_90
NVCC ?= nvcc
CLANG_TIDY ?= clang-tidy
CUDA_ROOT ?= $(abspath $(dir $(realpath $(shell command -v $(NVCC))))..)

HEADERS := $(wildcard *.h)
PROGRAMS := $(filter-out small_stack_main,$(basename $(wildcard *.cu *.c)))

CODE = -arch=$(ARCH)
RUNTIME = -cudart static
COMPILE = $(NVCC) -g -lineinfo -Xcompiler -Wall $(CODE) $(RUNTIME) $(EXTRA)
DRIVER = -L$(CUDA_ROOT)/lib64/stubs -lcuda
RPATH = -Xlinker -rpath=$(CUDA_ROOT)/lib64

built = $(addprefix $(OUT)/,$(1))

.PHONY: all tidy
all: $(call built,$(PROGRAMS) libsmall.so)

$(OUT)/sm80_only: CODE = -gencode arch=compute_80,code=sm_80
$(OUT)/shared_cudart: RUNTIME = -cudart shared $(RPATH)
$(OUT)/per_thread_race: EXTRA = --default-stream per-thread
$(OUT)/template_optimised: EXTRA = -O3
$(OUT)/driver_dlopen: LIBRARIES = -ldl
$(call built,cublas_host_ptr ok_cublas): LIBRARIES = -lcublas $(RPATH)
$(call built,bad_ptx driver_linked virtual_unmapped ok_virtual_grown ok_failed_queries \
	ok_order_stream_value ok_order_batch_memop): LIBRARIES = $(DRIVER)

$(OUT)/%: %.cu $(HEADERS) Makefile | $(OUT)
	$(COMPILE) -o $@ $< $(LIBRARIES)

$(OUT)/%: %.c $(HEADERS) Makefile | $(OUT)
	$(CC) -g -Wall -Wextra -isystem $(CUDA_ROOT)/include -o $@ $< $(LIBRARIES)

# Both halves stay unoptimised, since the case is tuned to the size of their stack frames.
$(OUT)/libsmall.so: small_stack.cu $(HEADERS) Makefile | $(OUT)
	$(COMPILE) -shared -Xcompiler -fPIC -o $@ $<

$(OUT)/small_stack: small_stack_main.c Makefile | $(OUT)
	$(CC) -g -Wall -Wextra -o $@ $< -ldl -pthread

$(OUT):
	mkdir -p $@

# Thrust and cooperative groups need nvcc's own device headers, which the prelude does not stand in for.
TIDY_SOURCES := $(filter-out thrust_host_ptr.cu ok_cooperative.cu,$(wildcard *.cu *.c))
TIDY_FLAGS.c =
TIDY_FLAGS.cu = -x cuda -std=c++17 --cuda-host-only -nocudainc -nocudalib --cuda-path=lint \
	-include lint/prelude.h

tidy: $(addprefix tidy-,$(TIDY_SOURCES))

tidy-%: %
	$(CLANG_TIDY) --quiet $< -- $(TIDY_FLAGS$(suffix $<)) -isystem $(CUDA_ROOT)/include
