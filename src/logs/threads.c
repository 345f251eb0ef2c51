#include "logs/threads.h"

#include "logs/regex.h"

static struct gw_regex heading = {
    .source = "^(?:Thread (?<crashed>\\d+) \".*\" received signal SIG(?:SEGV|BUS|ABRT|ILL|FPE)" /* gdb */
              "|\\[Current thread is (?<crashed>\\d+) "
              "|Thread (?<other>\\d+) \\((?:Thread|LWP) "
              "|(?:Message: )?Process \\d+ .* dumped core" /* coredumpctl */
              "|(?<native>!+ Segfault encountered !)"      /* TVM's FFI */
              "|(?<next>Stack trace of thread \\d+:)"
              "|(?<idle>Thread 0x[0-9a-f]+ .*\\(most recent call first\\)" /* Python's faulthandler */
              "|Thread \\w+ \\((?:idle|active)"                            /* py-spy */
              "|thread #\\d+(?!.*stop reason = signal SIG(?:SEGV|BUS|ABRT|ILL|FPE))(?:,|$)))"}; /* lldb */

bool gw_thread_dump_take(struct gw_thread_dump *dump, const char *text, size_t size)
{
    if (!gw_regex_find(&heading, text, size))
        return false;
    if (gw_match_has("other")) {
        dump->is_bystander = dump->crashed && gw_match_number("other", 0) != dump->crashed;
    } else if (gw_match_has("next")) {
        dump->is_bystander = dump->first_is_past;
        dump->first_is_past = true;
    } else if (gw_match_has("idle")) {
        dump->is_bystander = true;
    } else {
        *dump = (struct gw_thread_dump){.crashed = gw_match_number("crashed", 0),
                                        .is_native = gw_match_has("native")};
    }
    return true;
}
