# Builds each case X.c to $(OUT)/X:  make -C tests/cases/opencl OUT=/abs/dir
OUT ?= $(abspath ../../../build/cases/opencl)

# The lines marked GUILTY depend on these flags, so the environment's CFLAGS do not apply.
CASE_FLAGS := -g -O1 -Wall -Wextra -Werror

.PHONY: all
all: $(patsubst %.c,$(OUT)/%,$(wildcard *.c))

$(OUT)/%: %.c case.h Makefile | $(OUT)
	$(CC) $(CASE_FLAGS) $< -o $@ -lOpenCL -pthread

$(OUT):
	mkdir -p $@
