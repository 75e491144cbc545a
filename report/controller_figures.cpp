#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <map>

#include "controllers/diagram.hpp"
#include "core/config.hpp"
#include "report/figures.hpp"
#include "report/playback.hpp"
#include "sim/fast/fast_engine.hpp"
#include "sim/mission/read_mission.hpp"
#include "stats/analysis/blocks.hpp"
#include "stats/store/scores.hpp"
#include "stats/store/store_file.hpp"

namespace swarmsmith {
namespace {

/// Robots times ticks that a report replays in all, which takes about half a second.
constexpr double kReplayAllowance = 1.5e6;
constexpr std::size_t kMostReplaysPerBar = 5;
constexpr std::size_t kMostDiagrams = 36;

/// A contestant on one mission, at its largest budget, and in the preferred model if it has that.
struct Subject {
  std::string mission;
  Contestant contestant;
};

std::vector<Subject> subjectsOf(const Question& question, const std::string& preferredModel) {
  std::vector<Subject> subjects;
  for (const Slice& mission : question.groupsOf(question.cells, {"mission"})) {
    for (Contestant& contestant : question.contestantsOf(mission.cells)) {
      const std::vector<Slice> budgets = question.groupsOf(contestant.cells, {"budget"});
      const std::vector<Slice> slices =
          question.groupsOf(budgets.back().cells, question.sliceColumns());
      const auto preferred = std::ranges::find(slices, preferredModel, [](const Slice& slice) {
        return toText(fieldOf(slice.labels, "model"));
      });
      contestant.cells = (preferred != slices.end() ? *preferred : slices.front()).cells;
      question.labels().sort(contestant.cells, ColumnNames{"run"});
      subjects.push_back({titleOf(mission.labels), std::move(contestant)});
    }
  }
  return subjects;
}

struct Replay {
  std::size_t subject = 0;
  Mission mission;
  NoiseModel model;
  Controller controller;
  std::uint64_t seed = 0;
  std::map<std::string, double> shares{};
};

/// Each subject's first design, then each one's second, and so on while the allowance lasts.
std::vector<Replay> planReplays(const Question& question, const StoreFile& store,
                                const std::vector<Subject>& subjects) {
  const auto textOf = [&](const char* column, std::size_t cell) {
    return store.text(store.hdf5().readAs<std::string>("cells", column, cell, 1).front());
  };
  std::vector<Replay> replays;
  double left = kReplayAllowance;
  for (std::size_t round = 0; round < kMostReplaysPerBar; ++round) {
    for (std::size_t subject = 0; subject < subjects.size() && left > 0; ++subject) {
      const RowNumbers& cells = subjects[subject].contestant.cells;
      if (round >= cells.size() || question.data->scoresOf(cells[round]).empty()) continue;
      const std::size_t cell = cells[round];
      if (question.labels().text("engine", cell) == kMeasuredEngine) continue;
      Replay replay{subject, readMission({textOf("mission_text", cell), store.name()}),
                    readNoiseModel({textOf("model_text", cell), store.name()}),
                    parseController(textOf("controller_text", cell)),
                    question.data->episodeKeys[question.data->starts[cell]]};
      const double cost = static_cast<double>(replay.mission.robots) * replay.mission.ticks;
      if (std::holds_alternative<Network>(replay.controller) || cost > kReplayAllowance) continue;
      left -= cost;
      replays.push_back(std::move(replay));
    }
  }
  return replays;
}

void measureShares(Replay& replay) {
  const std::array episode{
      Episode{&replay.mission, &replay.model, {&replay.controller, 1}, replay.seed, true}};
  const std::vector<Outcome> outcomes = FastEngine().run(episode, {});
  const ModuleNames modules(replay.controller);
  std::vector<double> ticks(modules.all().size());
  for (const std::vector<RobotTick>& tick : outcomes.front().trace) {
    for (const RobotTick& robot : tick) ++ticks[modules.positionOf(robot.module)];
  }
  for (std::size_t module = 0; module < ticks.size(); ++module) {
    if (ticks[module] > 0)
      replay.shares[modules.all()[module]] =
          ticks[module] / replay.mission.robots / replay.mission.ticks;
  }
}

Json diagramJson(const Diagram& diagram) {
  Json json{{"nodes", Json::array()}, {"edges", Json::array()}};
  for (const auto& [label, parameters, role] : diagram.nodes)
    json["nodes"].push_back({{"label", label}, {"parameters", parameters}, {"role", role}});
  for (const auto& [from, to, label, weight] : diagram.edges)
    json["edges"].push_back({{"from", from}, {"to", to}, {"label", label}, {"weight", weight}});
  return json;
}

}  // namespace

Section moduleBars(const Question& question, const StoreFile& store) {
  Section section("Time in each module",
                  "The share of the robots' time in each behaviour, from one stored episode of "
                  "each of a few designs at "
                  "the largest budget, replayed on the fast engine.");
  const std::vector<Subject> subjects = subjectsOf(question, "design");
  std::vector<Replay> replays = planReplays(question, store, subjects);
  tbb::parallel_for(std::size_t{0}, replays.size(),
                    [&](std::size_t index) { measureShares(replays[index]); });
  std::map<std::size_t, std::vector<const Replay*>> bySubject;
  for (const Replay& replay : replays) bySubject[replay.subject].push_back(&replay);
  std::map<std::string, Json> byMission;
  for (const auto& [subject, own] : bySubject) {
    std::map<std::string, double> shares;
    for (const Replay* replay : own) {
      for (const auto& [module, share] : replay->shares)
        shares[module] += share / static_cast<double>(own.size());
    }
    byMission[subjects[subject].mission].push_back({{"name", subjects[subject].contestant.name},
                                                    {"shares", shares},
                                                    {"remark", fmt::format("n = {}", own.size())}});
  }
  for (const auto& [mission, bars] : byMission) section.add("shares", mission, {{"bars", bars}});
  if (!byMission.empty() &&
      byMission.size() < question.labels().countGroups(question.cells, {"mission"}))
    section.addNote("Other missions are left out. Use --where to see them.");
  return section;
}

Section bestControllers(const Question& question, const StoreFile& store) {
  Section section(
      "Best controllers",
      "For each mission and method, the design at the largest budget with the best stored mean, in "
      "pseudo-reality "
      "if it was assessed there. That mean flatters it: the command best chooses on fresh seeds.");
  const std::vector<Subject> subjects = subjectsOf(question, "pseudo-reality");
  for (const auto& [mission, contestant] :
       std::span(subjects).first(std::min(subjects.size(), kMostDiagrams))) {
    const auto meanOf = [&](std::size_t cell) {
      return Moments(question.data->scoresOf(cell)).mean();
    };
    const std::size_t best = std::ranges::max(contestant.cells, {}, meanOf);
    const std::string text = store.text(question.labels().text("controller_text", best));
    const Diagram diagram = diagramOf(parseController(text));
    Json figure = diagramJson(diagram);
    figure["text"] = text;
    figure["caption"] =
        fmt::format("Run {}, with a mean of {:.5g} under {}.", question.labels().text("run", best),
                    meanOf(best), question.labels().text("model", best));
    section.add(std::string(diagram.kind), fmt::format("{} on {}", contestant.name, mission),
                std::move(figure));
  }
  if (subjects.size() > kMostDiagrams)
    section.addNote("Others are left out. Use --where to see them.");
  return section;
}

}  // namespace swarmsmith
