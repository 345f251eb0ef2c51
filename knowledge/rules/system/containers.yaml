# Access to the device files of a GPU, on the host and in containers.

- id: container-started-without-gpu
  kind: no-device
  severity: warning
  weight: 40
  match: 'The NVIDIA Driver was not detected'
  summary: the container was started without the GPU
  cause: The driver is passed in only on request.
  fixes: start it with --gpus all (Apptainer takes --nv), and install the NVIDIA Container Toolkit on the host
  sources: https://github.com/NVIDIA/nvidia-docker/issues/1071
  example: "WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available."
  near_miss: "The NVIDIA Driver was detected"

- id: render-node-denied
  kind: no-device
  match: '/dev/dri/(?:renderD\d+|by-path/[^\s"]*render)\b.{0,60}(?:EACCES|[Pp]ermission denied)'
  summary: this user may not open the GPU's render node
  cause: It belongs to the render group. A desktop login grants it too, which is why it fails only over SSH, in a service or in a container.
  fixes: run `sudo usermod -aG render,video $USER` and log in again; give a container --group-add with the number that `ls -ln /dev/dri` shows
  sources: https://github.com/ollama/ollama/blob/HEAD/docs/troubleshooting.mdx
  example: "failed to open /dev/dri/renderD128: Permission denied"
  near_miss: "opened /dev/dri/renderD128"

- id: container-device-not-on-host
  kind: no-device
  match:
    - 'adding custom device \W{0,2}(?<device>/dev/(?:dri|kfd|nvidia|dxg|accel)[\w/-]*)\W.{0,60}?no such file'
    - '(?:daemon|Error):.{0,60}stat (?<device>/dev/(?:dri|kfd|nvidia|dxg|accel)[\w/-]*): no such file'
  details: '/dev/nvidia-(?<uvm>uvm)'
  summary: the container was to get {device}, and the host has no such device
  cause: The GPU's kernel driver is not loaded, or the engine runs in a virtual machine, as Docker Desktop does.
  fixes:
    - '{?uvm}after a boot, load the module and create its nodes with `sudo nvidia-modprobe -u -c 0`'
    - check `ls -l {device}` on the host, and use Docker Engine rather than Docker Desktop; in WSL, pass /dev/dxg and /usr/lib/wsl instead
  sources: https://github.com/eleiton/ollama-intel-arc/issues/16
  example:
    - 'docker: error gathering device information while adding custom device "/dev/dri": no such file or directory.'
    - 'adding custom device "/dev/nvidia-uvm-tools": lstat /dev/nvidia-uvm-tools: no such file or directory'
  near_miss: 'docker: error gathering device information while adding custom device "/dev/ttyUSB0": no such file or directory.'

- id: container-engine-has-no-gpu
  kind: no-device
  weight: 45
  match:
    - 'could not select device driver \W{0,2}(?:nvidia|amd|cdi)'
    - 'CDI spec not found|failed to discover GPU vendor from CDI|unresolvable CDI devices (?:amd|intel)'
  summary: the container engine does not know how to pass in a GPU
  cause: --gpus needs the GPU maker's container toolkit, set up for this engine.
  fixes:
    - for NVIDIA, install nvidia-container-toolkit, run `sudo nvidia-ctk runtime configure --runtime=docker`, and restart Docker
    - for Intel and AMD, use --device /dev/dri instead, and for AMD also --device /dev/kfd
  sources: https://github.com/portainer/portainer/issues/7725
  example: "docker: Error response from daemon: AMD CDI spec not found"
  near_miss: "CDI spec written to /etc/cdi"

- id: container-without-gpu-lacks-driver
  kind: no-device
  weight: 60
  match: '\blib(?:cuda|nvidia-ml)\.so\.1: cannot open shared object|Found no NVIDIA driver'
  unless_line: '(?&only-a-remark)'
  requires: 'The NVIDIA Driver was not detected'
  replaces: container-started-without-gpu
  summary: the container was started without the GPU, so it has no driver
  cause: The driver's libraries are not in the image. The container's runtime mounts the host's, and only when asked for a GPU.
  fixes: start it with --gpus all (Apptainer takes --nv), and install the NVIDIA Container Toolkit on the host
  sources: https://github.com/abetlen/llama-cpp-python/issues/1882
  example: "WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available.\nOSError: libcuda.so.1: cannot open shared object file: No such file or directory"
  near_miss: 'OSError: libcuda.so.1: cannot open shared object file: No such file or directory'
