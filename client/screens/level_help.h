/* The one card of help that a level may show: a hint, the offer at a dead end, or a word about
 * a key at the moment when it is first needed. */
#pragma once

#include "client/play/guide.h"
#include "client/screens/level_view.h"

typedef enum {
    LESSON_NONE,
    LESSON_SIDEWAYS,
    LESSON_REWIND,
    LESSON_UNDO,
    LESSON_HINT,
} Lesson;

/* Starts as all zeros. */
typedef struct {
    Guide guide;
    SceneHint marker;
    uint32_t level_serial, attempt, answers;
    int failures; /* deaths and restarts on this level */
    bool has_offered_a_hint;
    Lesson lesson;
    double lesson_left; /* seconds */
    double shown_at;
    bool is_in_strip;       /* the card, in place of the level's own hint */
    bool is_placed, is_low; /* else over the level, for as long as it says the same */
} LevelHelp;

/* Once a turn, after the ticks, while the level is on show. It may open the solution. */
void level_help_follow(LevelHelp *help, App *app, WorldSource *source, Micros elapsed,
                       bool can_rewind);

/* Adds the marker and the ghosts, and makes room for the card. */
void level_help_frame(LevelHelp *help, const LevelView *view, ViewFrame *frame);

/* True if the card's button was used, which does as the hint key does. */
bool level_help_draw(LevelHelp *help, App *app, const LevelView *view, ViewFrame frame);

/* What the hint key would do now. */
Button level_help_button(const LevelHelp *help, bool can_rewind);
