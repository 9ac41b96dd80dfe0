#include "tests/unit/flip/oracle.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Where the obstacle is in each column. */
static const char *const CORRIDORS[] = {"-fccf", "-cfcf", "-ffccf", "-ccfcf", "-fcffcf"};

static bool is(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static Oracle opening(int level, int score)
{
    return (Oracle){"playing", "floor", "down", level, 1, score, "f", 0, {""}};
}

Oracle oracle_start(void)
{
    return opening(1, 0);
}

static Oracle failed(Oracle game, const char *action)
{
    char signature[sizeof game.signatures[0]];
    snprintf(signature, sizeof signature, "%d/%d/%s", game.level, game.column, action);
    if (is(signature, game.signatures[0]))
        return game;
    snprintf(game.signatures[game.failure_count], sizeof signature, "%s", signature);
    if (++game.failure_count == 2)
        game.phase = "deadlocked";
    return game;
}

Oracle oracle_act(Oracle before, const char *action)
{
    if (is(action, "restart"))
        return oracle_start();
    if (!is(before.phase, "playing") || !(is(action, "advance") || is(action, "flip-advance")))
        return before;

    Oracle after = before;
    if (is(action, "flip-advance")) {
        after.gravity = is(before.gravity, "down") ? "up" : "down";
        after.side = is(before.side, "floor") ? "ceiling" : "floor";
    }
    after.column++;
    const char *corridor = CORRIDORS[before.level - 1];
    if (corridor[after.column - 1] == after.side[0])
        return failed(before, action);

    after.path[after.column - 1] = after.side[0];
    if (after.column < (int)strlen(corridor))
        return after;
    after.score += 200;
    if (after.level < 5)
        return opening(after.level + 1, after.score);
    after.phase = "complete";
    return after;
}
