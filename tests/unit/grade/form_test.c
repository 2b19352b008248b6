#include <string.h>

#include "grade/grade.h"
#include "unit.h"

static const struct pair {
    bool is_python, is_same;
    const char *one, *other;
} pairs[] = {
    {true, true, "x = 1  # one\n\n\ny = x\n", "\uFEFFa=1\r\nb=a"},
    {true, true, "def f(n):\n    '''Twice.'''\n    return 2 * n\nf(3)",
     "def g(é): return 2*é\ng(3)"},
    {true, true, "if a:\n\tb = [1,\n 2,\n]\n\tc = \\\n 3", "if a:\n  b = [1, 2]; c = 3"},
    {true, true, "n = 1\nprint(f'{n} noirs')", "k = 1\nprint(f\"{ k } noirs\")"},
    {true, true, "count = s.count(1)", "n = s.count(1)"},
    {true, true, "class A:\n def f(self): self.x = 1\nA().f()",
     "class B:\n def g(self): self.y = 1\nB().g()"},
    {true, true, "import random as r\nr.choice(s)", "import random as d\nd.choice(s)"},
    {true, false, "x = min(a, b)", "x = max(a, b)"},
    {true, false, "x = a and b", "x = a or b"},
    {true, false, "x = a - b\ny = a", "x = a - b\ny = b"},
    {true, false, "x = 2", "x = 3"},
    {true, false, "x = '# a'", "x = '# b'"},
    {true, false, "if a:\n  b()\n  c()", "if a:\n  b()\nc()"},
    {true, false, "k = pygame.K_r", "k = pygame.K_a"},
    {true, false, "from random import choice\nchoice(s)", "from random import shuffle\nshuffle(s)"},
    {false, true, "int f(int n) { return n; } /* a */", "int\ng(int k) // b\n{\n\treturn k;\n}"},
    {false, false, "int n = abs(a);", "int n = labs(a);"},
    {false, false, "puts(\"// a\");", "puts(\"// b\");"},
};

START_TEST(only_comments_layout_and_names_are_set_aside)
{
    for (const struct pair *pair = pairs; pair < pairs + COUNT_OF(pairs); pair++) {
        struct buffer one = {0}, other = {0};
        grade_normal_form(pair->one, pair->is_python, &one);
        grade_normal_form(pair->other, pair->is_python, &other);
        ck_assert_msg((strcmp(buffer_string(&one), buffer_string(&other)) == 0) == pair->is_same,
                      "%s\nagainst\n%s", one.data, other.data);
        buffer_free(&one);
        buffer_free(&other);
    }
}
END_TEST

UNIT_TESTS(only_comments_layout_and_names_are_set_aside)
