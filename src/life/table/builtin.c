/* The rules of more than two states that need no file. Their states are numbered as in Golly. */
#include "life/table/private.h"

/* 1 is an electron's head, 2 its tail, and 3 the wire. */
static const char wireworld[] = "@TABLE\n"
                                "n_states: 4\n"
                                "neighborhood: Moore\n"
                                "symmetries: permute\n"
                                "var a = {0,1,2,3}\n"
                                "var b = {a}\nvar c = {a}\nvar d = {a}\nvar e = {a}\n"
                                "var f = {a}\nvar g = {a}\nvar h = {a}\n"
                                "var i = {0,2,3}\n"
                                "var j = {i}\nvar k = {i}\nvar l = {i}\nvar m = {i}\nvar n = {i}\n"
                                "1, a,b,c,d,e,f,g,h, 2\n"
                                "2, a,b,c,d,e,f,g,h, 3\n"
                                "3, 1,a,i,j,k,l,m,n, 1 # one head beside it, or two\n"
                                "@COLORS\n"
                                "1 64 160 255\n"
                                "2 240 70 60\n"
                                "3 230 180 40\n";

/*
 * 0 and 1 are the two colours of the ground. The ant faces north, east, south or west in states 2
 * to 5 on colour 0, where it turns right, and in 6 to 9 on colour 1, where it turns left. It flips
 * the colour that it leaves. Ants that enter one cell together vanish.
 */
static const char ant[] = "@TABLE\n"
                          "n_states: 10\n"
                          "neighborhood: vonNeumann\n"
                          "symmetries: none\n"
                          "var to0 = {0,6,7,8,9}\n"
                          "var to1 = {1,2,3,4,5}\n"
                          "var up = {5,7}\nvar not_up = {0,1,2,3,4,6,8,9}\n"
                          "var right = {2,8}\nvar not_right = {0,1,3,4,5,6,7,9}\n"
                          "var down = {3,9}\nvar not_down = {0,1,2,4,5,6,7,8}\n"
                          "var left = {4,6}\nvar not_left = {0,1,2,3,5,7,8,9}\n"
                          "var n = {to0,to1}\nvar e = {n}\nvar s = {n}\nvar w = {n}\n"
                          "to0, not_down, not_left, up, not_right, 2\n"
                          "to0, not_down, not_left, not_up, right, 3\n"
                          "to0, down, not_left, not_up, not_right, 4\n"
                          "to0, not_down, left, not_up, not_right, 5\n"
                          "to1, not_down, not_left, up, not_right, 6\n"
                          "to1, not_down, not_left, not_up, right, 7\n"
                          "to1, down, not_left, not_up, not_right, 8\n"
                          "to1, not_down, left, not_up, not_right, 9\n"
                          "to0, n, e, s, w, 0\n"
                          "to1, n, e, s, w, 1\n"
                          "@COLORS\n"
                          "240 70 60 240 70 60\n"
                          "1 244 244 236\n";

static const struct life_builtin builtins[] = {
    {"WireWorld", .text = wireworld},
    {"Langtons-Ant", .text = ant},
    {"BriansBrain", .notation = "/2/3"},
    {"StarWars", .notation = "345/2/4"},
};

static const char *skip_punctuation(const char *text)
{
    while (*text && !text_is_letter(*text) && !text_is_digit(*text))
        text++;
    return text;
}

const struct life_builtin *life_builtin_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(builtins); i++) {
        const char *known = builtins[i].name, *typed = skip_punctuation(name);
        while (*known && text_upper(*known) == text_upper(*typed)) {
            known = skip_punctuation(known + 1);
            typed = skip_punctuation(typed + 1);
        }
        if (!*known && !*typed)
            return &builtins[i];
    }
    return NULL;
}
