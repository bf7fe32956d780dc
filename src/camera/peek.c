#include "camera/peek.h"

constexpr int DELAY_TICKS = 18;
constexpr int TRAVEL_TICKS = 28;

double peek_step(Peek *peek, const Sight *sight)
{
    const Player *player = &sight->world->player;
    if (sight->fresh)
        *peek = (Peek){};
    const bool looking =
        player->state == PLAYER_ON_GROUND && !(player->held & ~(BUTTON_UP | BUTTON_DOWN));
    const int way = looking ? input_y(player->held) : 0;
    peek->held = way ? int_approach(peek->held, way * DELAY_TICKS, 1) : 0;
    peek->progress = int_approach(peek->progress, peek->held / DELAY_TICKS * TRAVEL_TICKS, 1);
    return copysign(smooth_step(fabs((double)peek->progress) / TRAVEL_TICKS), peek->progress);
}
