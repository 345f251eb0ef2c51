- id: stack-overflow-in-gpu-call
  kind: stack-overflow
  summary:
    - a thread with a stack of {size} overflowed it while launching kernel `{kernel}`
    - a thread with a stack of {size} overflowed it inside a GPU call
    - a thread overflowed its stack inside a GPU call
  cause: A driver needs tens of kilobytes of stack, and more when it loads or compiles a kernel.
  fixes:
    - "give the thread a stack of 1 MiB or more: pthread_attr_setstacksize in C, -Xss in Java, OMP_STACKSIZE in OpenMP"

- id: thread-stack-overflow
  kind: stack-overflow
  summary:
    - a thread overflowed its stack of {size}
    - a thread overflowed its stack
  cause: Recursion without end, or large local arrays. The GPU is not involved.
  fixes:
    - end the recursion or move large arrays to the heap; otherwise raise the stack with `ulimit -s` or pthread_attr_setstacksize

- id: driver-crash
  kind: driver-crash
  summary:
    - the process crashed with {signal} in {module}, inside {call}
    - the process crashed with {signal} in {module}
    - the process crashed with {signal} inside a GPU library
  cause: >-
    A GPU library crashed, and no recorded call explains it. It may have been given a bad host pointer,
    the heap may have been overwritten, or the driver may have a bug.
  fixes:
    - check the pointers and sizes given to {call}
    - build the host code with -fsanitize=address; if that finds nothing, try a newer driver

- id: host-crash
  kind: host-crash
  summary: the process crashed with {signal} in host code, outside the GPU's libraries
  cause: The crash is in ordinary host code, and no recorded GPU call explains it.
  fixes:
    - look at the marked line; to find where a bad pointer came from, build with -fsanitize=address

- id: crash-without-stack
  kind: host-crash
  summary:
    - "{?unwatched}the command crashed with {signal} before any GPU library was seen to load"
    - the process crashed with {signal}, and its stack could not be captured
  cause: >-
    Crash capture starts when a GPU library loads. It also misses a thread that blocks the signal, and
    an overflow of the stack of a thread that has made no GPU call, such as a CPU device's worker.
  fixes:
    - run the program under a debugger, as in `gdb -ex run -ex bt --args PROGRAM`
    - "{?watched}if a kernel on a CPU device has large private arrays, raise the stack with `ulimit -s`"
