- id: transfer-out-of-range
  kind: out-of-bounds
  summary: "{call} moves {size}, but its {end} has room for {room}"
  cause: The size or the offset of the transfer does not fit the allocation.
  fixes:
    - "the transfer is {factor} times the buffer: check whether the allocation counts elements where it should count bytes"
    - make the size and offset of the transfer fit the allocation; both are in bytes

- id: transfer-host-range
  kind: out-of-bounds
  summary: "{call} moves {size}, and its {end} on the host is shorter than that, or gone"
  cause: The driver crashed inside the host range of a transfer.
  fixes:
    - make the host buffer at least {size}, and keep it alive until the transfer has finished

- id: copy-wrong-direction
  kind: bad-api-use
  summary: "{call} takes its {end} for {declared} memory, which it is not"
  cause: The direction of the copy does not match its pointers, or the two pointers are swapped.
  fixes:
    - put the destination first and make the direction match; cudaMemcpyDefault works it out from the pointers
