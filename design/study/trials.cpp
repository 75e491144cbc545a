#include "design/study/trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "core/digest.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "design/study/stored_designs.hpp"
#include "stats/store/scores.hpp"
#include "stats/table/escape.hpp"

namespace swarmsmith {
namespace {

/// Consonants alone spell no word, and nothing that a spreadsheet takes for a number or a date.
std::string labelOf(const Row& cell) {
  constexpr std::string_view kLetters = "BCDFGHJKLMNPQRSTVWXZ";
  std::uint64_t digest = digestOf(toText(cell.at("design")) + toText(cell.at("controller_text")) +
                                  toText(cell.at("mission_text")));
  std::string label;
  for (; label.size() < 8; digest /= kLetters.size()) label += kLetters[digest % kLetters.size()];
  return label.substr(0, 4) + '-' + label.substr(4);
}

}  // namespace

std::vector<TrialSubject> trialSubjects(const StoreFile& store, const Table& designs,
                                        const RowNumbers& rows) {
  std::map<std::string, std::size_t> rowOf;
  for (const std::size_t row : rows) rowOf[designs.text("id", row)] = row;
  const Table cells = store.table("cells");
  std::set<std::pair<std::string, std::string>> seen;
  std::vector<TrialSubject> subjects;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const auto design = rowOf.find(cells.text("design", cell));
    if (design == rowOf.end() || cells.text("engine", cell) == kMeasuredEngine ||
        cells.value("sweep_seed", cell) != Value())
      continue;
    if (!seen.emplace(design->first, cells.text("mission_text", cell)).second) continue;
    Row fields = cells.row(cell);
    subjects.push_back({labelOf(fields), design->second, std::move(fields)});
  }
  std::ranges::sort(subjects, {}, &TrialSubject::label);
  return subjects;
}

std::string runSheet(const std::vector<TrialSubject>& subjects, int firstRound, int rounds,
                     std::uint64_t seed) {
  std::vector<std::size_t> order(subjects.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::string text = "order,label,mission,round,score,notes\n";
  std::size_t position = 0;
  for (int round = firstRound; round < firstRound + rounds; ++round) {
    Random(branchSeed(seed, static_cast<std::uint64_t>(round))).shuffle(std::span(order));
    for (const std::size_t index : order) {
      text += fmt::format("{},{},{},{},,\n", ++position, subjects[index].label,
                          csvField(toText(subjects[index].cell.at("mission"))), round);
    }
  }
  return text;
}

std::string labelKey(const std::vector<TrialSubject>& subjects, const Table& designs) {
  const std::vector<std::string> extras = distinguishingColumns(designs, designs.allRows());
  std::string text = "label,design\n";
  for (const TrialSubject& subject : subjects) {
    text += fmt::format("{},{}\n", subject.label,
                        csvField(addressText(addressAt(designs, subject.design), extras)));
  }
  return text;
}

}  // namespace swarmsmith
