#include "sim/generator/mg1.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "sim/generator/mg1_layouts.hpp"

namespace swarmsmith::mg1 {
namespace {

enum class StartMode : std::uint8_t { kAnywhere, kOffPatches, kOneSide };

struct Patch {
  std::string_view role;
  std::string name;
  Circle disc;
  bool isBlack = false;
};

/// What was drawn for one mission.
struct Draft {
  MissionClass kind = MissionClass::kForaging;
  const Layout* layout = nullptr;
  int seconds = 0;
  int robots = 0;
  StartMode start = StartMode::kAnywhere;
  bool startsOpposite = false;
  bool isLit = false;
  bool isAnytime = false;
  std::vector<Point> obstacles;
  std::vector<Patch> patches;
};

std::size_t drawIndex(Random& random, std::initializer_list<double> chances) {
  return random.weighted({chances.begin(), chances.size()});
}

void drawPatches(Draft& draft, Random& random, std::string_view role, std::size_t count,
                 const std::vector<Circle>& places, bool isBlack) {
  const auto overlapsPatch = [&](const Circle& disc) {
    return std::ranges::any_of(draft.patches, [&](const Patch& patch) {
      return length(patch.disc.center - disc.center) < patch.disc.radius + disc.radius;
    });
  };
  for (std::size_t placed = 0; placed < count;) {
    const Circle& disc = random.pick(places);
    if (overlapsPatch(disc)) continue;
    ++placed;
    draft.patches.push_back(
        {role, count == 1 ? std::string(role) : fmt::format("{}{}", role, placed), disc, isBlack});
  }
}

void drawFloor(Draft& draft, Random& random) {
  const Layout& layout = *draft.layout;
  const bool isGoalBlack = random.happens(0.5);
  if (draft.kind == MissionClass::kForaging) {
    drawPatches(draft, random, "nest", 1 + drawIndex(random, {0.95, 0.05}), layout.nests,
                isGoalBlack);
    drawPatches(draft, random, "source", 1 + drawIndex(random, {0.5, 0.4, 0.1}), layout.sources,
                !isGoalBlack);
    return;
  }
  std::size_t homes = 1;
  std::size_t distractors = 0;
  if (draft.kind == MissionClass::kHoming) {
    distractors = drawIndex(random, {0.55, 0.3, 0.15});
  } else {
    homes = 2 + drawIndex(random, {0.8, 0.2});
    distractors = homes == 2 && random.happens(0.4) ? 1 : 0;
  }
  std::vector<Circle> anywhere = layout.nests;
  anywhere.insert(anywhere.end(), layout.sources.begin(), layout.sources.end());
  anywhere.insert(anywhere.end(), layout.homes.begin(), layout.homes.end());
  drawPatches(draft, random, "home", homes, layout.homes, isGoalBlack);
  drawPatches(draft, random, "distractor", distractors, anywhere, !isGoalBlack);
}

Draft drawMission(Random& random, std::optional<MissionClass> fixedClass) {
  Draft draft;
  draft.kind = fixedClass.value_or(static_cast<MissionClass>(drawIndex(random, {0.2, 0.4, 0.4})));
  draft.layout = &layouts().at(random.below(layouts().size()));
  draft.seconds = 60 * static_cast<int>(1 + drawIndex(random, {0.25, 0.375, 0.375}));
  draft.robots = random.happens(0.5) ? 15 : 20;
  draft.start = static_cast<StartMode>(random.below(3));
  draft.startsOpposite = random.happens(0.5);
  draft.isLit = random.happens(draft.kind == MissionClass::kForaging ? 0.85 : 0.3);
  draft.isAnytime = random.happens(0.5);
  draft.obstacles = draft.layout->obstacles;
  random.shuffle(std::span(draft.obstacles));
  draft.obstacles.resize(draft.kind == MissionClass::kAggregation
                             ? drawIndex(random, {0.4, 0.3, 0.2, 0.1})
                             : drawIndex(random, {0.2, 0.4, 0.3, 0.1}));
  drawFloor(draft, random);
  return draft;
}

/// To a tenth of a millimetre, which also keeps the text the same with any maths library.
double tidy(double value) { return std::round(value * 1e4) / 1e4 + 0.0; }
std::string pointText(Point point) { return fmt::format("{}, {}", tidy(point.x), tidy(point.y)); }

/// The names of the patches with that role, or of all, each put into the pattern.
std::string listOf(const Draft& draft, std::string_view role, std::string_view pattern) {
  std::vector<std::string> items;
  for (const Patch& patch : draft.patches) {
    if (role.empty() || patch.role == role)
      items.push_back(fmt::format(fmt::runtime(pattern), patch.name));
  }
  return fmt::to_string(fmt::join(items, ", "));
}

std::string startText(const Draft& draft) {
  std::string text =
      fmt::format("\n[start]\ncircle = {{ center = [0, 0], radius = {} }}\nspread = \"central\"\n",
                  tidy(draft.layout->circumradiusM));
  if (draft.start == StartMode::kOffPatches)
    text += fmt::format("avoid = [{}]\n", listOf(draft, "", "\"{}\""));
  if (draft.start == StartMode::kOneSide) {
    text +=
        fmt::format("half = {}\n", draft.layout->halfDegrees + (draft.startsOpposite ? 180 : 0));
  }
  return text;
}

std::string worldText(const Draft& draft) {
  const Layout& layout = *draft.layout;
  std::string text =
      fmt::format("\n[arena]\nsides = {}\ninradius = {}\nrotation = {}\nheight = 0.055\n",
                  layout.sides, tidy(layout.inradiusM), layout.rotationDegrees);
  for (const Point centre : draft.obstacles) {
    // The triangle's are a fraction of a degree off their rays, parallel to its walls.
    constexpr double kStepDegrees = 30;
    const double steps = std::round(std::atan2(centre.y, centre.x) / toRadians(kStepDegrees));
    text += fmt::format(
        "\n[[walls]]\ncenter = [{}]\nlength = {}\nangle = {}\nthickness = 0.026\nheight = 0.07\n",
        pointText(centre), layout.obstacleLengthM, std::fmod(steps * kStepDegrees + 270, 180));
  }
  text += fmt::format("\n[[lights]]\nposition = [{}, 0.4]\nintensity = {}\n",
                      pointText(layout.light), draft.isLit ? "5" : "0 # off");
  for (const Patch& patch : draft.patches) {
    text += fmt::format(
        "\n[[zones]]\nname = \"{}\"\nfloor = \"{}\"\ncircle = {{ center = [{}], radius = {} }}\n",
        patch.name, patch.isBlack ? "black" : "white", pointText(patch.disc.center),
        patch.disc.radius);
  }
  return text;
}

std::string objectiveText(const Draft& draft) {
  if (draft.kind == MissionClass::kForaging) {
    return fmt::format("\n[objective]\nkind = \"foraging\"\nsources = [{}]\nnests = [{}]\n",
                       listOf(draft, "source", "\"{}\""), listOf(draft, "nest", "\"{}\""));
  }
  const std::string_view reduction = draft.isAnytime ? "sum" : "final";
  const std::string counts = listOf(draft, "home", "count(inside({}))");
  return fmt::format("\n[objective]\nkind = \"formula\"\nformula = \"{}\"\n",
                     draft.kind == MissionClass::kHoming
                         ? fmt::format("{}({})", reduction, counts)
                         : fmt::format("{}(max({})) / robots", reduction, counts));
}

}  // namespace

GeneratedMission generate(std::uint64_t seed, std::uint64_t index,
                          std::optional<MissionClass> fixedClass) {
  Random random(branchSeed(seed, index));
  const Draft draft = drawMission(random, fixedClass);
  const std::string_view kind = kClassNames.at(static_cast<std::size_t>(draft.kind));
  const std::string name = fmt::format("mg1-{}-{:04}-{}", seed, index, kind);
  const std::string_view timing = draft.isAnytime ? "Anytime" : "Endtime";
  const std::string head = fmt::format(
      "# {} in a {}: mission {} of MG1 with seed {}.\n"
      "# MG1's own noise is the model design-mg1.\n"
      "name = \"{}\"\nduration = {}\nrobots = {}\nradio_range = 0.5\n",
      draft.kind == MissionClass::kForaging ? "Foraging" : fmt::format("{} {}", timing, kind),
      draft.layout->name, index, seed, name, draft.seconds, draft.robots);
  return {name, head + startText(draft) + worldText(draft) + objectiveText(draft)};
}

}  // namespace swarmsmith::mg1
