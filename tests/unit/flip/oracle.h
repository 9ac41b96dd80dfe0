/* Gravity Flip's rules a second time, in words and with corridors of its own, to check the reducer
 * against. It includes nothing from the game. */
#pragma once

typedef struct {
    const char *phase, *side, *gravity;
    int level, column; /* from 1 */
    int score;
    char path[16]; /* `f` or `c` for each column so far */
    int failure_count;
    char signatures[2][48];
} Oracle;

Oracle oracle_start(void);

/* `action` is "advance", "flip-advance" or "restart"; anything else is unknown. */
Oracle oracle_act(Oracle before, const char *action);
