#include "sim/objective/vocabulary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "sim/mission/read_geometry.hpp"

namespace swarmsmith {
namespace {

/// The thesis's 5 mm per tick.
constexpr double kMovingMps = 0.05;

double lengthAt(const Call& call, std::size_t index) {
  const double metres = call.terms->constant(call.values.at(index));
  if (!kSizeRange.contains(metres))
    throw TermError(fmt::format("found {}, expected {}", metres, kSizeRange.describe()));
  return metres;
}

TermId conditionAt(const Call& call, std::size_t index) {
  return call.terms->condition(call.values.at(index));
}

TermId dividedBy(Call& call, TermId value, double divisor) {
  return call.terms->combine(Op::kDivide, {value, call.terms->number(divisor)});
}

template <Op kOp>
TermId fold(Call& call) {
  TermId result = call.values.front();
  for (const TermId next : std::span(call.values).subspan(1))
    result = call.terms->combine(kOp, {result, next});
  return result;
}

TermId opposite(Call& call) {
  return call.terms->combine(Op::kSubtract, {call.terms->number(0), call.values[0]});
}
TermId absolute(Call& call) {
  return call.terms->combine(Op::kMax, {call.values[0], opposite(call)});
}

TermId choice(Call& call) {
  return call.terms->combine(Op::kIf, {conditionAt(call, 0), call.values[1], call.values[2]});
}

/// Feeds one word's result to another.
template <TermId (*kOuter)(Call&), TermId (*kInner)(Call&)>
TermId composed(Call& call) {
  call.values = {kInner(call)};
  return kOuter(call);
}

TermId ever(Call& call) { return call.terms->combine(Op::kHighest, {conditionAt(call, 0)}); }
TermId previous(Call& call) { return call.terms->combine(Op::kPrevious, call.values); }
TermId starts(Call& call) {
  return call.terms->combine(Op::kLess, {previous(call), conditionAt(call, 0)});
}
TermId trip(Call& call) {
  return call.terms->combine(Op::kTrip, {conditionAt(call, 0), conditionAt(call, 1)});
}

template <Op kOp, bool kIsCondition = false>
TermId ofRobot(Call& call) {
  return call.terms->add({kOp, Level::kRobot, kIsCondition, {}, 0, call.zones, {}});
}

TermId moving(Call& call) {
  return call.terms->combine(Op::kLess,
                             {call.terms->number(kMovingMps), ofRobot<Op::kSpeed>(call)});
}

TermId squareRoot(Call& call) { return call.terms->combine(Op::kRoot, call.values); }

TermId distanceToPoint(Call& call) {
  FormulaBuilder& terms = *call.terms;
  const TermId across = terms.combine(Op::kSubtract, {ofRobot<Op::kX>(call), call.values[0]});
  const TermId up = terms.combine(Op::kSubtract, {ofRobot<Op::kY>(call), call.values[1]});
  call.values = {terms.combine(Op::kAdd, {terms.combine(Op::kMultiply, {across, across}),
                                          terms.combine(Op::kMultiply, {up, up})})};
  return squareRoot(call);
}

TermId clustered(Call& call) {
  const double linkM = lengthAt(call, 0);
  if (call.mission->mostLinksWithin(linkM) > limits::kRadioPairs) {
    throw TermError(fmt::format("{} robots could make more than the limit of {:.0g} links of {} m",
                                call.mission->robots, limits::kRadioPairs, linkM));
  }
  return call.terms->add({Op::kClustered, Level::kRobot, true, {}, linkM, {}, {}});
}

template <Op kOp>
TermId overRobots(Call& call) {
  return call.terms->add(
      {kOp, Level::kTick, false, {call.terms->perRobot(call.values[0])}, 0, {}, {}});
}

TermId countOf(Call& call) {
  call.values = {conditionAt(call, 0)};
  return overRobots<Op::kTotal>(call);
}

TermId average(Call& call) {
  return dividedBy(call, overRobots<Op::kTotal>(call), call.mission->robots);
}

/// Evenly spaced, by Roberts's additive sequence on the plastic number, and inside the arena.
std::vector<Point> tile(const Mission& mission, const Zone& zone) {
  constexpr double kPlastic = 1.324717957244746;
  constexpr int kMostTries = 200 * kCoveragePoints;
  const ShapeSampler sampler(zone.shape, zone.spread, boundsOf(mission.arena.corners));
  const Shape floor = Polygon{mission.arena.corners};
  std::vector<Point> points;
  for (int index = 0; index < kMostTries; ++index) {
    const std::optional<Point> point = sampler.at(
        std::fmod(0.5 + index / kPlastic, 1), std::fmod(0.5 + index / (kPlastic * kPlastic), 1));
    if (point && contains(floor, *point)) points.push_back(*point);
    if (points.size() == kCoveragePoints) return points;
  }
  throw TermError(
      fmt::format("the zone {} is too thin, or lies outside the arena", inQuotes(zone.name)));
}

template <Op kOp>
TermId coverage(Call& call) {
  std::vector<Point>& points = (*call.tilings)[call.zones[0]];
  if (points.empty()) points = tile(*call.mission, call.mission->zones.at(call.zones[0]));
  return call.terms->add({kOp,
                          Level::kTick,
                          false,
                          {call.terms->perRobot(conditionAt(call, 0))},
                          lengthAt(call, 1),
                          {},
                          points});
}

TermId sum(Call& call) {
  FormulaBuilder& terms = *call.terms;
  const Term value = terms.at(terms.perTick(call.values[0]));
  if (value.op == Op::kTotal && terms.at(value.operands[0]).isCondition) {
    return terms.add({Op::kRobotTicks, Level::kEpisode, false, value.operands, 0, {}, {}});
  }
  return terms.add({Op::kSum, Level::kEpisode, false, call.values, 0, {}, {}});
}

TermId finalValue(Call& call) {
  const TermId value = call.terms->perTick(call.values[0]);
  return call.terms->add(
      {Op::kFinal, Level::kEpisode, call.terms->at(value).isCondition, {value}, 0, {}, {}});
}

TermId highest(Call& call) {
  call.values = {call.terms->combine(Op::kHighest, {call.terms->perTick(call.values[0])})};
  return finalValue(call);
}

TermId firstTime(Call& call) {
  FormulaBuilder& terms = *call.terms;
  call.values = {terms.negation(ever(call))};
  return dividedBy(call, terms.combine(Op::kAdd, {sum(call), terms.number(1)}),
                   epuck::kTicksPerSecond);
}

constexpr auto kInside = ofRobot<Op::kInside, true>;

constexpr std::array kVocabulary{
    Word{"sum", "VALUE", sum},
    Word{"mean", "VALUE",
         [](Call& call) { return dividedBy(call, sum(call), call.mission->ticks); }},
    Word{"final", "VALUE", finalValue},
    Word{"highest", "VALUE", highest},
    Word{"lowest", "VALUE", composed<opposite, composed<highest, opposite>>},
    Word{"first", "CONDITION", firstTime},

    Word{"count", "CONDITION", countOf},
    Word{"total", "VALUE", overRobots<Op::kTotal>},
    Word{"average", "VALUE", average},
    Word{"least", "VALUE", overRobots<Op::kLeast>},
    Word{"most", "VALUE", overRobots<Op::kMost>},
    Word{"cluster", "LINK", composed<countOf, clustered>},
    Word{"gap", "ZONE, CONDITION, MOST", coverage<Op::kGap>},
    Word{"covered", "ZONE, CONDITION, RADIUS", coverage<Op::kCovered>},
    Word{"time", "",
         [](Call& call) {
           return call.terms->add({Op::kTime, Level::kTick, false, {}, 0, {}, {}});
         }},

    Word{"inside", "ZONE, ...", kInside},
    Word{"entering", "ZONE, ...", composed<starts, kInside>},
    Word{"moving", "", moving},
    Word{"speed", "", ofRobot<Op::kSpeed>},
    Word{"colliding", "", ofRobot<Op::kColliding, true>},
    Word{"distance", "X, Y", distanceToPoint},
    Word{"nearest", "", ofRobot<Op::kNearest>},
    Word{"clustered", "LINK", clustered},
    Word{"x", "", ofRobot<Op::kX>},
    Word{"y", "", ofRobot<Op::kY>},

    Word{"ever", "CONDITION", ever},
    Word{"previous", "VALUE", previous},
    Word{"starts", "CONDITION", starts},
    Word{"trip", "FROM, TO", trip},

    Word{"min", "A, B, ...", fold<Op::kMin>},
    Word{"max", "A, B, ...", fold<Op::kMax>},
    Word{"abs", "VALUE", absolute},
    Word{"sqrt", "VALUE", squareRoot},
    Word{"if", "CONDITION, THEN, ELSE", choice},
    Word{"true", "", [](Call& call) { return call.terms->number(1, true); }},
    Word{"robots", "", [](Call& call) { return call.terms->number(call.mission->robots); }},
    Word{"ticks", "", [](Call& call) { return call.terms->number(call.mission->ticks); }},
    Word{"duration", "",
         [](Call& call) {
           return dividedBy(call, call.terms->number(call.mission->ticks), epuck::kTicksPerSecond);
         }},
};

}  // namespace

std::span<const Word> vocabulary() { return kVocabulary; }

}  // namespace swarmsmith
