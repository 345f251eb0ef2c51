# The NVIDIA driver as nvidia-smi and its installers report it.

- id: nvidia-driver-library-mismatch
  kind: driver-mismatch
  confidence: certain
  weight: 62
  match:
    - '(?i)driver/library version mismatch|(?:\b(?:nvml|nvidia|cuda).{0,60}|^)driver ?[/ ] ?library version mismatch'
    - 'NVRM: API mismatch'
    - '(?i)RM has detected an NVML/RM version mismatch'
    - 'Mismatch in versions between nvidia-smi and NVML'
    - 'Version mismatch(?: detected between the NVIDIA|: nvidia\.ko)'
    - 'nvidia-(?:nvswitch|modeset): Version mismatch'
    - 'API mismatch: the NVIDIA kernel module has'
    - 'this kernel module has the version \d{3}\.\d'
  details:
    - 'client (?:.{0,60} )?has the version (?<client>[\d.]*\d)'
    - 'NVML library version: (?<client>[\d.]*\d)'
  summary:
    - the NVIDIA libraries are version {client}, and the loaded kernel module is another
    - the NVIDIA libraries and the loaded kernel module are of different versions
  cause: The driver's packages were updated, often unattended, while the old kernel module stayed loaded.
  fixes:
    - >-
      reboot, or stop all GPU users and reload the modules: `sudo rmmod nvidia_uvm nvidia_drm nvidia_modeset nvidia &&
      sudo modprobe nvidia`
    - >-
      if it survives a reboot, two drivers are installed: compare `cat /proc/driver/nvidia/version` with the packages,
      and remove one
    - if a copy of libnvidia-ml.so is on LD_LIBRARY_PATH or in LD_PRELOAD, take it off
    - if it stays, purge the driver (`sudo apt purge 'nvidia-*' 'libnvidia-*'`, which takes the container toolkit too; never on a Jetson), reinstall one version and reboot; an image must hold no driver packages of its own
  symptoms: nvidia-smi stopped working after an update
  sources:
    - https://github.com/NVIDIA/nvidia-docker/issues/182
    - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/src/nvidia/arch/nvalloc/unix/src/osapi.c
  example:
    - 'Failed to initialize NVML: Driver/library version mismatch'
    - 'Error: API mismatch: the NVIDIA kernel module has version 304.117,'
    - 'NVRM: this kernel module has the version 470.103.01.  Please'
    - 'Failed to initialize NVML: Driver / library version mismatch'
  near_miss:
    - 'NVML library version: 550.54'
    - "vboxdrv: this kernel module has the version 6.1\n"
    - "ODBC Driver / Library version mismatch detected\nconnect failed"

- id: nvidia-smi-no-driver
  kind: no-device
  weight: 50
  match: '(?i)NVIDIA-SMI has failed because it could|(?:^(?:it )?|(?:failed|because)(?: it|:)? |error: |nvidia-smi:? )could ?n.?t communicate with the NVIDIA driver'
  summary: the NVIDIA kernel module is not loaded
  cause: Mostly the kernel was updated and the module was not rebuilt for it, or Secure Boot refuses the module.
  fixes:
    - run `sudo modprobe nvidia` and read its error; `lspci | grep -i nvidia` shows whether there is a card
    - >-
      install the headers of the running kernel and rebuild the driver: `sudo apt install linux-headers-$(uname -r) &&
      sudo dkms autoinstall`, then reboot
    - if `mokutil --sb-state` says enabled, enrol the module's key or turn Secure Boot off
    - otherwise reinstall the driver; a laptop may need `sudo prime-select nvidia`, and a container every /dev/nvidia* and the libraries of the host's version
  symptoms: nvidia-smi cannot communicate with the driver after a kernel update or a reboot
  sources:
    - https://ai-infrastructure.net/install-lifecycle/
    - https://tech.nithinaneesh.com/2025/08/fixing-nvidia-drivers-under-secure-boot.html
  example:
    - NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.
    - 'nvidia-smi has failed because it couldn''t communicate with the nvidia driver'
  near_miss:
    - 'NVIDIA-SMI 550.54 Driver Version: 550.54'
    - "WARNING: could not communicate with the NVIDIA driver; running on CPU\nepoch 1"
    - "If nvidia-smi says it couldn't communicate with the NVIDIA driver, reboot.\nInstalling..."

- id: nvidia-module-missing
  kind: driver-mismatch
  weight: 55
  match:
    - 'Module (?:alias )?nvidia\S* not found(?: in directory (?<folder>\S+)|\.)'
    - 'could not insert .nvidia\w*.: (?:Exec format error|Invalid argument|Unknown symbol)'
    - 'nvidia\w*: (?:disagrees about version of symbol|version magic|Unknown symbol)'
    - 'Bad return status for module build on kernel.*nvidia|/var/lib/dkms/nvidia\S*/make\.log'
    - 'Unable to load the kernel module .nvidia|(?:ERROR: |^(?=.{37}(?:$| for the currently)))Unable to find the kernel source tree'
    - 'Could not (?:resolve Linux kernel version|locate Linux kernel version string)'
    - 'The kernel (?:header file|source path|output path) \S+ (?:does not exist|is invalid)'
    - 'ERROR: (?:Missing \S+ kernel (?:headers|modules tree) for module nvidia|module not found: .nvidia)'
    - 'Failed to find module .nvidia'
    - 'NVIDIA kernel module missing\. Falling back to nouveau'
    - 'Building and installing nvidia\S*kmod\S*.{0,80}FAILED'
    - 'FATAL: (?:failed to install elfutils\S*(?: packages\.)? RHEL entitlement|no NVIDIA driver generated)'
    - 'The driver installation is unable to locate the kernel source'
    - 'Unable to load the \Wnvidia[\w-]*\W kernel module'
    - '(?:ERROR: |^(?=.{53} located))Unable to determine the version of the kernel sources|Neither the \S+ nor the \S+ kernel header file exists'
    - 'KLD nvidia\S*: depends on \S+ - not available or version mismatch|module nvidia\w*: \S+ section size must match'
    - 'could not find module by name[= ].nvidia|FATAL: nvidia\w* not found in directory|/var/lib/dkms/nvidia\S*/dkms\.conf does not exist'
  summary: there is no NVIDIA kernel module that fits the running kernel
  cause: The module must be built for each kernel, with its headers and by a driver release that knows that kernel.
  fixes:
    - run `sudo apt install linux-headers-$(uname -r) && sudo dkms autoinstall`, then reboot
    - if that build fails, install a newer driver, or boot the previous kernel
    - 'otherwise reinstall the driver from the distribution''s packages (`sudo ubuntu-drivers install`)'
  sources:
    - https://ai-infrastructure.net/install-lifecycle/
    - https://github.com/NVIDIA/gpu-driver-container
    - https://github.com/NVIDIA/nvidia-installer/blob/HEAD/kernel.c
  example:
    - 'modprobe: FATAL: Module nvidia not found in directory /lib/modules/6.8.0-40-generic'
    - '==> ERROR: module not found: ''nvidia_uvm'''
    - 'ERROR: Unable to load the ''nvidia-drm'' kernel module.'
    - 'KLD nvidia.ko: depends on kernel - not available or version mismatch'
    - 'modprobe: ERROR: could not find module by name=''nvidia_390'''
    - 'Unable to find the kernel source tree for the currently running kernel.'
    - 'ERROR: The kernel output path ''/lib/modules/6.8.0/build'' does not exist.'
    - 'modinfo: ERROR: Module alias nvidia not found.'
  near_miss:
    - 'modprobe: FATAL: Module zfs not found in directory /lib/modules/6.8.0-40-generic'
    - "Building VMware modules\nUnable to find the kernel source tree for vmmon\n"
    - "Building r8168\nUnable to determine the version of the kernel sources\n"
    - "falco-driver-loader\nCould not locate Linux kernel version\n"

- id: nvidia-module-not-signed
  kind: no-device
  weight: 58
  match:
    - '(?:could not insert|Failed to insert module) .nvidia\w*.: (?:Key was rejected|Required key not available|Operation not permitted)'
    - 'kernel module failed to load.{0,60}because it was not signed'
    - 'could not insert module \S*nvidia\S*\.ko: (?:Key was rejected|Required key not)'
  summary: the kernel refuses to load the NVIDIA module
  cause: With Secure Boot on, the kernel loads only modules signed with an enrolled key.
  fixes: >-
    enrol the key with `sudo mokutil --import /var/lib/shim-signed/mok/MOK.der` and reboot, install the distribution's
    signed driver, or turn Secure Boot off
  sources:
    - https://unix.stackexchange.com/questions/535434/what-exactly-is-mok-in-linux-for/535440
    - https://www.fixwikihub.com/articles/linux-kernel-module-signature-verification-failed-secure-boot
  example:
    - "modprobe: ERROR: could not insert 'nvidia': Key was rejected by service"
    - 'insmod: ERROR: could not insert module nvidia.ko: Key was rejected by service'
  near_miss: "modprobe: ERROR: could not insert 'vboxdrv': Key was rejected by service"

- id: nvidia-smi-no-devices
  kind: no-device
  weight: 35
  match:
    - '(?:^|nvidia-smi\W{1,4})No devices were found'
    - 'could not insert .nvidia\w*.: No such device'
    - 'NVRM: No NVIDIA (?:GPU|graphics adapter|devices) (?:found|probed)|Unable to find any NVIDIA devices\W*$'
    - 'Failed to initialize the NVIDIA (?:kernel module|GPU|graphics device)'
    - 'ValueError: (?:invalid literal|could not convert).{0,40}\WNo devices were found'
  summary: the NVIDIA driver finds no GPU that it can use
  cause: The card failed to start, belongs to another driver or another job, or needs another branch of the driver.
  fixes:
    - read the reason in `sudo dmesg | grep NVRM`; RTX 50 and other Blackwell cards need the open kernel module
    - in a batch job or a container, ask for a GPU
    - 'check with `lspci -d 10de:` that there is an NVIDIA card, or that the virtual machine was given one; if there is none, remove the driver'
  sources: https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/nvidia/nv.c
  example:
    - "$ nvidia-smi\nNo devices were found"
    - 'ValueError: could not convert string to float: ''No devices were found'''
    - 'NVRM: No NVIDIA devices probed.'
  near_miss:
    - '2 devices were found'
    - 'ValueError: Bluetooth scan: No devices were found'
    - "Unable to find any NVIDIA devices, falling back to CPU\nok"

- id: nvidia-smi-lost-gpu
  kind: hardware
  weight: 53
  match:
    - 'Unable to determine the device handle for GPU ?(?<gpu>\S*?):? (?:Unknown Error|GPU is lost)'
    - 'Unable to determine the device handle for (?:GPU|gpu).*: (?:Unknown Error|Not Found|Unable to communicate)'
  summary: a GPU has stopped answering the driver
  cause: It has mostly dropped off the PCIe bus, through heat, a weak power supply or a bad seat.
  fixes:
    - look for Xid 79 in `sudo dmesg`, and reboot
    - check the power supply and its cables, the temperature, and the seating of the card and any riser
    - if it recurs, lower the power limit (`nvidia-smi -pl`), boot with pcie_aspm=off, and try another driver version
  sources: https://github.com/leptonai/gpud/blob/HEAD/components/registry.go
  example: 'Unable to determine the device handle for GPU0000:65:00.0: Unknown Error'
  near_miss: 'Got the device handle for GPU0000:65:00.0'

- id: nvidia-driver-library-missing
  kind: library-missing
  weight: 45
  match:
    - '\blib(?:cuda|nvidia-ml|nvidia-encode|nvcuvid)\.so\.1: cannot open shared object'
    - 'libcuda\.so\.1, needed by \S+, not found'
    - 'Failed to LoadLibrary(?:Ex)? nvcuda\.dll'
    - 'NVIDIA-SMI couldn.t find libnvidia-ml\.so'
    - 'Cannot load (?:lib(?:cuda|nvidia-encode|nvcuvid)\.so|nvcuda\.dll|nvcuvid\.dll|nvEncodeAPI\w*\.dll)'
    - 'Unable to dynamically load the \W{1,2}cuda\W{1,2} shared library'
    - 'Unable to load (?:DLL|shared library) .(?:nvcuda|libcuda|nvml)\b'
    - '\bnvcuda\.dll\W{0,2} (?:was not found|is missing)'
    - 'Could not dynamically load CUDA$'
    - '\bdlopen\W{1,2}lib(?:cuda|nvidia-ml)\.so[.\d]*\W{1,3}failed'
    - '(?:找不到|丢失|не обнаружила|отсутствует|il manque|encontró) ?nvcuda\.dll|nvcuda\.dll\W{0,2} (?:nicht gefunden|est introuvable|が見つから)'
  unless_line: '\bW \S+\.cc|Warning\b|level=(?i:info|debug)|^(?:DEBUG?|INFO)\b|nvidia-container-cli|(?i:continuing (?:on|with|without)|falling back)|Detected non-NVML'
  details: '(?<nix>/nix/store/|NixOS)'
  summary: the NVIDIA driver's own library is not there
  cause: >-
    libcuda.so.1 and libnvidia-ml.so.1 come with the driver, and never with the toolkit or a pip package. A container
    gets them from its runtime, and not during a build.
  fixes:
    - '{?nix}on NixOS, add /run/opengl-driver/lib to LD_LIBRARY_PATH'
    - 'in a container, start it with `--gpus all` (Apptainer: `--nv`); on a cluster, run on a GPU node; for linking alone, use the toolkit''s lib64/stubs'
    - otherwise install the NVIDIA driver; if the file is there, run `sudo ldconfig` or add its folder to LD_LIBRARY_PATH (on WSL2, /usr/lib/wsl/lib)
    - on a machine with no NVIDIA GPU, install the CPU build of the package
    - for video encoding in a container, add `video` to NVIDIA_DRIVER_CAPABILITIES
  sources:
    - https://github.com/NVIDIA/cudf/issues/6725
    - https://github.com/SauersML/gam/issues/205
  example:
    - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
    - 'Unable to dynamically load the "cuda" shared library - searched for library names: ["cuda"]'
    - '[AVHWDeviceContext @ 0x55] Could not dynamically load CUDA'
    - 'dlopen libcuda.so.1 failed'
    - '找不到 nvcuda.dll'
  near_miss:
    - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
    - 'DEBU could not load NVML library: libnvidia-ml.so.1: cannot open shared object file'

- id: nvidia-unversioned-libcuda
  kind: library-missing
  weight: 52
  match:
    - '\blibcuda\.so: cannot open shared object'
    - 'cannot find -lcuda\b(?!\w)'
    - 'libcuda\.so cannot found'
  unless_line: '\bW \S+\.cc|Warning\b|level=(?:INFO|DEBUG)'
  summary: the unversioned libcuda.so was not found
  cause: Some programs ask for libcuda.so, while WSL2 and containers put only libcuda.so.1 on the library path.
  fixes:
    - on WSL2, run `export LD_LIBRARY_PATH=/usr/lib/wsl/lib:$LD_LIBRARY_PATH`
    - >-
      elsewhere, find libcuda.so.1 with `ldconfig -p | grep libcuda` and link it: `ln -s libcuda.so.1 libcuda.so`; if
      there is none, install the driver or use `--gpus all`
    - for linking alone, add the toolkit's lib64/stubs to LIBRARY_PATH
  sources:
    - https://github.com/facebookresearch/nougat/issues/105
    - https://github.com/triton-lang/triton/blob/main/third_party/nvidia/backend/driver.py
  example: 'Could not load library libcudnn_cnn_infer.so.8. Error: libcuda.so: cannot open shared object file'
  near_miss: 'ImportError: libcudart.so: cannot open shared object file'

- id: nvidia-profiler-not-permitted
  kind: no-device
  weight: 50
  match:
    - 'ERR_NVGPUCTRPERM'
    - 'CUPTI_ERROR_INSUFFICIENT_PRIVILEGES'
  summary: this user may not read the GPU's performance counters
  cause: The driver keeps them for administrators unless it is told otherwise.
  fixes: 'profile as root (Docker: `--cap-add SYS_ADMIN`), or load the module with NVreg_RestrictProfilingToAdminUsers=0'
  sources: https://github.com/NVIDIA/open-gpu-kernel-modules/blob/HEAD/kernel-open/nvidia/nv-reg.h
  example: '==ERROR== ERR_NVGPUCTRPERM - no permission for the counters on device 0'
  near_miss: '==PROF== Connected to process 41'

- id: nvidia-smi-crashed
  kind: driver-crash
  weight: 24
  match: '[Ss]egmentation fault +(?:\(core dumped\) +)?(?:sudo )?\S*nvidia-smi\b'
  summary: nvidia-smi itself crashed
  cause: It or the driver's library has a bug, or they are of different versions. Some Windows drivers did this in WSL 2 while CUDA still worked.
  fixes: update the driver (for WSL 2, that of Windows), or go back to an earlier one, and remove stray copies of nvidia-smi and libnvidia-ml
  sources: https://github.com/microsoft/WSL/issues/11277
  example: '[1]    812 segmentation fault  nvidia-smi'
  near_miss: '[1]    812 segmentation fault  ./solver'

- id: nvidia-profiler-lacks-gpu
  kind: unsupported-feature
  weight: 30
  match:
    - 'nvprof is not supported on devices with compute capability'
    - '==ERROR== Profiling is not supported on device'
  summary: this profiler does not support this GPU
  cause: nvprof ends with Turing, and current Nsight Compute starts with Volta or later.
  fixes: use Nsight Systems (`nsys profile`) or Nsight Compute (`ncu`) for a new GPU, and nvprof or an older Nsight for an old one
  sources: https://github.com/PaddleJitLab/CUDATutorial/issues/5
  example: '======== Warning: nvprof is not supported on devices with compute capability 8.0 and higher.'
  near_miss: '==4120== NVPROF is profiling process 4120'

- id: nvidia-smi-gave-no-number
  kind: unsupported-feature
  weight: 24
  match: 'ValueError: (?:invalid literal for int|could not convert string to float).{0,24}?(?<value>\[(?:Not Supported|Insufficient|Unknown Error)[\w ]*\]?)'
  summary: the program wanted a number from nvidia-smi, and got {value}
  cause: MIG, virtual GPUs, WSL2 and some GeForce cards do not report every value.
  fixes: update the program so that it skips such a value, or turn off its GPU monitoring; for MIG, ask about the instance and not the whole GPU
  sources: https://github.com/pyg-team/pytorch_geometric/pull/10475
  example: "ValueError: could not convert string to float: '[Not Supported]'"
  near_miss: "ValueError: could not convert string to float: 'N/A'"

- id: nvidia-smi-lacks-field
  kind: driver-mismatch
  weight: 47
  match: 'Field \\?"(?!name\W)(?<field>[a-z][\w.]*)\\?" is not a valid field to query(?! \w)'
  unless_line: '(?i)\b(?:warn\w*|debug)\b'
  summary: this nvidia-smi does not know the field {field}
  cause: The fields differ between releases of the driver; 470 has no compute_cap.
  fixes: update the driver, or tell the program the value yourself, as with CUDA_COMPUTE_CAP=86; `nvidia-smi --help-query-gpu` lists the fields
  sources: https://github.com/huggingface/candle/issues/733
  example: 'Field "compute_cap" is not a valid field to query.'
  near_miss:
    - 'Field "name" is required'
    - "SOQL error: Field 'Account.foo' is not a valid field to query\n"
    - 'django: ValueError: Field "owner" is not a valid field to query on'
