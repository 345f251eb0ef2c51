# Installing Intel's GPU driver with apt or dpkg.

- id: intel-driver-packages-clash
  kind: package-conflict
  weight: 56
  match:
    - '(?:which is also in package|dependency problems prevent configuration of) (?<package>intel-(?:opencl|level-zero|igc|ocloc|gmmlib|media|fw-gpu)[\w.-]*|lib(?:igc|igdfcl|igdgmm|ze\d|ze-)[\w.-]*|level-zero[\w.-]*|xpu-smi)'
    - '(?<package>intel-(?:opencl|level-zero|igc|ocloc|media)[\w.-]*|lib(?:igc|igdfcl|igdgmm|ze\d|ze-)[\w.-]*|level-zero[\w.-]*|xpu-smi) : (?:Depends|Breaks|Conflicts): '
    - '(?<package>intel-(?:opencl|level-zero|igc|ocloc)[\w.-]*|libze-intel-gpu1) depends on .{1,80}; however:'
  summary: "{package} does not fit the other packages of Intel's GPU driver"
  cause: Intel's releases, its repository and the distribution name and split these packages differently, so they cannot be mixed.
  fixes:
    - remove the old packages (intel-opencl, intel-opencl-icd, intel-level-zero-gpu, libigc1), then install matching versions of all from one repository or one release
    - use the repository for your release of the distribution; `sudo apt --fix-broken install` adds a missing one such as ocl-icd-libopencl1
  sources:
    - https://github.com/intel/compute-runtime/issues/616
    - https://github.com/intel/compute-runtime/issues/388
  example:
    - "trying to overwrite '/usr/lib/libocloc.so', which is also in package intel-opencl-icd 24.35"
    - "intel-level-zero-gpu : Depends: intel-igc-opencl (= 1.0.85) but 1.0.90 is to be installed"
    - 'intel-opencl-icd depends on ocl-icd-libopencl1; however:'
  near_miss: "trying to overwrite '/usr/lib/firmware/a.bin', which is also in package intel-microcode 3.2"

- id: intel-dkms-for-other-kernel
  kind: driver-mismatch
  weight: 58
  match:
    - '\b(?:i915\w*|xe): (?:Unknown symbol|disagrees about version of symbol)'
    - 'Consult /var/lib/dkms/(?:intel-i915|i915-sriov|intel-xe|intel-platform)'
    - 'installed (?:intel-i915|i915-sriov|intel-xe)\S*-dkms package post-installation script'
    - 'could not insert .(?:i915|xe).: (?:Exec format error|Unknown symbol|Invalid argument)'
  summary: Intel's out-of-tree GPU module does not fit this kernel
  cause: Each release of the DKMS package supports only some kernels.
  fixes: &dkms
    - on a recent kernel, remove the DKMS package (`sudo apt purge intel-i915-dkms`), since the kernel's own driver knows Arc GPUs
    - if you need it, as for SR-IOV, install a release that lists this kernel with the kernel's headers, or boot an older kernel
  sources:
    - https://github.com/intel/ipex-llm/issues/12156
    - https://github.com/strongtz/i915-sriov-dkms/issues/237
  example:
    - "i915: Unknown symbol drm_dp_lttpr_count (err -2)"
    - 'modprobe: ERROR: could not insert ''i915'': Exec format error'
  near_miss: "snd_hda: Unknown symbol i915_audio_init (err -2)"

- id: intel-dkms-did-not-build
  kind: driver-mismatch
  weight: 58
  match: 'Bad return status for module build on kernel'
  near: 'intel-i915-dkms|i915-sriov-dkms|intel-xe\S*-dkms'
  summary: Intel's out-of-tree GPU module does not compile for this kernel
  cause: Each release of the DKMS package supports only some kernels.
  fixes: *dkms
  sources: https://github.com/strongtz/i915-sriov-dkms/issues/445
  example: "Loading new intel-i915-dkms-1.24 DKMS files...\nError! Bad return status for module build on kernel: 6.8.0-45-generic (x86_64)"
  near_miss: "Loading new zfs-2.1 DKMS files...\nError! Bad return status for module build on kernel: 6.8.0-45-generic (x86_64)"

- id: intel-driver-sources-differ
  kind: package-conflict
  weight: 40
  match: 'error: .{0,60}?\b(?<name>IGFX_\w+|GMM_\w+|GmmLib::\w+|IGC::\w+).{0,40}?(?:is not a member|was not declared|has no member)'
  summary: the gmmlib or IGC on this machine lacks {name}, which these driver sources need
  cause: Each release of the compute runtime or the media driver builds only with the releases that it names.
  fixes: install or build the releases of gmmlib and IGC that the release notes name, and remove older copies from /usr/local
  sources: https://github.com/intel/compute-runtime/issues/336
  example: "hw_helper.cpp:97:66: error: 'IGFX_DG1' is not a member of 'PRODUCT_FAMILY'"
  near_miss: "mesh.cpp:97:66: error: 'HEX' is not a member of 'Cell'"

- id: intel-module-not-loaded
  kind: no-device
  weight: 45
  match:
    - 'could not insert .(?<module>i915|xe).: (?<unsigned>Key was rejected|Required key not available)'
    - 'FATAL: Module (?<module>i915|xe) (?<absent>not found)'
  summary: the Intel GPU's kernel module, {module}, cannot be loaded
  cause: Secure Boot refuses a module that DKMS built, or this kernel was installed without it.
  fixes:
    - '{?unsigned}enrol the DKMS key with `mokutil --import`, turn off Secure Boot, or remove the DKMS package and use the kernel''s own driver'
    - '{?absent}install the kernel''s extra modules (linux-modules-extra on Ubuntu); xe needs Linux 6.8 or later, and WSL uses neither'
  sources: https://github.com/strongtz/i915-sriov-dkms
  example:
    - "modprobe: ERROR: could not insert 'i915': Key was rejected by service"
    - "modprobe: FATAL: Module xe not found in directory /lib/modules/5.15.0-60-generic"
  near_miss: "modprobe: FATAL: Module xen not found in directory /lib/modules/5.15.0-60-generic"

- id: intel-channel-is-shadowed
  kind: package-conflict
  weight: 45
  match: 'package (?<package>(?:dpcpp|dpctl|dpnp|numba-dpex|intel-|mkl-dpcpp|onemkl)\S*) is excluded by strict repo priority'
  summary: conda may not take {package} from Intel's channel
  cause: With strict priority, a channel that comes earlier hides the packages of the same name in later ones.
  fixes: put Intel's channel first, or run `conda config --set channel_priority flexible`
  sources: https://github.com/soda-inria/sklearn-numba-dpex/pull/68
  example: "- package dpcpp_linux-64-2022.2.0 is excluded by strict repo priority"
  near_miss: "- package pandas-2.2.0 is excluded by strict repo priority"
