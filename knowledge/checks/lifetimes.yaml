- id: freed-before-launch
  kind: use-after-free
  summary:
    - kernel `{kernel}` was given a buffer that had already been freed
    - a kernel was given a buffer that had already been freed
  cause: The pointer outlived its allocation. A graph or a kernel object keeps the pointers that it was given.
  fixes:
    - keep the buffer alive until its last launch has finished, or pass the buffer that replaced it

- id: freed-in-flight
  kind: use-after-free
  summary:
    - a buffer was freed while kernel `{kernel}` could still use it
    - a buffer was freed while a transfer could still use it
  cause: A launch or a transfer only queues its work. This kind of free does not wait for that work.
  fixes:
    - wait for the work before the free, or queue the free on the same stream or queue as the work

- id: freed-before-transfer
  kind: use-after-free
  summary:
    - "{call} was given a buffer that had already been freed"
    - a transfer was given a buffer that had already been freed
  cause: The pointer outlived its allocation.
  fixes:
    - free the buffer only after its last transfer

- id: freed-before-host-access
  kind: use-after-free
  summary: host code used memory that had been freed through the GPU's API
  cause: Pinned, managed and SVM memory is unmapped when it is freed.
  fixes:
    - free the buffer only after the host has last used it

- id: released-buffer
  kind: use-after-free
  summary:
    - kernel `{kernel}` was given a buffer that had been released
    - "{call} was given a buffer that had been released"
  cause: Setting a kernel argument does not keep its buffer alive. Only work that is already queued does.
  fixes:
    - release the buffer only after its last use is queued; in C++, look for a temporary cl::Buffer

- id: released-handle
  kind: bad-api-use
  summary:
    - "{?again}{call} released the same {what} a second time"
    - "{call} used a released {what}"
  cause: A handle is invalid once its last reference is released or it is destroyed.
  fixes:
    - release the {what} once, after its last use; each further owner must retain it

- id: double-free
  kind: bad-api-use
  summary: "{call} was given a buffer that had already been freed"
  cause: Two owners each free one allocation, as when an object that holds the pointer is copied.
  fixes:
    - give the buffer one owner, and set the pointer to null once it is freed

- id: free-of-inner-pointer
  kind: bad-api-use
  summary: "{call} was given a pointer into the middle of a buffer"
  cause: Only the address that the allocation returned can be freed.
  fixes:
    - keep the pointer that the allocation returned, and free that
