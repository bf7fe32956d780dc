#include "solver/guide.h"

constexpr int PLOT_LIMIT = 1 << 20;
constexpr int PLOT_WORK_LIMIT = 1 << 23; /* Over all fields, which bounds the time to make them. */
constexpr int LEAST_FIELDS = 8;
/* With no more gates than this shut, every order of opening is weighed. */
constexpr int LOOKAHEAD = 4;
constexpr int GATE_TOLL = 2000; /* With more, each is taken to be this far out of the way. */
constexpr int FAR = 1 << 29;

static Gates gates_with(const Level *level, bool solid)
{
    Gates gates = 0;
    for (int id = 0; id < level->thing_count; id++)
        if (thing_kind_is_solid(level->things[id].kind) == solid)
            gates |= gates_of(&level->things[id]);
    return gates;
}

static size_t field_size(const Guide *guide)
{
    return (size_t)chart_size(&guide->chart) * sizeof(int);
}

bool guide_begin(Guide *guide, const Level *level, Allowance *allowance)
{
    const size_t affordable = allowance->left / 4 / sizeof(int);
    const int prices = affordable < PLOT_WORK_LIMIT ? (int)affordable : PLOT_WORK_LIMIT;
    *guide = (Guide){.allowance = allowance,
                     .useful = gates_with(level, true) & gates_with(level, false)};
    if (!chart_survey(&guide->chart, level, int_min(prices / LEAST_FIELDS, PLOT_LIMIT), allowance))
        return false;
    guide->field_limit = int_min(prices / chart_size(&guide->chart), FIELD_LIMIT);
    return true;
}

static void drop_fields(Guide *guide)
{
    while (guide->field_count > 0)
        allowance_give_back(guide->allowance, guide->fields[--guide->field_count].prices,
                            field_size(guide));
}

void guide_free(Guide *guide)
{
    drop_fields(guide);
    heap_free(&guide->frontier, guide->allowance);
    chart_free(&guide->chart, guide->allowance);
}

static bool offer(Guide *guide, int prices[], int index, int price)
{
    if (price >= prices[index])
        return true;
    prices[index] = price;
    return heap_push(&guide->frontier, guide->allowance,
                     (HeapEntry){(uint32_t)price, (uint32_t)index});
}

/* Dijkstra's algorithm, backward from the plots that have been offered. */
static bool flood(Guide *guide, int prices[])
{
    const Chart *chart = &guide->chart;
    while (guide->frontier.count) {
        const HeapEntry next = heap_pop(&guide->frontier);
        const int price = prices[next.item];
        if ((uint32_t)price < next.priority)
            continue;
        const Cell to = {(int)next.item % chart->width, (int)next.item / chart->width};
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            const Cell from = cell_toward(to, direction_opposite(way));
            if (chart_holds(chart, from) && !offer(guide, prices, chart_index(chart, from),
                                                   price + chart_price(chart, from, way)))
                return false;
        }
    }
    return true;
}

static int index_of(const Guide *guide, const Thing *thing)
{
    return chart_index(&guide->chart, chart_plot_at(&guide->chart, box_centre(thing->box)));
}

static const PriceField *field_for(Guide *guide, Gates open);

/* What is left to go after taking a key or throwing a switch. */
static int price_after(Guide *guide, const Thing *opener, Gates open)
{
    const int shut = __builtin_popcount(guide->useful & ~open);
    const PriceField *next =
        field_for(guide, shut <= LOOKAHEAD ? open | gates_of(opener) : ALL_GATES);
    return next->prices[index_of(guide, opener)] + (shut <= LOOKAHEAD ? 0 : shut * GATE_TOLL);
}

static bool opens_more(const Guide *guide, const Thing *thing, Gates open)
{
    return !thing_kind_is_solid(thing->kind) && gates_of(thing) & guide->useful & ~open;
}

static bool add_field(Guide *guide, Gates open)
{
    const Level *level = guide->chart.level;
    /* The fields that this one draws on come first, as all share the frontier. */
    for (int id = 0; id < level->thing_count; id++)
        if (opens_more(guide, &level->things[id], open))
            price_after(guide, &level->things[id], open);
    int *prices = guide->field_count < guide->field_limit
                      ? allowance_take(guide->allowance, field_size(guide))
                      : nullptr;
    if (!prices)
        return false;
    for (int i = 0; i < chart_size(&guide->chart); i++)
        prices[i] = FAR;

    bool made = true;
    guide->frontier.count = 0;
    for (int i = 0; made && i < guide->targets.count; i++)
        made = offer(guide, prices, index_of(guide, &level->things[guide->targets.ids[i]]), 0);
    for (int id = 0; made && id < level->thing_count; id++) {
        const Thing *thing = &level->things[id];
        if (opens_more(guide, thing, open))
            made = offer(guide, prices, index_of(guide, thing), price_after(guide, thing, open));
    }
    chart_set_gates(&guide->chart, open);
    guide->fields[guide->field_count++] = (PriceField){open, prices};
    return made && flood(guide, prices);
}

/* Where there is no room for another field, the first stands in. */
static const PriceField *field_for(Guide *guide, Gates open)
{
    open &= guide->useful;
    for (int i = 0; i < guide->field_count; i++)
        if (guide->fields[i].open == open)
            return &guide->fields[i];
    if (guide->field_count < guide->field_limit && add_field(guide, open))
        return &guide->fields[guide->field_count - 1];
    guide->field_limit = guide->field_count;
    return &guide->fields[0];
}

bool guide_aim(Guide *guide, const ThingList *targets)
{
    drop_fields(guide);
    guide->targets = *targets;
    return add_field(guide, guide->useful);
}

int guide_distance(Guide *guide, const Player *player, Opened opened)
{
    const Chart *chart = &guide->chart;
    const int *prices = field_for(guide, gates_from(opened.keys, opened.doors))->prices;
    const Point middle = box_centre(player_box(player));
    const Cell plot = chart_plot_at(chart, middle);
    const Point centre = chart_plot_middle(chart, plot);
    const int price = prices[chart_index(chart, plot)];

    /* Within a plot, it is better to be toward the cheapest of its neighbours. */
    int least = price;
    int lead = 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Cell next = cell_toward(plot, way);
        if (chart_holds(chart, next) && prices[chart_index(chart, next)] < least) {
            const Point step = direction_step(way);
            least = prices[chart_index(chart, next)];
            lead = step.x * (middle.x - centre.x) + step.y * (middle.y - centre.y) / 2;
        }
    }
    return int_max(price - lead, 0);
}
