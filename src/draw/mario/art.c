/* The colours and sprites of Mario's world. */
#include "draw/mario/private.h"

static const uint32_t colors[] = {
    [DRAW_SKY] = 0x7CB8F4,    /* s */
    [DRAW_WHITE] = 0xFFFFFF,  /* w */
    [DRAW_INK] = 0x1C2030,    /* k */
    [DRAW_RED] = 0xE02828,    /* r */
    [DRAW_YELLOW] = 0xFFD030, /* y */
    [DRAW_BRICK] = 0xC06C38,  /* b */
    [DRAW_GREEN] = 0x38B848,  /* g */
    [DRAW_PURPLE] = 0x9058D8, /* p */
    0xE09860,                 /* l: light brown */
    0x603018,                 /* d: dark brown */
    0xC88410,                 /* o: ochre */
    0x186C2C,                 /* e: evergreen */
    0x542C90,                 /* v: violet */
    0x2038A0,                 /* n: navy */
    0xFFCCA0,                 /* f: face */
    0xC4E0FC,                 /* h: haze */
};

const struct draw_palette draw_mario_palette = {colors, COUNT_OF(colors), "swkrybgpldoevnfh"};

static const struct draw_sprite brick = {
    "brick",
    {
        "llllllllllllllld",
        "lbbbbbbbbbbbbbbd",
        "lbdbbbbbbbbbbdbd",
        "lbbbbbbbbbbbbbbd",
        "lbbbbbbbbbbbbbbd",
        "lbbbllllbbbbbbbd",
        "lbbbbbbbbbbbbbbd",
        "lbbbbbbbblllbbbd",
        "lbbbbbbbbbbbbbbd",
        "lbbbbbbbbbbbbbbd",
        "lbbbblllbbbbbbbd",
        "lbbbbbbbbbbbbbbd",
        "lbbbbbbbbbbbbbbd",
        "lbdbbbbbbbbbbdbd",
        "lbbbbbbbbbbbbbbd",
        "dddddddddddddddd",
    },
};

static const struct draw_sprite empty = {
    "empty",
    {
        "................",
        ".hhh..hhhh..hhh.",
        ".h............h.",
        ".h............h.",
        "................",
        "................",
        ".h............h.",
        ".h............h.",
        ".h............h.",
        ".h............h.",
        "................",
        "................",
        ".h............h.",
        ".h............h.",
        ".hhh..hhhh..hhh.",
        "................",
    },
};

static const struct draw_sprite trampoline = {
    "trampoline",
    {
        "eeeeeeeeeeeeeeee",
        "egggggggggggggge",
        "eggggggwwgggggge",
        "egggggwwwwggggge",
        "eggggwwggwwgggge",
        "egggwwggggwwggge",
        "egggggggggggggge",
        "eeeeeeeeeeeeeeee",
        "...kkww..wwkk...",
        "....kkkkkkkk....",
        "...kkww..wwkk...",
        "....kkkkkkkk....",
        "...kkww..wwkk...",
        "eeeeeeeeeeeeeeee",
        "egggggggggggggge",
        "eeeeeeeeeeeeeeee",
    },
};

static const struct draw_sprite fast = {
    "fast",
    {
        "oooooooooooooooo",
        "oyyyyyyyyyyyyyyo",
        "oyyyyyyyyyyyyyyo",
        "oyyyyyyyyyyyyyyo",
        "oyykkyyykkyyyyyo",
        "oyyykkyyykkyyyyo",
        "oyyyykkyyykkyyyo",
        "oyyyyykkyyykkyyo",
        "oyyyyykkyyykkyyo",
        "oyyyykkyyykkyyyo",
        "oyyykkyyykkyyyyo",
        "oyykkyyykkyyyyyo",
        "oyyyyyyyyyyyyyyo",
        "oyyyyyyyyyyyyyyo",
        "oyyyyyyyyyyyyyyo",
        "oooooooooooooooo",
    },
};

static const struct draw_sprite slow = {
    "slow",
    {
        "vvvvvvvvvvvvvvvv",
        "vppppppppppppppv",
        "vppppppppppppppv",
        "vppppppppppppppv",
        "vpppppwwpppwwppv",
        "vppppwwpppwwpppv",
        "vpppwwpppwwppppv",
        "vppwwpppwwpppppv",
        "vppwwpppwwpppppv",
        "vpppwwpppwwppppv",
        "vppppwwpppwwpppv",
        "vpppppwwpppwwppv",
        "vppppppppppppppv",
        "vppppppppppppppv",
        "vppppppppppppppv",
        "vvvvvvvvvvvvvvvv",
    },
};

const struct draw_mario_look draw_mario_blocks[] = {
    [MARIO_BRICK] = {&brick, DRAW_BRICK},
    [MARIO_EMPTY] = {&empty, DRAW_SKY},
    [MARIO_TRAMPOLINE] = {&trampoline, DRAW_GREEN},
    [MARIO_FAST] = {&fast, DRAW_YELLOW},
    [MARIO_SLOW] = {&slow, DRAW_PURPLE},
    [MARIO_GAP] = {NULL, DRAW_SKY},
};

const struct draw_sprite draw_mario_goal = {
    "goal",
    {
        "wwwwkkkkwwwwkkkk",
        "wwwwkkkkwwwwkkkk",
        "wwwwkkkkwwwwkkkk",
        "wwwwkkkkwwwwkkkk",
        "kkkkwwwwkkkkwwww",
        "kkkkwwwwkkkkwwww",
        "kkkkwwwwkkkkwwww",
        "kkkkwwwwkkkkwwww",
        "wwwwkkkkwwwwkkkk",
        "wwwwkkkkwwwwkkkk",
        "wwwwkkkkwwwwkkkk",
        "wwwwkkkkwwwwkkkk",
        "kkkkwwwwkkkkwwww",
        "kkkkwwwwkkkkwwww",
        "kkkkwwwwkkkkwwww",
        "kkkkwwwwkkkkwwww",
    },
};

const struct draw_sprite draw_mario_pole = {
    "pole",
    {
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
    },
};

const struct draw_sprite draw_mario_flag = {
    "flag",
    {
        ".............yy.",
        ".............yy.",
        "..rrrrrrrrrrrww.",
        "...rrrrrrrrrrww.",
        "....rrrrrrrrrww.",
        ".....rrrrrrrrww.",
        "....rrrrrrrrrww.",
        "...rrrrrrrrrrww.",
        "..rrrrrrrrrrrww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
        ".............ww.",
    },
};

const struct draw_sprite draw_mario_crash = {
    "crash",
    {
        "................",
        "..ww........ww..",
        ".wrrw......wrrw.",
        ".wrrrw....wrrrw.",
        "..wrrrw..wrrrw..",
        "...wrrrwwrrrw...",
        "....wrrrrrrw....",
        ".....wrrrrw.....",
        ".....wrrrrw.....",
        "....wrrrrrrw....",
        "...wrrrwwrrrw...",
        "..wrrrw..wrrrw..",
        ".wrrrw....wrrrw.",
        ".wrrw......wrrw.",
        "..ww........ww..",
        "................",
    },
};

const struct draw_sprite draw_mario_cloud[2] = {
    {
        "cloud-left",
        {
            "................",
            "................",
            "................",
            "................",
            ".............hhh",
            "...........hhhhh",
            "..........hhhhhh",
            ".....hhhh.hhhhhh",
            "....hhhhhhhhhhhh",
            "...hhhhhhhhhhhhh",
            "..hhhhhhhhhhhhhh",
            "..hhhhhhhhhhhhhh",
            "...hhhhhhhhhhhhh",
            "................",
            "................",
            "................",
        },
    },
    {
        "cloud-right",
        {
            "................",
            "................",
            "................",
            "................",
            "hh..............",
            "hhhh............",
            "hhhhh..hhh......",
            "hhhhhhhhhhhh....",
            "hhhhhhhhhhhhh...",
            "hhhhhhhhhhhhhh..",
            "hhhhhhhhhhhhhh..",
            "hhhhhhhhhhhhhh..",
            "hhhhhhhhhhhhh...",
            "................",
            "................",
            "................",
        },
    },
};

/* In the order of enum draw_mario_pose. */
const struct draw_sprite draw_mario_poses[] = {
    {
        "standing",
        {
            ".....rrrrrr.....",
            "....rrrrwrrr....",
            "....rrrrrrrrrr..",
            "....ddfffkff....",
            "....dffffkfff...",
            "....dfffddddf...",
            ".....ffffff.....",
            ".....rnrrnr.....",
            "....rrnrrnrr....",
            "...rrrnnnnrrr...",
            "...ffnynnynff...",
            "...ffnnnnnnff...",
            ".....nnnnnn.....",
            ".....nn..nn.....",
            ".....nn..nn.....",
            ".....ddd.ddd....",
        },
    },
    {
        "striding",
        {
            ".....rrrrrr.....",
            "....rrrrwrrr....",
            "....rrrrrrrrrr..",
            "....ddfffkff....",
            "....dffffkfff...",
            "....dfffddddf...",
            ".....ffffff.....",
            ".....rnrrnr.....",
            "...rrrnrrnrr.ff.",
            "..rrrrnnnnrrrff.",
            "..ff.nynnyn.....",
            "..ff.nnnnnn.....",
            "....nnnnnnnn....",
            "..dnnn....nn....",
            "..ddn.....nn....",
            "..d.......ddd...",
        },
    },
    {
        "jumping",
        {
            ".....rrrrrr.....",
            "....rrrrwrrr....",
            "....rrrrrrrrrr..",
            "....ddfffkff....",
            "....dffffkfff.ff",
            "....dfffddddf.ff",
            ".....ffffff..rr.",
            ".....rnrrnrrrr..",
            "...rrrnrrnrr....",
            "..rrrrnnnnn.....",
            "..ff.nynnynnn...",
            "..ff.nnnnnnnn...",
            "....nnnn...nn...",
            "..dnnn.....ddd..",
            "..dd............",
            "................",
        },
    },
    {
        "dazed",
        {
            "..y....y.....y..",
            ".yyy..yyy...yyy.",
            "..y....y.....y..",
            ".....rrrrrr.....",
            "....rrrrwrrr....",
            "...rrrrrrrrrr...",
            "....dffffffd....",
            "....dkkffkkd....",
            "....ffffffff....",
            ".....fddddf.....",
            "....rrnffnrr....",
            "...rrrnnnnrrr...",
            ".d.ffnynnynff.d.",
            ".ddnnnnnnnnnndd.",
            ".ddnnnnnnnnnndd.",
            ".dd...nnnn...dd.",
        },
    },
    {
        "cheering",
        {
            ".....rrrrrr.....",
            "....rrrwwrrr....",
            "ff.rrrrrrrrrr.ff",
            "ff..dfkffkfd..ff",
            "rr..dfkffkfd..rr",
            ".rr.ffddddff.rr.",
            "..rr.ffwwff.rr..",
            "...rrrnrrnrrr...",
            "....rrnrrnrr....",
            ".....nnnnnn.....",
            ".....nynnyn.....",
            ".....nnnnnn.....",
            ".....nnnnnn.....",
            "....nnn..nnn....",
            "....nn....nn....",
            "...ddd....ddd...",
        },
    },
};
