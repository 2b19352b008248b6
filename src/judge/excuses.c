/*
 * A mark against a student needs the real program to show the fault. This table holds the errors
 * that the student's own machine may well not give, for every game and every language.
 */
#include <regex.h>
#include <stdlib.h>

#include "base/base.h"
#include "judge/private.h"

#define NEEDS_NEWER                                                                                \
    N_("This needs a newer Python or Pygame than the one here: set PYTHON to such a one.")
#define NEEDS_DISPLAY                                                                              \
    N_("The program needs a display or a device that is not there during a check.")
#define NEEDS_ARGUMENTS                                                                            \
    N_("The program needs arguments on its command line, and a check gives none.")
#define NEEDS_MODULE                                                                               \
    N_("The program needs a module that is not installed here, or that was not handed in. "        \
       "Install it, or set PYTHON to a Python that has it.")
#define NEEDS_LIBRARY N_("The program needs a library or a command that is not installed here.")
#define NEEDS_TO_COMPILE                                                                           \
    N_("It may need a file, a library, a compiler or a system that this machine lacks.")
#define NEEDS_WINDOWS N_("This works only on Windows, so the program could not be run here.")

/* Python's own modules and the usual libraries, as opposed to the student's files. */
#define LIBRARY                                                                                    \
    "'(pygame|numpy|scipy|matplotlib|PIL|tkinter|turtle|asyncio|collections|copy|ctypes|curses|"   \
    "dataclasses|datetime|enum|functools|itertools|math|operator|os|pathlib|random|re|signal|"     \
    "statistics|string|subprocess|sys|time|types|typing|warnings)(\\.[^']*)?'"
#define LACKS_NAME                                                                                 \
    "^(AttributeError: (module |type object )?" LIBRARY                                            \
    "( object)? has no attribute|ImportError: cannot import name '[^']*' from " LIBRARY ")"

/* The first row whose two regular expressions match is the one that counts. */
static const struct row {
    const char *cause, *code; /* the error, and the student's line */
    enum judge_blame blame;
    const char *advice;
} rows[] = {
    {"^ModuleNotFoundError: .*'(msvcrt|winsound|winreg|win32[a-z]*)'", "", BLAME_MACHINE,
     NEEDS_WINDOWS},
    {"^ModuleNotFoundError", "", BLAME_MACHINE, NEEDS_MODULE},
    {"^ImportError: lib|^OSError: .*shared object", "", BLAME_MACHINE, NEEDS_LIBRARY},
    {"^(AttributeError|ImportError): .*'(windll|WinDLL|oledll|startfile|getwindowsversion|"
     "SIGBREAK|CREATE_[A-Z_]*|STARTUPINFO)'",
     "", BLAME_MACHINE, NEEDS_WINDOWS},
    {"^KeyError|^OSError", "environ|getlogin", BLAME_MACHINE,
     N_("The program needs a variable of the environment that is not set during a check.")},
    {"^subprocess\\.CalledProcessError", "", BLAME_MACHINE, NEEDS_LIBRARY},
    {"^PermissionError: [^:]*$", "multiprocessing|Pool|Executor|Lock\\(|Queue\\(", BLAME_MACHINE,
     N_("Programs may not share memory between processes during a check.")},
    {"^locale\\.Error|locale::facet|ZoneInfoNotFound|"
     "^LookupError: unknown encoding: (mbcs|ansi|oem)",
     "", BLAME_MACHINE, N_("The program needs a language setting that is not installed here.")},
    {"^UnicodeDecodeError: 'utf-8'", "", BLAME_UNSURE, NEEDS_WINDOWS},

    /* Syntax from Python 3.10 to 3.14: f-strings that hold their own quotes, match, generics. */
    {"^SyntaxError", "[fF][rR]?(\"[^\"]*\\{[^}\"]*[\"\\\\#]|'[^']*\\{[^}']*['\\\\#]).*\\}",
     BLAME_MACHINE, NEEDS_NEWER},
    {"^SyntaxError: (invalid syntax|expected '\\('|multiple exception)",
     "^(match .*:|type [^ ]+ = |(def|class) [^ (]+\\[.*:|except ?\\*.*:|except .*, .*:)|\\bt[\"']",
     BLAME_MACHINE, NEEDS_NEWER},
    {"^TypeError: unsupported operand type\\(s\\) for \\|: .*('type'|Alias'|Meta'|'NoneType')",
     "->|: .*\\|", BLAME_MACHINE, NEEDS_NEWER},
    {"^NameError", "^def .*(->|: *[A-Z])", BLAME_UNSURE, NEEDS_NEWER},
    {"^TypeError: .*(takes no keyword arg|invalid keyword arg)|"
     "^TypeError: (dataclass|field|bisect.*)\\(\\) got an unexpected",
     "pygame|zip\\(|dataclass|field|bisect|\\.(render|blit|fill|tick)\\(", BLAME_UNSURE,
     NEEDS_NEWER},
    {"^TypeError: (function takes|Argument must be rect)",
     "Font\\(size|\\.render\\((.*,){4}|Rect\\(\\)", BLAME_UNSURE, NEEDS_NEWER},

    /* Python takes these names of other versions for slips, since they are close to its own. */
    {"^(AttributeError|ImportError): .*(attribute|name) '(Clock|Window|Font|Event|EventType|Sound|"
     "Channel|FRect|get_frect|get_just_[a-z]*|fblits|clicks|aacircle|is_user_event|move_to|cbrt|"
     "exp2|fma|batched|pairwise|StrEnum|Self|TypeIs|TypeAlias|UTC|int|float|bool|clock)'",
     "", BLAME_MACHINE, NEEDS_NEWER},
    {LACKS_NAME ".*Did you mean", "", BLAME_PROGRAM, NULL},
    {LACKS_NAME, "", BLAME_UNSURE,
     N_("This name is not in the library that is installed here. Either it belongs to another "
        "version or system, or it is misspelt.")},
    /* A name that a package lacks is a file that is not in its folder. */
    {"^ImportError: cannot import name .*(unknown location|__init__\\.py)\\)", "", BLAME_MACHINE,
     NEEDS_MODULE},

    {"^pygame\\.error: .*(not initialized|Surface quit|surface quit)", "", BLAME_PROGRAM, NULL},
    {"^pygame\\.error|TclError: .*display|^_curses\\.error", "", BLAME_MACHINE, NEEDS_DISPLAY},
    {"^KeyError", "get_wm_info", BLAME_MACHINE, NEEDS_DISPLAY},
    {"TclError: (unknown option|cannot use geometry|invalid command|bad window path|expected |"
     ".*has been destroyed)",
     "", BLAME_PROGRAM, NULL},
    {"^IndexError|^ValueError: not enough", "argv", BLAME_MACHINE, NEEDS_ARGUMENTS},
    {"arguments? (are|is) required|Missing (argument|option)|[Uu]sage ?: ", "", BLAME_MACHINE,
     NEEDS_ARGUMENTS},
    {"^[A-Za-z_.]*NotFound|No such file or dir|[Ff]ile not found|NoSuchFile|ENOENT|"
     "TclError: (couldn.t (open|read)|error reading)",
     "", BLAME_UNSURE,
     N_("The program needs a file or a command that is not there. It may not have been handed in, "
        "or its name may be one that only Windows finds.")},
    {"TclError", "", BLAME_UNSURE,
     N_("Tk has other themes, colours, icons and keys on other systems. This may work there.")},

    /*
     * Compilers. A function or a type that is unknown here may be another system's, or be in a file
     * that was not handed in. An unknown variable is the program's own.
     */
    {"^undefined reference|unknown type name|(member of|member named .* in|class) [^ ]*std|"
     "did you forget to [^ ]*#include|error: package .* does not exist|"
     "symbol: *(class|variable) [A-Z][a-z]|location: (variable|interface|class (Math|String))",
     "", BLAME_UNSURE, NEEDS_TO_COMPILE},
    {"not declared|undeclared", "^(_|[A-Za-z_0-9]+ *\\()", BLAME_UNSURE, NEEDS_TO_COMPILE},
    {"only available |preview feature|not supported in -source|main.* must return|"
     "should be declared in a file named|^/[^ ]*: error: |redeclared as different|"
     "^" JUDGE_NO_ERROR,
     "", BLAME_MACHINE, NEEDS_TO_COMPILE},
    {"error: class, interface", "^void main\\(", BLAME_MACHINE, NEEDS_TO_COMPILE},
    {"Main method (not found|is not static)|not find or load main class|"
     "\\.(toSorted|toReversed|toSpliced|groupBy|withResolvers) is not a function",
     "", BLAME_UNSURE, NEEDS_TO_COMPILE},

    /* Other languages. A shell gives the status 127 for a command that it does not find. */
    {"HeadlessException|No X11 DISPLAY|(prompt|alert|document|window) is not defined", "",
     BLAME_MACHINE, NEEDS_DISPLAY},
    {"Cannot run program \"(cmd|cls)", "", BLAME_MACHINE, NEEDS_WINDOWS},
    {"UnsatisfiedLinkError|NoClassDefFound|Cannot find (module|package)|ERR_MODULE_NOT_FOUND|^exit "
     "status 127",
     "", BLAME_MACHINE, NEEDS_LIBRARY},

    /* Before its first question. The code is then its whole source. */
    {"^" JUDGE_ASKED_NOTHING
     ": ($|signal|exit status|.*(Index|Value|Assertion)Error|.* Exception:)",
     "\\barg[sv] *\\[[^]]|len\\((sys\\.)?argv", BLAME_MACHINE, NEEDS_ARGUMENTS},
    {"^" JUDGE_ASKED_NOTHING ".*((Name|OS|Runtime|Assertion)Error| Exception:)",
     "^[ \t]*(if|assert) .*(os\\.name|sys\\.platform|platform\\.system|version_info)",
     BLAME_MACHINE,
     N_("The program may have been written for another system, or for another Python.")},
};

static bool matches(const char *pattern, const char *text)
{
    regex_t regex;
    if (!*pattern)
        return true;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB | REG_NEWLINE) != 0)
        memory_exhausted();
    const bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

struct judge_excuse judge_excuse(const char *cause, const char *code)
{
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (matches(rows[i].cause, cause) && matches(rows[i].code, code))
            return (struct judge_excuse){rows[i].blame, rows[i].advice};
    }
    return (struct judge_excuse){.blame = BLAME_PROGRAM};
}

bool judge_shows_error(const char *complaint)
{
    return matches("^Traceback|^  File \"|Exception in thread|^[ \t]+at .*[:(]|[a-z]Error|panic",
                   complaint);
}

void judge_excuse_tell(struct judge_excuse excuse, struct finding *finding)
{
    finding->verdict = excuse.blame == BLAME_PROGRAM ? VERDICT_CRASH : VERDICT_NOT_FOUND;
    if (excuse.advice)
        finding_advise(finding, "%s", _(excuse.advice));
}

void judge_excuse_start(const struct judge_submission *submission, struct finding *finding)
{
    if (!submission || submission->count == 0)
        return;
    char *cause = text_format(JUDGE_ASKED_NOTHING ": %s", buffer_string(&finding->detail));
    const struct judge_excuse excuse = judge_excuse(cause, submission->sources->text.data);
    const bool is_told = finding->verdict == VERDICT_NOT_FOUND && finding->detail.length > 0;
    if (excuse.blame != BLAME_PROGRAM && !is_told)
        judge_excuse_tell(excuse, finding);
    free(cause);
}
