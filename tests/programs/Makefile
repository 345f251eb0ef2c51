# Builds the stand-in driver and the programs that use it: make OUT=FOLDER
ifndef OUT
$(error name a folder for the results, as in: make OUT=../../build/programs)
endif

WARNINGS = -Wall -Wextra -Werror
CFLAGS = -std=gnu17 -O1 -g -pthread $(WARNINGS)
CXXFLAGS = -O1 -g $(WARNINGS)
HEADERS = $(wildcard *.h standin/*.h) Makefile
DRIVER = $(OUT)/libcuda.so.1
BESIDE = -Wl,--enable-new-dtags,-rpath,'$$ORIGIN'
LINK = $(DRIVER) $(BESIDE)
SOURCES = $(filter %.c %.cpp,$^)

DRIVERS = libcuda.so.1 copy/libcuda.so.1 old/libcuda.so.1 private/libcuda.so.1
DIRECT = direct-lazy direct-now direct-no-plt direct-no-pie
PROGRAMS = $(DIRECT) loader process streams faults crashes crashes-no-debug overrun templates
LIBRARIES = libplugin.so libconstructor.so libengine.so

# direct-asan and crashes-clang need tools that may be missing, so their tests ask for them.
.PHONY: all
all: $(addprefix $(OUT)/,$(DRIVERS) $(PROGRAMS) $(LIBRARIES))

# As in NVIDIA's driver, its references to its own functions do not go through the symbol table.
EXPORTS = current
$(OUT)/old/libcuda.so.1: private EXPORTS = old
$(OUT)/private/libcuda.so.1: private EXPORTS = private
$(addprefix $(OUT)/,$(DRIVERS)): $(wildcard standin/*.c standin/*.map) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -shared -fPIC -Wl,-soname,libcuda.so.1,-Bsymbolic,-z,now \
	    -Wl,--version-script=standin/$(EXPORTS).map -o $@ $(SOURCES)

$(OUT)/direct-lazy: private EXTRA = -Wl,-z,lazy
$(OUT)/direct-now: private EXTRA = -Wl,-z,now,-z,relro
$(OUT)/direct-no-plt: private EXTRA = -fno-plt
$(OUT)/direct-no-pie: private EXTRA = -fno-pie -no-pie
$(OUT)/direct-asan: private EXTRA = -fsanitize=address
$(OUT)/direct-asan: private CC = gcc
$(OUT)/direct-%: direct.c workload.c $(DRIVER)
	$(CC) $(CFLAGS) $(EXTRA) -o $@ $(SOURCES) $(LINK)

$(OUT)/loader: loader.c workload.c $(DRIVER)
	$(CC) $(CFLAGS) -DINDIRECT -o $@ $(SOURCES) $(BESIDE) -ldl

$(OUT)/crashes-no-debug: private EXTRA = -g0
$(OUT)/crashes-clang: private CC = clang
$(OUT)/crashes-%: crashes.c $(DRIVER)
	$(CC) $(CFLAGS) $(EXTRA) -o $@ $(SOURCES) $(LINK)

# Lazy binding saves the vector registers on the stack, which a 16 KiB thread can ill afford.
$(OUT)/faults: private EXTRA = -Wl,-z,now
$(OUT)/process: workload.c
$(OUT)/%: %.c $(DRIVER)
	$(CC) $(CFLAGS) $(EXTRA) -o $@ $(SOURCES) $(LINK)

$(OUT)/templates: templates.cpp $(DRIVER)
	$(CXX) $(CXXFLAGS) -o $@ $(SOURCES) $(LINK)

$(OUT)/libplugin.so: workload.c
$(OUT)/libconstructor.so: constructor.c workload.c
$(OUT)/libengine.so: engine.c
$(addprefix $(OUT)/,$(LIBRARIES)): $(DRIVER)
	$(CC) $(CFLAGS) -shared -fPIC -o $@ $(SOURCES) $(LINK)
