#include "logs/clean.h"

#include "logs/regex.h"

#include <ctype.h>

#define PREFIX_LIMIT 8

/* Forums turn --- into a long dash, -- into a short one and -> into an arrow. */
static const char *const substitutes[][2] = {
    {"\u2018", "'"},  {"\u2019", "'"},  {"\u201C", "\""}, {"\u201D", "\""},  {"\u2014", "---"},
    {"\u2013", "--"}, {"\u2192", "->"}, {"\u2190", "<-"}, {"\u2026", "..."}, {"\u2212", "-"},
    {"\u2011", "-"},  {"\u200B", ""},   {"\u202F", " "},  {"\u2502", "|"},   {"\u00A0", " "},
    {"\uFEFF", ""},   {"&lt;", "<"},    {"&gt;", ">"},    {"&amp;", "&"},    {"&quot;", "\""},
    {"&#39;", "'"},   {"&#x27;", "'"},  {"&nbsp;", " "},
};

/* The escape character, and what is left of it after a paste or a logger's quoting. */
static const char *const escapes[] = {"\033[", "\\x1b[",  "\\033[",  "\\u001b[",
                                      "\\e[",  "\u241B[", "\uFFFD[", NULL};

static size_t escape_length(const char *text)
{
    if (gw_starts_with(text, "\033]")) { /* a title or a link, which ends with BEL or another escape */
        size_t length = 2 + strcspn(text + 2, "\a\033");
        return text[length] ? length + (text[length] == '\a') : 2;
    }
    if (!gw_starts_with_any(text, escapes))
        return *text != '\033' ? 0 : text[1] == '(' && text[2] ? 3 : text[1] ? 2 : 1;
    const char *at = strchr(text, '[') + 1;
    at += strspn(at, "0123456789;:?");
    return *text == '\033' || *at == 'm' || *at == 'K' ? (size_t)(at - text) + (*at != '\0') : 0;
}

/* Returns how much of the text is to be replaced, or 0. */
static size_t substitute(const char *text, const char **with)
{
    *with = "";
    if (text[0] == '\xe2' && (text[1] == '\x96' || (text[1] == '\x94' && text[2] != '\x82')))
        return 0; /* progress bars are made of these */
    for (size_t i = 0; i < GW_COUNT(substitutes); i++) {
        if (*text == *substitutes[i][0] && gw_starts_with(text, substitutes[i][0])) {
            *with = substitutes[i][1];
            return strlen(substitutes[i][0]);
        }
    }
    return escape_length(text);
}

size_t gw_line_clean(char *text, size_t size)
{
    static const bool special[256] = {
        ['\033'] = true, ['\\'] = true, ['&'] = true, [0xC2] = true, [0xE2] = true, [0xEF] = true};
    char *to = text;
    for (const char *at = text, *end = text + size, *with; at < end;) {
        unsigned char byte = (unsigned char)*at;
        if (byte >= ' ' && !special[byte]) {
            *to++ = *at++;
            continue;
        }
        size_t length = special[byte] ? substitute(at, &with) : 0;
        if (length) {
            at += length;
            to = mempcpy(to, with, strlen(with));
        } else if (byte == '\\' && at[1] == '_' && to > text && isupper((unsigned char)to[-1]) &&
                   isupper((unsigned char)at[2])) {
            at++; /* Markdown's CUDA\_ERROR, unlike the path torch\_C */
        } else {
            at++;
            if (byte >= ' ' || byte == '\t')
                *to++ = (char)(byte == '\t' ? ' ' : byte);
        }
    }
    *to = '\0';
    return (size_t)(to - text);
}

size_t gw_line_unquote(const char *text, size_t size, char *lines)
{
    static struct gw_regex quoted = {.source = "(?<!\\\\)\\\\n(?:[A-Z \\[]|\\\\n)"};
    static struct gw_regex path_or_code = {.source = "\\b[A-Za-z]:\\\\(?!\\\\)|print\\w*!?\\(|<< *\""};
    if (!memchr(text, '\\', size) || !gw_regex_find(&quoted, text, size) ||
        gw_regex_find(&path_or_code, text, size))
        return 0;
    static const char letters[] = "nrt'\"\\", meanings[] = "\n\n '\"\\";
    char *to = lines;
    for (const char *at = text, *end = text + size; at < end; at++) {
        const char *letter = *at == '\\' && at + 1 < end ? memchr(letters, at[1], sizeof letters - 1) : NULL;
        *to++ = *(letter ? &meanings[letter - letters] : at);
        at += letter != NULL;
    }
    return (size_t)(to - lines);
}

const char *gw_line_unmarked(const char *text, size_t *size)
{
    static const bool is_mark[256] = {['`'] = true, ['*'] = true, ['"'] = true};
    static struct gw_regex marked = {.source = "^(?:(?:\\*\\*(?![* ])|```(?!`))\\K.*[^* `](?=(?:\\*\\*|```)$)"
                                               "|\"\\K[^\"]+ [^\"]+(?=\"$)|`\\K[^`]+(?=`?$)|[^`]+(?=`$))"};
    if (!*size || !(*text == '`' || is_mark[(unsigned char)text[*size - 1]]) ||
        !gw_regex_find(&marked, text, *size))
        return text;
    *size = gw_match_end() - gw_match_start();
    return text + gw_match_start();
}

const char *gw_line_remark(const char *text, size_t size)
{
    static struct gw_regex level = {
        .source =
            "(?i)(?<![\\w./-])(?:(?<warning>\\w*warning|warn)|(?<info>info|notice)|(?<debug>debug|trace)"
            "|error|critical|fatal)(?![\\w./-])"};
    if (!gw_regex_find(&level, text, size))
        return NULL;
    return gw_match_has("warning") ? "WARNING"
           : gw_match_has("info")  ? "INFO"
           : gw_match_has("debug") ? "DEBUG"
                                   : NULL;
}

#define CLOCK "\\d\\d:\\d\\d:\\d\\d(?:[.,:]\\d+)?"
#define DATE "\\d{4}[-/]\\d\\d[-/]\\d\\d"
#define ZONE "(?:Z| ?[+-]\\d\\d:?\\d\\d| UTC)?"
#define UNIT "(?: [\\w.-]+ (?:kernel|[\\w.@/-]+\\[\\d+\\]):)"
#define LEVEL "(?:DEBUG|INFO|WARN|WARNING|ERROR|CRITICAL)"

/* It must not tell one digit from another: see rules/shapes.h. */
static struct gw_regex prefix = {
    .source =
        "^ *(?:"
        ">(?: ?>)*(?= |$)(?<!>>)|>>(?= [^a-z])|>(?=[A-Za-z\\[])" /* a quotation */
        "|\\[(?:[Rr]ank ?|default)(?<rank>\\d+)\\]:?"            /* torchrun */
        "|\\[\\d+,(?<rank>\\d+)\\] ?<std(?:out|err)>:"           /* mpirun */
        /* LD_DEBUG */
        "|\\d+: +(?=find library=|search (?:cache|path)=|trying file=|\\S+: error: \\w+ lookup)"
        "|(?<rank>\\d{1,5}):(?= |$)(?! +; preds| +\\dx)"         /* srun --label */
        "|(?:x\\d+c\\d|nid\\d)[\\w.-]*+ (?<rank>\\d{1,5}):(?= )" /* PALS */
        "|\\((?:\\w*(?:Worker|Engine|Server|Actor|Trainer)\\w*?)?(?:_TP(?<rank>\\d+)\\w*| "
        "rank=(?<rank>\\d+))? ?pid=\\d+[^)]*\\)"
        "|" DATE "T[\\d:.]+" ZONE " std(?:out|err) [FP]" /* Kubernetes */
        "|" DATE "[T ]" CLOCK ZONE UNIT "?:?"
        "|\\[(?:" DATE "[T ])?" CLOCK ZONE "\\]"
        "|" CLOCK "(?= )"
        "|[A-Z][a-z]{2} +\\d+ " CLOCK " [\\w.-]+ [\\w.@/-]+(?:\\[\\d+\\])?:"          /* the journal */
        "|(?:<\\d>)?\\[ *\\d+\\.\\d{6}\\]|\\[\\w{3} \\w{3} +\\d+ " CLOCK " \\d{4}\\]" /* dmesg */
        "|From worker (?<rank>\\d+):"                                                 /* Julia */
        "|kernel:(?= )|\\[(?:stdout|stderr|build)\\]"
        "|" LEVEL " \\d\\d-\\d\\d " CLOCK " \\[?[\\w./-]+:\\d+\\]"            /* vLLM */
        "|[a-z][\\w.-]{0,80}+ +\\|(?= |$)"                                    /* Compose */
        "|\\[pod/[^\\]]+\\]|#\\d+ \\d+\\.\\d+(?= )|##\\[(?:error|warning)\\]" /* kubectl, BuildKit, CI */
        "|\\[[\\w.-]+:\\d{3,}\\](?= )"                                        /* Open MPI */
        "|E(?=   )"                                                           /* pytest */
        ") ?"};

struct gw_prefix gw_line_prefix(const char *text, size_t size)
{
    struct gw_prefix found = {.rank = -1};
    for (int i = 0; i < PREFIX_LIMIT && gw_regex_find(&prefix, text + found.size, size - found.size); i++) {
        found.size += gw_match_end();
        found.rank = found.rank < 0 ? (int)gw_match_number("rank", -1) : found.rank;
    }
    found.remark = found.size ? gw_line_remark(text, found.size) : NULL;
    found.indent = strspn(text + found.size, " ");
    found.size += found.indent;
    return found;
}

uint64_t gw_line_time(const char *text, size_t size)
{
    static struct gw_regex stamp = {
        .source = "(?:\\d{4}[-/](?<month>\\d\\d)[-/]|\\b[IWEF](?<month>\\d\\d?)|\\b(?<month>\\d\\d)-)"
                  "(?<day>\\d\\d)[T "
                  "](?<hour>\\d\\d):(?<minute>\\d\\d):(?<second>\\d\\d)(?:[.,](?<part>\\d{1,6}))?"};
    if (!gw_regex_find(&stamp, text, GW_MIN(size, 160)))
        return 0;
    long day = gw_match_number("month", 0) * 31 + gw_match_number("day", 0);
    long minute = (day * 24 + gw_match_number("hour", 0)) * 60 + gw_match_number("minute", 0);
    uint64_t time = (uint64_t)(minute * 60 + gw_match_number("second", 0));
    char *part = gw_match_copy("part");
    for (size_t i = 0, digits = part ? strlen(part) : 0; i < 6; i++)
        time = time * 10 + (i < digits ? (uint64_t)(part[i] - '0') : 0);
    free(part);
    return time;
}

int gw_path_rank(const char *path)
{
    static struct gw_regex name = {.source =
                                       "(?i)(?<![a-z])rank[-_.]?(?<rank>\\d+)[^/]*(?:/std(?:out|err)[^/]*)?$"
                                       "|attempt_\\d+/(?<rank>\\d+)/[^/]+$"};
    return gw_regex_find(&name, path, strlen(path)) ? (int)gw_match_number("rank", -1) : -1;
}
