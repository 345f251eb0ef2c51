# Any library that is missing, and any symbol that is undefined or of the wrong version.

- id: any-missing-library
  kind: library-missing
  weight: 30
  match:
    - '(?<library>[^\s:''"(=]++): cannot open shared object file: No such file'
    - '(?<library>[^\s:''"(=]++): cannot open shared object file(?!: [PT])'
    - '^(?<library>\S+\.so[\d.]*) => not found'
    - 'Error loading shared library (?<library>\S+): No such file'
    - '(?<library>[^\s:''"(=]++): \S{0,3}?(?:无法打开共享(?:对象|目标)文件|無法開啟共用|共有オブジェクトファイルを開けません|동적 오브젝트 파일을 열 수 없습니다|Kann die Shared-Object-Datei nicht|[Nn]e peut ouvrir le fichier d|no se puede abrir el (?:fichero|archivo) del objeto|o é possível abrir arquivo|евозможно открыть разделяемый|impossibile aprire il file oggetto)'
    - 'Library not loaded: (?:\S*/)?(?<library>[^\s/]+\.dylib)'
    - '(?:dlopen failed|CANNOT LINK EXECUTABLE[^:]*): library "(?<library>[^"]+)" not found'
  details:
    - '(?<program>[^\s:]++): error while loading shared libraries'
    - 'Library not loaded: \S+\.(?<mac>dylib)'
  unless_line: '^(?:DEBUG?|INFO)\b|level=(?i:debug)'
  summary: "the library {library} was not found"
  cause: The dynamic loader looked in the binary's run path, LD_LIBRARY_PATH and the system's folders, and it is in none.
  fixes:
    - "look for it with `find / -name '{library}*' 2>/dev/null`; if it is there, add its folder to LD_LIBRARY_PATH, or to /etc/ld.so.conf.d and run `ldconfig`"
    - if it is not, install the package that provides exactly {library}; another version number will not do
    - "`gpuwhy inspect {program}` lists every library that it needs"
    - '{?mac}on macOS the variable is DYLD_LIBRARY_PATH, which System Integrity Protection drops; link with -Wl,-rpath,FOLDER'
  symptoms:
    - cannot open shared object file, a library is not found
  sources:
    - https://man7.org/linux/man-pages/man8/ld-linux.so.8.html
    - https://github.com/pjreddie/darknet/issues/366
  example:
    - "./solver: error while loading shared libraries: libmesh.so.3: cannot open shared object file: No such file or directory"
    - "	libmesh.so.3 => not found"
    - 'ImportError: libmesh.so.3: 无法打开共享对象文件: 没有那个文件或目录'
    - 'dyld: Library not loaded: @rpath/libmesh.3.dylib'
    - 'CANNOT LINK EXECUTABLE: library "libmesh.so" not found'
  near_miss:
    - "	libmesh.so.3 => /usr/lib/libmesh.so.3 (0x00007f1c2a000000)"
    - "WARNING: plugin skipped: libmesh.so.3: cannot open shared object file: No such file or directory"
    - 'DEBUG probing: libmesh.so.3: cannot open shared object file: No such file or directory'

- id: any-optional-library
  role: harmless
  confidence: possible
  weight: 32
  match:
    - '(?:\bW\w*\]|\bW [\w/]+\.cc|\bWARN(?:ING)?\b|[Ww]arning\b|\bwarn\b|\bINFO\b|\bDEBUG\b|cannot be preloaded).{0,400}?(?<![^\s:''"(=])(?<library>[^\s:''"(=]++): cannot open shared object file'
    - 'object ''(?<library>[^'']+)'' from \S+ cannot be preloaded'
    - '(?<library>[^\s:]++): cannot open shared object file.{0,40}(?:\(ignored\)|, ignoring)'
    - 'omptarget --> Unable to load library .(?<library>[\w.]+)'
  unless_line: '\b(?:ImportError|OSError|RuntimeError)\b|error while loading shared'
  summary: "{library} was not found, but the program went on without it"
  cause: It is only logged as a warning, so it is an optional part.
  fixes:
    - if you need that part, or the GPU is not used, install {library} or add its folder to LD_LIBRARY_PATH
  sources:
    - https://man7.org/linux/man-pages/man8/ld-linux.so.8.html
    - https://github.com/3dem/relion/issues/1214
  example:
    - "WARNING: plugin skipped: libmesh.so.3: cannot open shared object file: No such file or directory"
    - "ERROR: ld.so: object 'libtrace.so' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored."
    - 'mca_base_component_repository_open: unable to open mca_btl_openib: libosmcomp.so.3: cannot open shared object file: No such file or directory (ignored)'
  near_miss: "ImportError: libmesh.so.3: cannot open shared object file: No such file or directory"

- id: any-missing-dll
  kind: library-missing
  weight: 30
  match:
    - WinError 126\].*?Error loading "(?<library>[^"]+)"
    - 'DLL load failed while importing (?<library>\w+): (?!The specified procedure|%1|A dynamic link|找不到指定的程序|动态链接库|页面文件|The paging file)'
    - 'DLL load failed: (?:The specified module|找不到指定的模块|Das angegebene Modul|Le module sp|No se puede encontrar el m|指定されたモジュール|지정된 모듈|Не найден указанный модуль|Impossibile trovare il modulo|Não foi possível encontrar o módulo|找不到指定的模組)'
    - Could not find module '(?<library>[^']+)' \(or one of its dependencies\)
    - '(?:cannot proceed|can.t start) because (?<library>\S+\.dll) (?:was not found|is missing)'
    - 'WinError 126\]|Errno 126\](?! Required key)'
    - '(?:由于找不到|计算机中丢失) ?(?<library>\S+\.dll)'
    - '(?:code|status|running):? (?:-1073741515|3221225781|0x[cC]0000135)\b|STATUS_DLL_NOT_FOUND'
    - 'da (?<library>\S+\.dll) (?:auf dem Computer fehlt|nicht gefunden wurde)'
    - '(?<library>\S+\.dll) (?:est introuvable|non è stato trovato)|(?:не обнаружила|no se encontró) (?<library>\S+\.dll)'
    - '^(?!(?&only-a-remark)|.*(?i:fall(?:ing|s)? ?back|trying)).*?LoadLibrary\w*\W.{0,100}?The specified module could not be found'
    - 'could not load module (?<library>[\w.-]+): The specified module'
  unless_line: 'Warning\b|\bWARN'
  details: '(?<intel>intel_extension_for_pytorch|intel-ext-pt-gpu|c10_xpu|torch_xpu)'
  summary:
    - "Windows could not find {library}, or a DLL that it needs"
    - Windows could not find a DLL that the program needs
  cause: Windows names the module that was asked for, not the dependency that is missing.
  fixes:
    - '{?intel}install the oneAPI runtime of the release that this build names, and run its setvars.bat in the same prompt'
    - list what it needs with `dumpbin /dependents` or the Dependencies tool, and install the runtime that provides the missing DLL, often the Visual C++ redistributable or the GPU toolkit's
    - put that DLL's folder on PATH; Python 3.8 and later also need os.add_dll_directory
    - for a Python package's own DLL or extension, reinstall or rebuild it with a wheel that matches your PyTorch, CUDA and Python versions
  sources: https://github.com/intel/intel-extension-for-pytorch/issues/653
  example:
    - "ImportError: DLL load failed while importing _mesh: The specified module could not be found."
    - '由于找不到 mesh.dll，无法继续执行代码。'
    - 'ImportError: DLL load failed: Не найден указанный модуль.'
    - 'LoadLibraryExW { source: Os { code: 126, message: "The specified module could not be found." } }'
    - 'error compiling platforms: could not load module libOpenCL: The specified module could not be found.'
  near_miss:
    - "ImportError: DLL load failed while importing _mesh: The specified procedure could not be found."
    - 'OSError: [Errno 126] Required key not available: ''mesh.bin'''
    - 'DEBUG LoadLibrary nvml.dll: The specified module could not be found.'
    - 'LoadLibrary("nvcuda.dll") failed: The specified module could not be found. Falling back to CPU'

- id: any-missing-dll-procedure
  kind: library-conflict
  weight: 30
  match:
    - 'WinError 127\].*?Error loading "(?<library>[^"]+)"'
    - 'WinError 127 .*?Error loading'
    - 'DLL load failed(?: while importing (?<library>\w+))?: The specified procedure'
    - 'The procedure entry point \S+ could not be located in the dynamic link library (?<library>\S+?)\.?$'
    - 'WinError 127\]'
    - 'DLL load failed(?: while importing (?<library>\w+))?: 找不到指定的程序'
    - 'WinError 182\]|DLL load failed.*(?:The operating system cannot run %1|操作系统无法运行 %1)'
    - '无法定位程序输入点 ?\S+ ?于动态链接库 ?(?<library>\S+\.dll)'
    - '(?:code|status|running):? (?:-1073741511|3221225785|0x[cC]0000139)\b|STATUS_ENTRYPOINT_NOT_FOUND'
    - '(?:unable to start correctly \(|exit (?:status|code) )0xc000007b'
    - 'DLL load failed.*(?:Die angegebene Prozedur wurde nicht|La procédure spécifiée est introuvable)'
  unless_line: 'Warning\b|\bWARN'
  summary:
    - "{library} needs a function that the DLL found by Windows lacks"
    - a DLL was found, but lacks a function that is needed
  cause: Another version of a DLL of the same name came first on PATH, or was already loaded.
  fixes:
    - list the copies with `where NAME.dll`, and take the old one's folder off PATH; an old OpenCL.dll in System32 comes with the GPU driver, so update that
    - reinstall the package and those it was built against in matching versions
  sources: https://github.com/triton-lang/triton-windows/issues/35
  example:
    - "ImportError: DLL load failed while importing _mesh: The specified procedure could not be found."
    - 'ImportError: DLL load failed while importing _C: 找不到指定的程序。'
    - 'ImportError: DLL load failed: The operating system cannot run %1.'
    - 'Error: llama runner process no longer running: 3221225785'
  near_miss: "ImportError: DLL load failed while importing _mesh: The specified module could not be found."

- id: any-undefined-symbol
  kind: library-conflict
  weight: 30
  match:
    - '(?<user>[^\s:''"(=]++): undefined symbol: ?(?<symbol>[\w.@$]*\w)(?:, version (?<version>[\w.]*\w))?'
    - 'Error relocating (?<user>\S+): (?<symbol>\w+): symbol not found'
    - 'dlopen\((?<user>[^,)]+).{0,10}\): [Ss]ymbol not found(?: in flat namespace)?:? \W?(?<symbol>\w+)'
    - '^(?:ImportError: |OSError: )?undefined symbol: (?<symbol>[\w.@$]*\w)'
  unless_line: 'Warning\b|\bWARN|\b(?:ld|lld)(?:\.lld)?: error: undefined|\((?:ignored|fatal)\)$'
  details:
    - 'undefined symbol: (?<python>_?Py[A-Z_]\w+)'
    - '(?:undefined symbol|Symbol not found): _*(?<runtime>cuda)[A-Z]'
  summary:
    - "{user} needs `{symbol}` of version {version}, which the libraries that were loaded lack"
    - "`{symbol}` was not found for {user}: the libraries that were loaded do not belong together"
    - '`{symbol}` was not found: the libraries that were loaded do not belong together'
  cause: A library was built against one version of another, and a different version, or a copy from elsewhere, was loaded.
  fixes:
    - "see which copies are loaded with `ldd {user}`; take a stale or older one off LD_LIBRARY_PATH, or uninstall it"
    - otherwise reinstall or rebuild {user} against the versions that you have, so that all are from the same release
    - '{?python}it was built for another version of Python: use that one, or rebuild it for this one'
    - '{?runtime}if it is your own build, link it with -lcudart from the same CUDA toolkit as nvcc, from clean'
    - see which copies are loaded with `ldd`; take a stale one off LD_LIBRARY_PATH, or rebuild against those that you have
  symptoms:
    - undefined symbol when importing or loading a library
  sources: https://github.com/ROCm/amdsmi/issues/186
  example:
    - "./solver: symbol lookup error: /opt/mesh/libmesh.so: undefined symbol: _ZN4grid6refineEi"
    - 'undefined symbol: _ZN4grid6refineEi'
  near_miss:
    - "UserWarning: optional plugin /opt/mesh/libplot.so: undefined symbol: plot_init"
    - 'unable to open mca_pml_ucx: /usr/lib/mca_pml_ucx.so: undefined symbol: ucp_tag_recv_nbx (ignored)'

- id: any-old-cxx-runtime
  kind: library-conflict
  weight: 35
  match:
    - '(?<library>[^\s:''"(=]++): version .(?<version>(?:GLIBCXX|CXXABI|GCC|GOMP)_[\d.]+). not found'
    - '^.?(?<version>(?:GLIBCXX|CXXABI)_[\d.]+). not found'
    - 'undefined reference to .{1,300}@(?<version>(?:GLIBCXX|CXXABI)_[\d.]*\d)'
  details: '\(required by (?<user>[^)]+)\)'
  summary:
    - "{library} is too old for {user}, which needs {version}"
    - "the C++ runtime that was loaded is too old: it lacks {version}"
  cause: Conda, MATLAB, Julia and cluster modules each bring a libstdc++ of their own, and the first one loaded serves the whole process.
  fixes:
    - "start the program with the system's copy: LD_PRELOAD=/usr/lib/x86_64-linux-gnu/libstdc++.so.6"
    - in a conda environment, update it with `conda install -c conda-forge libstdcxx-ng`
    - if the system's own libstdc++ is the old one, load a newer GCC, or rebuild with an older compiler
  symptoms:
    - GLIBCXX version not found, libstdc++ too old
  sources: https://github.com/stereolabs/zed-matlab/issues/1
  example: "./solver: /opt/tools/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by ./solver)"
  near_miss: "./solver: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./solver)"

- id: any-old-glibc
  kind: library-conflict
  weight: 35
  match: 'version .GLIBC_(?<version>[\d.]+). not found'
  details: '\(required by (?<user>[^)]+)\)'
  summary:
    - "{user} needs glibc {version}, and this system's is older"
    - the program needs glibc {version}, and this system's is older
  cause: It was built on a newer distribution. glibc cannot safely be replaced on its own.
  fixes:
    - rebuild it from source on this system, or install an older build of it that was made for your glibc (`ldd --version`)
    - or run it in a container of a newer distribution, or upgrade the system
  sources: https://man7.org/linux/man-pages/man8/ld-linux.so.8.html
  example: "./solver: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./solver)"
  near_miss: "./solver: /opt/tools/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by ./solver)"

- id: any-symbol-version
  kind: library-conflict
  weight: 31
  match:
    - '(?<library>[^\s:''"(=]++): version .(?<version>[\w.+-]+). not found'
    - 'symbol \S+?,? version (?<version>\S+) not defined in file (?<library>\S+)'
  unless_line: 'Warning\b|\bWARN'
  summary: "the copy of {library} that was loaded lacks the version {version}"
  cause: An older copy, or one from another package, came first on the library path.
  fixes:
    - find which copy is loaded with `LD_DEBUG=libs`, and take its folder off LD_LIBRARY_PATH or uninstall it
    - otherwise update or reinstall {library} to match the release that the program was built with
  sources: https://man7.org/linux/man-pages/man8/ld-linux.so.8.html
  example:
    - "./solver: /opt/mesh/libmesh.so.3: version `MESH_3.2' not found (required by ./solver)"
    - "./solver: symbol mesh_open version MESH_3.2 not defined in file libmesh.so.3 with link time reference"
  near_miss: "./solver: /opt/mesh/libmesh.so.3: no version information available (required by ./solver)"

- id: windows-module-not-found
  kind: library-missing
  confidence: possible
  weight: 16
  match: '^(?:Error: )?The specified module could not be found'
  near: '(?i)\.(?:dll|node|pyd)\b'
  unless_near: '(?i)\bwarn|fall(?:ing)? ?back'
  details: '(?i)(?<library>[\w.+-]+\.(?:dll|node|pyd))\b'
  summary: Windows could not find {library}, or a DLL that it needs
  cause: Windows names the module that was asked for, not the dependency that is missing.
  fixes: list what it needs with `dumpbin /dependents`; install the runtime that provides the missing DLL, often the GPU toolkit's, and put its folder on PATH
  sources: https://github.com/janhq/jan/issues/3947
  example: "Could not load library \"engines/mesh.dll\"\nThe specified module could not be found."
  near_miss: "WARN could not load the optional mesh.dll\nThe specified module could not be found."
