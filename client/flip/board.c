#include "client/flip/board.h"

static const double STEP_SECONDS = 0.32, BUMP_SECONDS = 0.5, PAN_SECONDS = 0.7;
static const float BUMP_REACH = 0.6f;   /* of the way to the obstacle */
static const float BUMP_IMPACT = 0.25f; /* of its time */

/* From 0 to 1 with the clock, or at once for a player who wants less motion. */
static float progress(Ui *ui, double since, double seconds)
{
    float amount = ui->calm ? 1 : clamp_f((float)((ui->now - since) / seconds), 0, 1);
    if (amount < 1)
        ui_redraw_in(ui, 0);
    return amount;
}

static FlipPose resting(const FlipState *state)
{
    static const Sprite sprites[] = {[FLIP_PLAYING] = SPRITE_LUMEN,
                                     [FLIP_DEADLOCKED] = SPRITE_LUMEN_HURT,
                                     [FLIP_COMPLETE] = SPRITE_LUMEN_HAPPY};
    return (FlipPose){state->column, (float)flip_side(state), 0, sprites[state->phase]};
}

/* `amount` of the way to where the turn's move leads. */
static FlipPose under_way(const FlipTurn *turn, float amount)
{
    FlipPose pose = resting(&turn->before);
    bool flips = turn->action == FLIP_FLIP_ADVANCE;
    pose.column += amount;
    pose.height = height_between(pose.height, flips ? 1 - pose.height : pose.height, amount);
    pose.stretch = (flips ? -0.14f : 0.16f) * sinf(HALF_TURN * amount);
    return pose;
}

static bool is_bump(FlipResult result)
{
    return result == FLIP_BUMPED || result == FLIP_BUMPED_AGAIN || result == FLIP_STUCK;
}

static FlipPose stepping(Ui *ui, const FlipTurn *turn)
{
    float amount = progress(ui, turn->at, STEP_SECONDS);
    FlipPose pose =
        amount < 1 ? under_way(turn, sinf(amount * HALF_TURN / 2)) : resting(&turn->after);
    pose.stretch += 0.12f * sinf(HALF_TURN * progress(ui, turn->at + 0.8 * STEP_SECONDS, 0.2));
    return pose;
}

static FlipPose bumping(Ui *ui, const FlipTurn *turn)
{
    float amount = progress(ui, turn->at, BUMP_SECONDS);
    if (amount < BUMP_IMPACT)
        return under_way(turn, BUMP_REACH * amount / BUMP_IMPACT);
    float back = (amount - BUMP_IMPACT) / (1 - BUMP_IMPACT);
    FlipPose pose = under_way(turn, BUMP_REACH * (1 - back) * (1 - back));
    pose.stretch = -0.22f * cosf(3 * HALF_TURN * back) * (1 - back);
    pose.sprite = amount < 1 ? SPRITE_LUMEN_HURT : resting(&turn->after).sprite;
    return pose;
}

static FlipPose pose_for(Ui *ui, const FlipTurn *turn)
{
    if (turn->result == FLIP_MOVED || turn->result == FLIP_FINISHED)
        return stepping(ui, turn);
    return is_bump(turn->result) ? bumping(ui, turn) : resting(&turn->after);
}

static void draw_sparks(const FlipStage *stage, const FlipTurn *turn)
{
    Ui *ui = &stage->app->ui;
    if (turn->result == FLIP_FINISHED) {
        FlipPose from = resting(&turn->after);
        stage_draw_sparks(stage, &from, progress(ui, turn->at + STEP_SECONDS, 2.4), 7, COLOR_AMBER);
    } else if (is_bump(turn->result)) {
        FlipPose from = under_way(turn, 0.8f);
        float amount = progress(ui, turn->at + BUMP_IMPACT * BUMP_SECONDS, BUMP_SECONDS);
        stage_draw_sparks(stage, &from, amount, 1.1f, COLOR_DANGER);
    }
}

/* The runner takes the last step, and the view follows it into the next corridor. */
static void draw_way_onward(const FlipStage *next, const FlipCourse *course, const FlipTurn *turn)
{
    Ui *ui = &next->app->ui;
    float pan = smooth(progress(ui, turn->at + STEP_SECONDS, PAN_SECONDS));
    FlipStage left =
        stage_shifted(stage_for(next->app, next->box, course, turn->before.level), -pan);
    FlipStage right = stage_shifted(*next, 1 - pan);

    FlipPose pose = under_way(turn, sinf(progress(ui, turn->at, STEP_SECONDS) * HALF_TURN / 2));
    FlipState cleared = turn->before;
    cleared.column++;
    cleared.path[cleared.column] =
        left.corridor->obstacles[cleared.column] == FLIP_FLOOR ? FLIP_CEILING : FLIP_FLOOR;
    pose.column +=
        pan * (stage_place(&right, 0, 0).x - stage_place(&left, cleared.column, 0).x) / left.pitch;
    pose.height *= 1 - smooth(2 * pan - 1);
    pose.sprite = pan > 0 ? SPRITE_LUMEN_HAPPY : SPRITE_LUMEN;
    FlipPose arriving = pose;
    arriving.column =
        (stage_place(&left, pose.column, 0).x - stage_place(&right, 0, 0).x) / right.pitch;

    stage_draw_far_wall(&left, &pose);
    stage_draw_far_wall(&right, &pose);
    stage_draw_light(&left, &pose);
    stage_draw_corridor(&left, &cleared, &pose);
    stage_draw_corridor(&right, &turn->after, &arriving);
    stage_draw_runner(&left, &pose);
}

void flip_board_draw(App *app, Rect box, const FlipCourse *course, const FlipTurn *turn)
{
    Ui *ui = &app->ui;
    FlipStage stage = stage_for(app, box, course, turn->after.level);
    SDL_Rect clip = paint_pixels(&ui->paint, box);
    SDL_RenderSetClipRect(app->renderer, &clip);
    if (turn->result == FLIP_CLEARED && progress(ui, turn->at, STEP_SECONDS + PAN_SECONDS) < 1) {
        draw_way_onward(&stage, course, turn);
    } else {
        FlipPose pose = pose_for(ui, turn);
        stage_draw_far_wall(&stage, &pose);
        stage_draw_light(&stage, &pose);
        stage_draw_corridor(&stage, &turn->after, &pose);
        stage_draw_runner(&stage, &pose);
        draw_sparks(&stage, turn);
    }
    if (turn->result == FLIP_RESTARTED)
        paint_fill(&ui->paint, box, 0,
                   color_faded(COLOR_NIGHT, 0.6f * (1 - progress(ui, turn->at, 0.4))));
    SDL_RenderSetClipRect(app->renderer, NULL);
}
