#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "stats/analysis/blocks.hpp"
#include "stats/analysis/comparisons.hpp"
#include "stats/friedman.hpp"

namespace swarmsmith {
namespace {

/// Negated, so that rank 1 is the best. No scale changes a block's ranks.
std::vector<Block> costsOf(const CompleteBlocks& complete) {
  std::vector<Block> blocks(complete.size());
  for (const std::vector<double>& values : complete.values) {
    for (std::size_t block = 0; block < blocks.size(); ++block)
      blocks[block].push_back(-roundedForRanking(values[block]));
  }
  return blocks;
}

/// Two intervals overlap unless Conover's test, uncorrected, tells the two apart.
Sheet methodsSheet(const FriedmanTest& test, const std::vector<Contestant>& contestants) {
  const auto n = static_cast<double>(test.blocks);
  double margin = test.blocks > 1 ? test.criticalDifference(1 - kAlpha) / (2 * n) : kUnknown;
  // Blocks that all agree would claim certainty.
  if (!(margin > 0)) margin = kUnknown;
  Sheet sheet{"methods", {}};
  for (std::size_t index = 0; index < contestants.size(); ++index) {
    const double rank = test.rankSums[index] / n;
    sheet.rows.push_back(Fields{{"method", contestants[index].name}} +
                         estimateFields("rank", {rank, rank - margin, rank + margin}));
  }
  std::ranges::stable_sort(sheet.rows, {}, [](const Fields& row) { return numberOf(row, "rank"); });
  return sheet;
}

/// A pair counts as different only if the methods differ at all.
Sheet pairsSheet(const FriedmanTest& test, const std::vector<Contestant>& contestants,
                 bool anyDiffer) {
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  std::vector<double> pValues;
  for (std::size_t a = 0; a < contestants.size() && test.blocks > 1; ++a) {
    for (std::size_t b = a + 1; b < contestants.size(); ++b) {
      pairs.emplace_back(a, b);
      pValues.push_back(test.postHocPValue(a, b));
    }
  }
  const std::vector<double> adjusted = holmAdjusted(pValues);
  Sheet sheet{"pairs", {}};
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    const auto [a, b] = pairs[index];
    const std::string& ahead = contestants[test.rankSums[a] < test.rankSums[b] ? a : b].name;
    sheet.rows.push_back(
        {{"a", contestants[a].name},
         {"b", contestants[b].name},
         {"p_value", pValues[index]},
         {"p_adjusted", adjusted[index]},
         {"better", anyDiffer && adjusted[index] < kAlpha ? Value(ahead) : Value()}});
  }
  return sheet;
}

/// Whether it would be significant if all blocks agreed.
bool areEnough(std::size_t blocks, std::size_t methods) {
  constexpr std::size_t kAlwaysEnough = 6;
  Block order(methods);
  std::iota(order.begin(), order.end(), 0);
  const std::vector agreeing(std::min(blocks, kAlwaysEnough), order);
  return std::max(exactFriedmanPValue(agreeing).value_or(0), friedmanTest(agreeing).pValue) <
         kAlpha;
}

std::optional<Finding> findingOf(const Question& question, const Slice& slice, Findings& findings) {
  const std::vector<Contestant> contestants = question.contestantsOf(slice.cells);
  if (contestants.size() < 2) {
    findings.addNote(loneNote(slice, contestants.at(0)));
    return std::nullopt;
  }
  checkContestants(contestants.size());
  const Protocol protocol(question, contestants);
  std::vector<std::vector<BlockMean>> means(contestants.size());
  std::vector<const std::vector<BlockMean>*> all;
  for (std::vector<BlockMean>& own : means) {
    own = blockMeans(question, contestants[all.size()].cells, protocol.blocking, true);
    all.push_back(&own);
  }
  const CompleteBlocks complete(question, protocol, all);
  if (complete.size() == 0) {
    findings.addNote(fmt::format("{}{}No block has all {} methods.", fieldsText(slice.labels),
                                 slice.labels.empty() ? "" : ": ", contestants.size()));
    return std::nullopt;
  }
  const std::vector<Block> blocks = costsOf(complete);
  const FriedmanTest test = friedmanTest(blocks);
  const std::optional<double> exact = exactFriedmanPValue(blocks);
  const bool anyDiffer = std::max(exact.value_or(0), test.pValue) < kAlpha;
  Finding finding{
      slice.labels,
      {{"n", countValue(test.blocks)},
       {"statistic", test.statistic},
       {"df", countValue(contestants.size() - 1)},
       {"p_value", test.pValue},
       {"exact_p_value", exact.value_or(kUnknown)},
       {"significant", anyDiffer ? "yes" : "no"}},
      fmt::format("Friedman test of {} methods on {}; rank 1 is the best.{}{}", contestants.size(),
                  protocol.blocksText(test.blocks), complete.leftOut, protocol.caveat(test.blocks)),
      {methodsSheet(test, contestants), pairsSheet(test, contestants, anyDiffer)}};
  const auto isTie = [](const Block& block) {
    return std::ranges::min(block) == std::ranges::max(block);
  };
  if (std::ranges::all_of(blocks, isTie)) {
    finding.sentence += kAllEqual;
  } else if (test.blocks > 1 && !(test.criticalDifference(1 - kAlpha) > 0)) {
    finding.sentence +=
        " All blocks agree, so there are no intervals, and pairs have the sign test.";
  }

  if (areEnough(test.blocks, contestants.size())) return finding;
  if (protocol.blocking != Blocking::kMissions) {
    finding.sentence += kTooFewBlocks;
    return finding;
  }
  finding.sentence += kTooFewMissions;
  for (const Slice& mission : missionsAlone(question, slice)) {
    if (std::optional<Finding> part = findingOf(question, mission, findings))
      finding.perMission.push_back(std::move(*part));
  }
  return finding;
}

}  // namespace

Findings friedmanFindings(const Question& question) {
  Findings findings;
  for (const Slice& slice : question.slices()) {
    if (std::optional<Finding> finding = findingOf(question, slice, findings))
      findings.items.push_back(std::move(*finding));
  }
  return findings;
}

}  // namespace swarmsmith
