#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "stats/analysis/comparisons.hpp"
#include "stats/analysis/pair_tests.hpp"
#include "stats/store/scores.hpp"
#include "stats/table/filter.hpp"

namespace swarmsmith {
namespace {

/// A contestant's means at home and away, over the designs that were assessed in both.
struct Journey {
  Sample home;
  Sample away;
  Sample drops;
  std::string leftOut;
};

class Gaps {
 public:
  Gaps(const Question& question, const std::optional<std::string>& from)
      : question_(&question), from_(from) {
    worldColumns_ = question.sliceColumns();
    std::erase_if(worldColumns_, std::not_fn(isWorldColumn));
    if (from) readConditions(question.labels(), std::array{"model=" + *from}, "--from");
  }

  [[nodiscard]] Findings run() const {
    Findings findings;
    for (const Slice& slice :
         question_->slicesOf(question_->cells, except(question_->sliceColumns(), worldColumns_))) {
      const std::vector<Slice> worlds = question_->groupsOf(slice.cells, worldColumns_);
      const auto home =
          std::ranges::find_if(worlds, [&](const Slice& world) { return isHome(world, slice); });
      if (home == worlds.end()) continue;
      for (const Slice& away : worlds) {
        if (&away == &*home) continue;
        if (std::optional<Finding> finding = findingOf(slice.labels, *home, away))
          findings.items.push_back(std::move(*finding));
      }
    }
    return findings;
  }

 private:
  /// For scores that name no engine of design.
  [[nodiscard]] Value usualEngine() const {
    const std::vector<Value>& engines = question_->labels().at("engine").levels;
    return engines.size() == 1 ? engines[0] : Value("fast");
  }

  [[nodiscard]] bool isHome(const Slice& world, const Slice& slice) const {
    return std::ranges::all_of(worldColumns_, [&](const std::string& column) {
      Value wanted = fieldOf(slice.labels, "design_" + column);
      if (column == "model" && (from_ || wanted == Value())) wanted = from_.value_or("design");
      const bool isMeasured =
          fieldOf(world.labels, "engine") == Value(std::string(kMeasuredEngine));
      if (column == "engine" && isMeasured) return true;
      if (column == "engine" && wanted == Value()) wanted = usualEngine();
      return fieldOf(world.labels, column) == wanted;
    });
  }

  /// Those of `cells` whose design is also among the `others`.
  [[nodiscard]] RowNumbers shared(RowNumbers cells, const RowNumbers& others) const {
    const Column& missions = question_->labels().at("mission");
    const Column* runs = question_->labels().find("run");
    const auto designOf = [&](std::size_t cell) {
      return std::pair(missions.codes[cell], runs != nullptr ? runs->codes[cell] : 0U);
    };
    std::vector<std::pair<std::uint32_t, std::uint32_t>> designs(others.size());
    std::ranges::transform(others, designs.begin(), designOf);
    std::ranges::sort(designs);
    std::erase_if(cells,
                  [&](auto cell) { return !std::ranges::binary_search(designs, designOf(cell)); });
    return cells;
  }

  [[nodiscard]] Journey journeyOf(const Protocol& protocol, const Contestant& home,
                                  const Contestant& away) const {
    const auto meansOf = [&](const RowNumbers& cells) {
      return blockMeans(*question_, cells, protocol.blocking, true);
    };
    const RowNumbers homeCells = shared(home.cells, away.cells);
    const RowNumbers awayCells = shared(away.cells, home.cells);
    const std::vector<BlockMean> atHome = meansOf(homeCells);
    const std::vector<BlockMean> abroad = meansOf(awayCells);
    Journey journey{{home.name, {}}, {home.name, {}}, {home.name, {}}, ""};
    for (const BlockMean& mean : atHome) {
      const auto other = std::ranges::lower_bound(abroad, mean.block(), {}, &BlockMean::block);
      if (other == abroad.end() || other->block() != mean.block()) continue;
      journey.home.means.push_back(mean);
      journey.away.means.push_back(*other);
      journey.drops.means.push_back(
          {mean.mission, mean.key, differenceOf(mean.value, other->value)});
    }
    const std::size_t lone = question_->labels().countGroups(home.cells, {"mission", "run"}) +
                             question_->labels().countGroups(away.cells, {"mission", "run"}) -
                             2 * question_->labels().countGroups(homeCells, {"mission", "run"}) +
                             atHome.size() + abroad.size() - 2 * journey.drops.means.size();
    if (lone > 0)
      journey.leftOut =
          fmt::format(" Left out for lack of a score in one world: {} of {}.", lone, home.name);
    return journey;
  }

  /// On one mission, the mean drop over the mean score. On several, the mean of those ratios.
  static Estimate relativeDrop(const Journey& journey, const Protocol& protocol) {
    std::map<std::uint32_t, std::array<std::vector<double>, 2>> byMission;
    for (std::size_t block = 0; block < journey.drops.means.size(); ++block) {
      auto& [drops, scores] = byMission[journey.drops.means[block].mission];
      drops.push_back(journey.drops.means[block].value);
      scores.push_back(journey.home.means[block].value);
    }
    std::vector<double> ratios;
    for (const auto& [mission, values] : byMission) {
      const Estimate ratio = ratioEstimate(values[0], values[1]);
      if (protocol.missions == 1) return ratio;
      if (!std::isnan(ratio.value)) ratios.push_back(ratio.value);
    }
    return meanEstimate(ratios);
  }

  static Fields dropFields(const Journey& journey, const Protocol& protocol) {
    Moments home;
    Moments away;
    std::vector<double> drops;
    for (std::size_t block = 0; block < journey.drops.means.size(); ++block) {
      const BlockMean& drop = journey.drops.means[block];
      home.add(protocol.scales->apply(journey.home.means[block].value, drop.mission));
      away.add(protocol.scales->apply(journey.away.means[block].value, drop.mission));
      drops.push_back(drop.value / protocol.scales->unitOf(drop.mission));
    }
    return Fields{{"method", journey.home.name},
                  {"n", countValue(drops.size())},
                  {"scale", std::string(protocol.scales->name())},
                  {"before", home.mean()},
                  {"after", away.mean()}} +
           estimateFields("drop", meanEstimate(drops)) +
           estimateFields("relative_drop", relativeDrop(journey, protocol), "relative_");
  }

  [[nodiscard]] std::vector<PairTest> testPairs(const std::vector<Journey>& journeys,
                                                const Protocol& protocol,
                                                Sample Journey::* part) const {
    std::vector<PairTest> tests;
    for (std::size_t a = 0; a < journeys.size(); ++a) {
      for (std::size_t b = a + 1; b < journeys.size(); ++b) {
        PairTest test = pairedTest(*question_, protocol, journeys[a].*part, journeys[b].*part);
        if (test.n > 0) tests.push_back(std::move(test));
      }
    }
    adjustTogether(tests);
    return tests;
  }

  /// Pairs whose order, by the signed ranks of their differences, turns round.
  [[nodiscard]] Sheet inversionsOf(const std::vector<Journey>& journeys,
                                   const Protocol& protocol) const {
    const std::vector<PairTest> before = testPairs(journeys, protocol, &Journey::home);
    const std::vector<PairTest> after = testPairs(journeys, protocol, &Journey::away);
    Sheet sheet{"inversions", {}};
    for (std::size_t pair = 0; pair < before.size(); ++pair) {
      if (before[pair].effectSize * after[pair].effectSize >= 0) continue;
      const bool aLed = before[pair].effectSize > 0;
      sheet.rows.push_back(
          {{"ahead_before", aLed ? before[pair].a : before[pair].b},
           {"ahead_after", aLed ? before[pair].b : before[pair].a},
           {"p_before", before[pair].pAdjusted},
           {"p_after", after[pair].pAdjusted},
           {"significant",
            before[pair].isSignificant() && after[pair].isSignificant() ? "yes" : "no"}});
    }
    return sheet;
  }

  [[nodiscard]] std::optional<Finding> findingOf(const Fields& labels, const Slice& home,
                                                 const Slice& away) const {
    const std::vector<Contestant> atHome = question_->contestantsOf(home.cells);
    const std::vector<Contestant> abroad = question_->contestantsOf(away.cells);
    checkContestants(abroad.size());
    const Protocol protocol(*question_, abroad);
    std::vector<Journey> journeys;
    Sheet drops{"drops", {}};
    std::size_t blocks = 0;
    std::string leftOut;
    for (const Contestant& traveller : abroad) {
      const auto own = std::ranges::find(atHome, traveller.name, &Contestant::name);
      Journey journey = journeyOf(
          protocol, own == atHome.end() ? Contestant{traveller.name, {}} : *own, traveller);
      leftOut += journey.leftOut;
      if (journey.drops.means.empty()) continue;
      blocks = std::max(blocks, journey.drops.means.size());
      drops.rows.push_back(dropFields(journey, protocol));
      journeys.push_back(std::move(journey));
    }
    if (journeys.empty()) return std::nullopt;

    Sheet differences{"differences", {}};
    const std::vector<PairTest> tests = testPairs(journeys, protocol, &Journey::drops);
    for (const PairTest& test : tests) {
      differences.rows.push_back(test.fields());
      // The last field names the one with the larger values.
      differences.rows.back().back().first = "drops_more";
    }
    Finding finding{labels + away.labels,
                    {},
                    fmt::format("Drops from {} on {}, with {}.{}{}", fieldsText(home.labels),
                                protocol.blocksText(blocks), protocol.scales->words(), leftOut,
                                protocol.caveat(blocks)),
                    {drops, differences, inversionsOf(journeys, protocol)}};
    if (!tests.empty() && finding.sheets.back().rows.empty())
      finding.sentence += " No two methods change places.";
    const PairTest largest{"", "", blocks};
    if (largest.hasEnoughBlocks(std::max<std::size_t>(1, tests.size()))) return finding;
    if (protocol.blocking == Blocking::kMissions) {
      finding.sentence += kTooFewMissions;
      addPerMission(labels, home, away, finding);
    } else if (!tests.empty()) {
      finding.sentence += kTooFewBlocks;
    }
    return finding;
  }

  void addPerMission(const Fields& labels, const Slice& home, const Slice& away,
                     Finding& finding) const {
    const std::vector<Slice> homes = question_->groupsOf(home.cells, {"mission"});
    for (const Slice& mission : missionsAlone(*question_, {{}, away.cells})) {
      const auto own = std::ranges::find(homes, mission.labels, &Slice::labels);
      if (own == homes.end()) continue;
      if (std::optional<Finding> part = findingOf(
              labels + mission.labels, {home.labels, own->cells}, {away.labels, mission.cells}))
        finding.perMission.push_back(std::move(*part));
    }
  }

  const Question* question_;
  std::optional<std::string> from_;
  ColumnNames worldColumns_;
};

}  // namespace

Findings gapFindings(const Question& question, const std::optional<std::string>& from) {
  return Gaps(question, from).run();
}

}  // namespace swarmsmith
