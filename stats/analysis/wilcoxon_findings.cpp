#include <fmt/core.h>

#include <algorithm>

#include "stats/analysis/comparisons.hpp"
#include "stats/analysis/pair_tests.hpp"
#include "stats/table/filter.hpp"

namespace swarmsmith {
namespace {

/// The cells that `--a` or `--b` picks, or all. The columns that it names join `named`.
std::vector<bool> sideOf(const Table& labels, const std::optional<std::string>& side,
                         const char* option, ColumnNames& named) {
  std::vector<bool> isChosen(labels.size(), !side);
  if (!side) return isChosen;
  const bool isName = side->find('=') == std::string::npos ||
                      std::ranges::count(labels.at("method").levels, Value(*side)) > 0;
  const std::array filter{isName ? "method=" + *side : *side};
  const std::vector<Condition> conditions = readConditions(labels, filter, option);
  for (const Condition& condition : conditions) {
    if (std::ranges::count(named, condition.column) == 0) named.push_back(condition.column);
  }
  for (const std::size_t cell : rowsWhere(labels, conditions)) isChosen[cell] = true;
  return isChosen;
}

class Duels {
 public:
  Duels(const Question& question, const Duel& duel)
      : question_(&question),
        isPaired_(duel.isPaired),
        isOfA_(sideOf(question.labels(), duel.a, "--a", columns_)),
        isOfB_(sideOf(question.labels(), duel.b, "--b", columns_)) {
    // Filters that name no method compare each method with itself, at two settings.
    const ColumnNames usual = question.contestantColumns();
    sliceColumns_ = except(question.sliceColumns(), columns_);
    ColumnNames& home = (!duel.a && !duel.b) || std::ranges::count(columns_, "method") > 0
                            ? columns_
                            : sliceColumns_;
    for (const std::string& column : except(usual, columns_)) home.push_back(column);
  }

  [[nodiscard]] Findings run() const {
    RowNumbers cells = question_->cells;
    std::erase_if(cells, [&](auto cell) { return !isOfA_[cell] && !isOfB_[cell]; });
    Findings findings;
    for (const Slice& slice : question_->slicesOf(cells, sliceColumns_))
      addFindings(slice, findings);
    return findings;
  }

 private:
  struct Round {
    Protocol protocol;
    std::vector<PairTest> tests;
    std::vector<std::string> unmatched;
  };

  [[nodiscard]] Round play(const Slice& slice) const {
    const std::vector<Contestant> contestants = question_->contestantsOf(slice.cells, columns_);
    checkContestants(contestants.size());
    Round round{{*question_, contestants}, {}, {}};
    if (contestants.size() < 2) {
      round.unmatched.push_back(loneNote(slice, contestants.at(0)));
      return round;
    }
    std::vector<Sample> samples;
    samples.reserve(contestants.size());
    for (const auto& [name, cells] : contestants)
      samples.push_back({name, blockMeans(*question_, cells, round.protocol.blocking, isPaired_)});
    const auto meet = [&](std::size_t a, std::size_t b) {
      return isOfA_[contestants[a].cells[0]] && isOfB_[contestants[b].cells[0]];
    };
    for (std::size_t a = 0; a < samples.size(); ++a) {
      for (std::size_t b = 0; b < samples.size(); ++b) {
        if (a == b || !meet(a, b) || (b < a && meet(b, a))) continue;
        PairTest test = isPaired_ ? pairedTest(*question_, round.protocol, samples[a], samples[b])
                                  : unpairedTest(round.protocol, samples[a], samples[b]);
        if (test.n > 0) {
          round.tests.push_back(std::move(test));
        } else {
          round.unmatched.push_back(fmt::format("{} and {} have no {} in common{}.", test.a, test.b,
                                                round.protocol.blocksText(0).substr(2),
                                                slice.placeText()));
        }
      }
    }
    adjustTogether(round.tests);
    return round;
  }

  [[nodiscard]] Finding findingOf(const Slice& slice, const Protocol& protocol,
                                  const PairTest& test, std::size_t tests) const {
    const std::string pair = fmt::format("{} against {}", test.a, test.b);
    const bool isAlone = tests == 1;
    std::string sentence = fmt::format(
        "Two-sided {} test of {} on {}{}, with {}.", isPaired_ ? "signed-rank" : "rank-sum",
        isAlone ? pair : fmt::format("each of {} pairs, with Holm's correction,", tests),
        test.nOfB ? fmt::format("{} and ", test.n) : "",
        protocol.blocksText(test.nOfB.value_or(test.n)), protocol.scales->words());
    if (!isAlone && (test.areAllEqual || !test.leftOut.empty()))
      sentence += fmt::format(" For {}:", pair);
    if (test.areAllEqual) sentence += kAllEqual;
    if (test.hasOnlySigns)
      sentence +=
          " These two scores span each mission's range, so only their order counts; --normalise "
          "none keeps their sizes.";
    sentence += test.leftOut + protocol.caveat(test.n);
    if (!test.hasEnoughBlocks(tests))
      sentence += protocol.blocking == Blocking::kMissions ? kTooFewMissions : kTooFewBlocks;
    return {slice.labels, test.fields(), sentence};
  }

  /// All of these are corrected together.
  [[nodiscard]] std::vector<Finding> perMission(const Slice& slice) const {
    const std::vector<Slice> missions = missionsAlone(*question_, slice, isPaired_);
    std::vector<PairTest> tests;
    std::vector<std::pair<const Slice*, Protocol>> settings;
    for (const Slice& mission : missions) {
      const Round round = play(mission);
      tests.insert(tests.end(), round.tests.begin(), round.tests.end());
      settings.resize(tests.size(), {&mission, round.protocol});
    }
    adjustTogether(tests);
    std::vector<Finding> findings;
    findings.reserve(tests.size());
    for (const auto& [mission, protocol] : settings)
      findings.push_back(findingOf(*mission, protocol, tests[findings.size()], tests.size()));
    return findings;
  }

  void addPerMission(const Slice& slice, std::span<Finding> overall) const {
    for (Finding& part : perMission(slice)) {
      const auto pair = std::ranges::find_if(overall, [&](const Finding& finding) {
        return fieldOf(finding.facts, "a") == fieldOf(part.facts, "a") &&
               fieldOf(finding.facts, "b") == fieldOf(part.facts, "b");
      });
      if (pair != overall.end()) pair->perMission.push_back(std::move(part));
    }
  }

  void addFindings(const Slice& slice, Findings& findings) const {
    const auto [protocol, tests, unmatched] = play(slice);
    // Scaling to a mission's range pushes one sample down where the other is up, and the rank-sum
    // test would then raise up to three times the false alarms that it promises.
    if (!isPaired_ && protocol.missions > 1 && !protocol.scales->isNone()) {
      const std::string note =
          "Scores that share a mission's scale are not independent, so the rank-sum test is made "
          "on each mission that has several runs; --normalise none puts the missions together.";
      findings.addNote(note);
      std::ranges::move(perMission(slice), std::back_inserter(findings.items));
      return;
    }
    for (const std::string& note : unmatched) findings.addNote(note);
    bool needsEachMission = false;
    for (const PairTest& test : tests) {
      findings.items.push_back(findingOf(slice, protocol, test, tests.size()));
      needsEachMission = needsEachMission || !test.hasEnoughBlocks(tests.size());
    }
    if (needsEachMission && protocol.blocking == Blocking::kMissions)
      addPerMission(slice, std::span(findings.items).last(tests.size()));
  }

  const Question* question_;
  bool isPaired_;
  /// Those that tell contestants apart.
  ColumnNames columns_;
  ColumnNames sliceColumns_;
  std::vector<bool> isOfA_;
  std::vector<bool> isOfB_;
};

}  // namespace

Findings wilcoxonFindings(const Question& question, const Duel& duel) {
  return Duels(question, duel).run();
}

}  // namespace swarmsmith
