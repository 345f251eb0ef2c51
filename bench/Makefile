# Builds the benchmark's programs into OUT. `make bench` at the top runs them.
OUT ?= $(abspath ../build/bench)
BYPASS = -L$(OUT) -lbypass
FLAGS = -g -O2 -Wall -Wextra

.PHONY: all
all: $(OUT)/load_driver $(if $(shell command -v nvidia-smi),$(OUT)/cuda_loop,$(OUT)/opencl_loop)

$(OUT)/libbypass.so: bypass.c ../src/probe/hook.h ../src/probe/arch.h
	@mkdir -p $(OUT)
	$(CC) $(FLAGS) -I../src -shared -fPIC -o $@ $< -ldl

$(OUT)/load_driver: load_driver.c $(OUT)/libbypass.so
	$(CC) $(FLAGS) -o $@ $< -ldl

$(OUT)/opencl_loop: opencl_loop.c worker.h $(OUT)/libbypass.so
	$(CC) $(FLAGS) -o $@ $< $(BYPASS) -Wl,-rpath,$(OUT) -lOpenCL

$(OUT)/cuda_loop: cuda_loop.cu worker.h $(OUT)/libbypass.so
	nvcc -g -O2 -arch=native -o $@ $< $(BYPASS) -Xlinker -rpath=$(OUT)
