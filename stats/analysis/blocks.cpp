#include "stats/analysis/blocks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

/// One mean for each block, from the values that it has.
std::vector<BlockMean> averaged(std::vector<BlockMean> values) {
  if (!std::ranges::is_sorted(values, {}, &BlockMean::block))
    std::ranges::stable_sort(values, {}, &BlockMean::block);
  std::vector<BlockMean> means;
  for (const BlockMean& value : values) {
    if (means.empty() || means.back().block() != value.block())
      means.push_back({value.mission, value.key});
    means.back().scores.add(value.value);
    means.back().value = means.back().scores.mean();
  }
  return means;
}

std::vector<BlockMean> runMeans(const Question& question, RowNumbers cells, const Column& runs) {
  const Column& missions = question.labels().at("mission");
  std::vector<BlockMean> means;
  question.labels().sort(cells, ColumnNames{"mission", "run"});
  for (const std::size_t cell : cells) {
    const BlockMean block{missions.codes[cell], runs.codes[cell]};
    if (means.empty() || means.back().block() != block.block()) means.push_back(block);
    for (const double score : question.data->scoresOf(cell)) means.back().scores.add(score);
    means.back().value = means.back().scores.mean();
  }
  std::erase_if(means, [](const BlockMean& mean) { return mean.scores.count() == 0; });
  return means;
}

std::vector<BlockMean> episodeMeans(const Question& question, const RowNumbers& cells,
                                    bool arePaired, bool areUnits) {
  const ScoreSet& data = *question.data;
  const Column& missions = data.labels.at("mission");
  const bool hasKeys = !data.episodeKeys.empty();
  std::vector<BlockMean> scores;
  for (const std::size_t cell : cells) {
    for (std::size_t index = data.starts[cell]; index < data.starts[cell + 1]; ++index) {
      const std::uint64_t ownKey = arePaired ? 0 : index;
      scores.push_back(
          {missions.codes[cell], hasKeys ? data.episodeKeys[index] : ownKey, data.scores[index]});
    }
  }
  const std::size_t count = scores.size();
  std::vector<BlockMean> means = averaged(std::move(scores));
  const bool mayRepeat =
      hasKeys && (data.labels.find("run") != nullptr || !question.pooled.empty());
  if ((arePaired || (hasKeys && areUnits)) && means.size() < count && !mayRepeat) {
    throw InputError(
        "the scores of {} on {} cannot be paired: {}",
        inQuotes(data.labels.text("method", cells[0])),
        inQuotes(data.labels.text("mission", cells[0])),
        hasKeys ? "several have one seed or episode; name their designs in a column `run`"
                : "nothing says which go together; add a column `run`, or use wilcoxon --unpaired");
  }
  return means;
}

std::string blockName(const Question& question, const Protocol& protocol, const BlockMean& block) {
  const Table& labels = question.labels();
  std::string mission = toText(labels.at("mission").levels[block.mission]);
  if (protocol.blocking == Blocking::kMissions) return mission;
  const std::string own = protocol.blocking == Blocking::kRuns
                              ? "run " + toText(labels.at("run").levels[block.key])
                              : fmt::format("episode {}", block.key);
  return protocol.missions > 1 ? mission + ' ' + own : own;
}

}  // namespace

std::vector<BlockMean> blockMeans(const Question& question, const RowNumbers& cells,
                                  Blocking blocking, bool arePaired) {
  const Column* runs = question.labels().find("run");
  const bool pairsThese = arePaired && blocking != Blocking::kMissions;
  std::vector<BlockMean> means =
      runs == nullptr || blocking == Blocking::kEpisodes
          ? episodeMeans(question, cells, pairsThese, blocking != Blocking::kMissions)
          : runMeans(question, cells, *runs);
  if (blocking != Blocking::kMissions) return means;
  for (BlockMean& mean : means) mean.key = 0;
  return averaged(std::move(means));
}

Protocol::Protocol(const Question& question, std::span<const Contestant> contestants) {
  RowNumbers cells;
  for (const Contestant& contestant : contestants)
    cells.insert(cells.end(), contestant.cells.begin(), contestant.cells.end());
  missions = question.labels().countGroups(std::move(cells), {"mission"});
  scales = &question.scalesFor(missions > 1);
  const auto isOne = [&](const Contestant& each) { return question.isOneController(each.cells); };
  if (question.blocking == Blocking::kEpisodes) {
    blocking = Blocking::kEpisodes;
  } else if (missions == 1 || question.blocking == Blocking::kRuns) {
    blocking = std::ranges::all_of(contestants, isOne) ? Blocking::kEpisodes : Blocking::kRuns;
  }
}

std::string Protocol::blocksText(std::size_t count) const {
  const std::string_view plural = kBlockingNames.at(static_cast<std::size_t>(blocking));
  return fmt::format("{} {}", count, count == 1 ? plural.substr(0, plural.size() - 1) : plural);
}

std::string Protocol::caveat(std::size_t blocks) const {
  if (blocking == Blocking::kMissions) return "";
  std::string text;
  if (missions > 1)
    text += fmt::format(" The conclusion holds for these {} missions only.", missions);
  if (blocking == Blocking::kEpisodes)
    text += " It is about these controllers, not about methods that design them.";
  if (blocking == Blocking::kRuns && blocks == 1)
    text +=
        " One design says nothing about a method; --blocks episodes compares the controllers "
        "themselves.";
  return text;
}

CompleteBlocks::CompleteBlocks(const Question& question, const Protocol& protocol,
                               std::span<const std::vector<BlockMean>* const> contestants)
    : values(contestants.size()) {
  constexpr std::size_t kMostNamed = 10;
  std::vector<std::span<const BlockMean>> rests;
  for (const std::vector<BlockMean>* means : contestants) rests.emplace_back(*means);
  std::vector<std::string> names;
  std::size_t incomplete = 0;
  while (true) {
    const BlockMean* next = nullptr;
    for (const std::span<const BlockMean> rest : rests) {
      if (!rest.empty() && (next == nullptr || rest[0].block() < next->block())) next = rest.data();
    }
    if (next == nullptr) break;
    const auto hasIt = [&](auto rest) { return !rest.empty() && rest[0].block() == next->block(); };
    if (std::ranges::all_of(rests, hasIt)) {
      missions.push_back(next->mission);
      for (std::size_t index = 0; index < rests.size(); ++index)
        values[index].push_back(rests[index][0].value);
    } else if (++incomplete <= kMostNamed) {
      names.push_back(blockName(question, protocol, *next));
    }
    for (std::span<const BlockMean>& rest : rests) rest = rest.subspan(hasIt(rest) ? 1 : 0);
  }
  if (incomplete > kMostNamed) names.push_back(fmt::format("and {} more", incomplete - kMostNamed));
  if (incomplete > 0) leftOut = fmt::format(" Left out as incomplete: {}.", fmt::join(names, ", "));
}

std::vector<Slice> missionsAlone(const Question& question, const Slice& slice, bool arePaired) {
  const bool canPair =
      question.labels().find("run") != nullptr || !question.data->episodeKeys.empty();
  if (arePaired && !canPair) return {};
  std::vector<Slice> missions = question.groupsOf(slice.cells, {"mission"});
  std::erase_if(missions, [&](const Slice& mission) {
    const std::vector<Contestant> contestants = question.contestantsOf(mission.cells);
    const Blocking blocking = Protocol(question, contestants).blocking;
    return std::ranges::all_of(contestants, [&](const Contestant& each) {
      return blockMeans(question, each.cells, blocking, false).size() < 2;
    });
  });
  for (Slice& mission : missions) mission.labels = slice.labels + mission.labels;
  return missions;
}

double differenceOf(double a, double b) {
  return std::abs(a - b) <= 1e-13 * std::max(std::abs(a), std::abs(b)) ? 0 : a - b;
}

}  // namespace swarmsmith
