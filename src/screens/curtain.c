#include "screens/curtain.h"

#include <math.h>

constexpr int ROW = 2;
constexpr int FRINGE = 72; /* How far the flames can reach beyond the dark. */

/* From the outside in. */
static const struct {
    Colour colour;
    double reach; /* Of the longest tongue. */
} FLAMES[] = {
    {COLOUR_GOLD, 30}, {COLOUR_AMBER, 25}, {COLOUR_ORANGE, 19}, {0xff6e2c5a, 10}, {COLOUR_INK, 0}};

void curtain_draw(const Canvas *canvas, double sweep)
{
    const double left = sweep * (VIEW_WIDTH + FRINGE) * 1.05;
    for (int y = 0; y < VIEW_HEIGHT; y += ROW) {
        const double tongue =
            1 - fabs(sin(y * 0.11 + 1.3 * sin(y * 0.045 + 3 * sweep) + 5 * sweep));
        const double lean = 24 * (1 - 2.0 * y / VIEW_HEIGHT) * (sweep < 0 ? 0.5 : -0.5);
        for (int i = 0; i < COUNT_OF(FLAMES); i++) {
            const double reach =
                FRINGE / 3.0 + lean + FLAMES[i].reach * (0.4 + tongue * 0.6) + 8 * tongue;
            const WorldRect row = {round(left - reach), y, round(VIEW_WIDTH + 2 * reach), ROW};
            canvas_fill(canvas, row, FLAMES[i].colour);
        }
    }
}
