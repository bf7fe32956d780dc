#include "screens/attempt.h"

#include "screens/ledger.h"

constexpr int LONG_GRACE_TICKS = 15;
/* Rewinding starts at the speed of play, and gains one this often. */
constexpr int REWIND_GEAR_TICKS = 40;
constexpr int REWIND_TOP_GEAR = 4;
constexpr int REWIND_SOUND_TICKS = 6;

static Rules rules_for(const Play *play, const Game *game)
{
    if (play->script)
        return STANDARD_RULES;
    const int grace = game_setting(game, SETTING_LONG_GRACE) ? LONG_GRACE_TICKS : GRACE_TICKS;
    return (Rules){grace, grace, game_setting(game, SETTING_INVINCIBLE)};
}

static bool same_rules(Rules a, Rules b)
{
    return a.coyote_ticks == b.coyote_ticks && a.buffer_ticks == b.buffer_ticks &&
           a.invincible == b.invincible;
}

/* A run that cannot be kept in memory cannot go on. */
static void require(Game *game, bool well, const Error *error)
{
    if (!well) {
        game_fail(game, error);
        game->quitting = true;
    }
}

static void move_ghost(Play *play, void (*move)(Puppet *, const World *, const Level *))
{
    if (run_ghost(&play->run))
        move(&play->ghost, run_ghost(&play->run), &play->venue->level);
}

void attempt_start(Play *play, Game *game)
{
    Venue *venue = play->venue;
    Error error;
    stage_restart(venue->stage, rules_for(play, game));
    require(game, run_start(&play->run, &venue->stage->world, &venue->level, &error), &error);
    ledger_open(play, game);
    move_ghost(play, puppet_start);
    play->cheering = play->rewinding = 0;
}

static void splice(Play *play, Game *game, const World *world)
{
    Error error;
    stage_jump(play->venue->stage, world);
    require(game, run_splice(&play->run, world, &error), &error);
}

static void follow_assists(Play *play, Game *game)
{
    World world = play->venue->stage->world;
    const Rules rules = rules_for(play, game);
    if (!same_rules(world.rules, rules)) {
        world.rules = rules;
        splice(play, game, &world);
    }
}

bool attempt_is_assisted(const Play *play)
{
    return play->screen.speed != FULL_SPEED ||
           !same_rules(play->venue->stage->world.rules, STANDARD_RULES);
}

void attempt_advance(Play *play, Game *game, Input input)
{
    Venue *venue = play->venue;
    const World *world = &venue->stage->world;
    const int deaths = world->deaths;
    Error error;
    play->rewinding = 0;
    follow_assists(play, game);
    venue_step(venue, game, input);
    require(game, run_add(&play->run, input, world, &venue->level, &error), &error);
    play->run.helped |= attempt_is_assisted(play) || venue->frozen;
    move_ghost(play, puppet_step);
    if (world->deaths > deaths)
        ledger_die(play, game);
    if (world_won(world))
        ledger_win(play, game);
}

bool attempt_rewind(Play *play, const Game *game)
{
    const int gear = int_min(1 + play->rewinding / REWIND_GEAR_TICKS, REWIND_TOP_GEAR);
    World world;
    play->rewinding++;
    if (!run_rewind(&play->run, gear, &world, &play->venue->level))
        return false;
    if (play->rewinding % REWIND_SOUND_TICKS == 1)
        game_play(game, SOUND_REWIND);
    stage_jump(play->venue->stage, &world);
    move_ghost(play, puppet_step);
    return true;
}

void attempt_move(Play *play, Game *game, Venue *edited)
{
    Venue *old = play->venue;
    const World *before = &old->stage->world;
    edited->frozen = old->frozen;
    edited->stage->age = old->stage->age;
    play->venue = edited;
    if (edited->level.hash == old->level.hash) {
        stage_jump(edited->stage, before);
    } else {
        World world;
        play->script = nullptr;
        attempt_start(play, game);
        if (before->tick > 0 && !world_won(before) &&
            world_resume(&world, &edited->level, &before->player, rules_for(play, game)))
            splice(play, game, &world);
    }
    venue_free(old);
}
