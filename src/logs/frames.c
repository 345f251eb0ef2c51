#include "logs/frames.h"

const char *const gw_stack_signs[] = {"File \"",
                                      ".py:",
                                      ".py in ",
                                      "Cell In",
                                      "<ipython-input",
                                      "#0 ",
                                      "frame #",
                                      ")[0x",
                                      ") [0x",
                                      "(unknown line)",
                                      "in expression starting",
                                      "Stacktrace:",
                                      "C  [",
                                      "0] 0x",
                                      "Host Frame:",
                                      "PC: @",
                                      "stack trace: ***",
                                      "==== backtrace",
                                      "received signal SIG",
                                      "Current thread is",
                                      "(Thread 0x",
                                      " (LWP ",
                                      "dumped core",
                                      "Segfault encountered",
                                      "Stack trace of thread",
                                      "most recent call first",
                                      " (idle)",
                                      " (active",
                                      "thread #",
                                      "mapped region at address",
                                      " byte(s)",
                                      ".dll!",
                                      ".exe!",
                                      NULL};

#define HEX "0x[0-9a-fA-F]+"
#define SOURCE "(?<file>\\S+?):(?<line>\\d+)(?::\\d+)?"

static struct gw_frame_format formats[] = {
    /* Python. It may follow any logger's prefix. */
    {{.source = "File \"(?<file>[^\"]+)\", line (?<line>\\d+)(?:, in (?<function>.+))?$"}, 8, true},
    /* Python's faulthandler */
    {{.source = "^File \"(?<file>[^\"]+)\", line (?<line>\\d+) in (?<function>.+)"}, 0, false},
    /* IPython */
    {{.source = "^(?:File (?<file>\\S+):(?<line>\\d+), in (?<function>[^(]+)|(?<file>Cell In ?\\[\\d+\\]), "
                "line (?<line>\\d+)"
                "|(?<file>\\S+\\.py|<ipython-input\\S+>) in (?<function>[\\w<>]+))"},
     14,
     true},
    /* PyTorch's C++ */
    {{.source = "^frame #(?<index>\\d+): (?<function>.+?) \\+ " HEX " \\(" HEX " in (?<file>[^)]+)\\)"},
     2,
     false},
    /* lldb */
    {{.source = "^(?:\\* )?frame #(?<index>\\d+): " HEX "(?: [^`]+`(?<function>.+) at " SOURCE
                "$| (?<file>[^`]+)`(?<function>.+?)(?: \\+ \\d+)?$|$)"},
     0,
     false},
    /* sanitizers, LLVM and coredumpctl; then gdb */
    {{.source = "^#(?<index>\\d+) +(?:" HEX " +(?:in )?(?<function>.*?) *\\((?<file>[^()]+?) ?\\+ ?" HEX "\\)"
                "|" HEX " (?<function>\\S+) \\((?<file>[^() ]+\\.so[.\\d]*)\\)$"
                "|(?:" HEX " in )?(?<function>.+?) \\(.*\\) (?:from (?<file>\\S+)|at " SOURCE ")$"
                "|" HEX " +(?:in )?(?<function>.+) " SOURCE "$"
                "|(?=0x|<|[^\\[].*\\()(?:" HEX " in )?(?<function>[^(]+?|.+)(?: \\(.*)?$)"},
     4,
     false},
    /* glibc's backtrace_symbols */
    {{.source = "^(?:\\[ ?(?<index>\\d+)\\] |\\d+ +)?(?<file>[^\\s(\\[]+)(?:\\((?<function>[^+)]*)(?:\\+" HEX
                ")?\\) ?)?\\[" HEX "\\]"},
     2,
     false},
    /* glog and Abseil, perhaps through Ray's logger */
    {{.source = "(?:^|: +)@ +" HEX " +(?:(?:\\d+|\\(unknown\\)) +)?(?<function>.+)"}, 1, false},
    /* UCX, with symbols */
    {{.source =
          "^(?<index>\\d+) " HEX " (?<function>.+)\\(\\) +(?:(?<file>[^\\s?:]+):(?<line>\\d+)|\\?*:0)$"},
     0,
     false},
    /* MATLAB */
    {{.source = "^\\[ *(?<index>\\d+)\\] " HEX " +(?<file>.+?)\\+\\d+(?: (?<function>\\S+?)\\+\\d+)?$"},
     1,
     false},
    /* the JVM */
    {{.source = "^(?:[CV] +\\[(?<file>[^\\]]+)\\+" HEX "\\] *(?<function>.*?)(?:\\+" HEX ")?$|C +" HEX "|v  ~"
                "|(?:j |J \\d+%? (?:c[12] )?) ?(?<function>[\\w.$<>]+)\\()"},
     1,
     false},
    /* compute-sanitizer */
    {{.source = "^=+ +Host Frame: ?(?<function>.*?) ?(?:\\[" HEX "\\](?: in (?<file>\\S+))?|in " SOURCE
                "(?: .*)?)$"},
     1,
     false},
    /* Valgrind */
    {{.source =
          "^==\\d+== +(?:at|by) " HEX ": (?<function>.+?)(?: \\((?:in (?<file>[^)]+)|" SOURCE ")\\))?$"},
     0,
     false},
    /* LLVM on Windows, and Visual Studio */
    {{.source =
          "^(?:" HEX ", (?<file>.+?)\\(" HEX "\\) \\+ " HEX " byte\\(s\\)(?:, (?<function>.+?)\\(\\) \\+)?"
          "|(?:\\[Inline Frame\\] "
          ")?(?<file>[^\\s!]++)(?<=\\.dll|\\.exe|\\.pyd)!(?:[0-9a-f]{8,16}|(?<function>[^(]+))\\()"},
     1,
     false},
    /* py-spy, whose paths start at the package */
    {{.source = "^(?=[^(]*+\\([^(]*+(?<=\\))$)(?:" HEX
                "|(?<function>[^\\s(][^(]*)) \\((?:(?<file>[^\\s():]+\\.so[.\\d]*)"
                "|(?<file>(?<package>\\w+/)?[^()]+\\.\\w+|<[^>]+>):(?<line>\\d+))\\)$"},
     0,
     false},
    /* Julia, on a signal */
    {{.source = "^(?:(?<function>[^ \\[]\\S*|macro expansion|top-level scope"
                "|operator.*?|[\\w:]++[<(].*\\)(?: const)?) at "
                "(?<file>\\S.*?)(?::(?<line>\\d+)(?: \\[inlined\\])?| \\(unknown line\\))$"
                "|unknown function \\(ip: [^)]+\\)(?: at (?<file>\\S+))?)"},
     2,
     false},
    /* Julia, on an exception: the place is on a line of its own */
    {{.source = "^(?:\\[(?<index>\\d+)\\] (?<function>[^(]+)(?:.* at " SOURCE
                ")?|(?<more>@) (?:[\\w.]+ )?" SOURCE "(?: \\[inlined\\])?$)"},
     1,
     false},
};

/* gdb wraps a long frame to the terminal's width, which leaves its place on a later line. */
static bool ends_frame(const struct gw_log_stack *stack, const char *text, size_t size)
{
    static struct gw_regex place = {.source = "^(?:[^#].*\\) )?(?<more>from|at) "
                                              "(?:" SOURCE "|(?<file>\\S*\\.(?i:so|dll)[.\\d]*))$"};
    const struct gw_log_frame *last = stack->frames.items[stack->frames.count - 1];
    return !*last->file && gw_regex_find(&place, text, size);
}

const struct gw_frame_format *gw_match_frame(const struct gw_open_stack *open, const char *text, size_t size)
{
    struct gw_frame_format *same = open->stack ? &formats[open->format - formats] : NULL;
    if (same && (gw_regex_find(&same->regex, text, size) || ends_frame(open->stack, text, size)))
        return same;
    for (size_t i = 0; i < GW_COUNT(formats); i++)
        if (&formats[i] != same && gw_regex_find(&formats[i].regex, text, size))
            return &formats[i];
    return NULL;
}

bool gw_is_python_traceback(const struct gw_frame_format *format)
{
    return format == formats;
}
