- id: unordered-access
  kind: missing-sync
  summary: "{later} uses a buffer without waiting for {earlier}"
  cause: >-
    Work on different streams or queues, or on one out-of-order queue, runs in any order unless an
    event or a wait orders it.
  fixes:
    - "{?cuda}call cudaEventRecord after the first and cudaStreamWaitEvent before the second, or put both on one stream"
    - "{?opencl}put the first's event in the second's wait list, or put both on one in-order queue"

- id: use-after-fork
  kind: fork
  summary: a forked child process tried to use the GPU that its parent had set up
  cause: A driver's threads and device mappings do not survive a fork.
  fixes:
    - fork before the first GPU call, or exec in the child
    - in Python, call multiprocessing.set_start_method("spawn")
