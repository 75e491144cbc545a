#include "design/study/backlog.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <unordered_set>

#include "core/digest.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "design/study/progress_curve.hpp"
#include "stats/store/snapshot.hpp"

namespace swarmsmith {
namespace {

void checkLabels(const Row& row) {
  for (const auto& [column, value] : row) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) continue;
    if (text->empty() || text->size() > limits::kLabelBytes ||
        text->find('\0') != std::string::npos) {
      throw InputError("{}: found {}, expected 1 to {} bytes of text", column, inQuotes(*text),
                       limits::kLabelBytes);
    }
  }
}

void checkNames(const std::vector<NamedDefinition>& definitions) {
  std::map<std::pair<std::string_view, std::string_view>, std::string_view> meanings;
  for (const auto& [kind, name, text] : definitions) {
    checkLabels({{kind, name}});
    if (meanings.try_emplace({kind, name}, text).first->second != text)
      throw InputError("two different {}s have the name {}; give each its own `name`", kind,
                       inQuotes(name));
  }
}

Workload workloadOf(const Task& task) {
  Workload work{task.address.empty() ? 0 : 1};
  if (task.recipe) work.designEpisodes = task.recipe->budget + kMostProgressEpisodes;
  for (const Assessment& assessment : task.assessments)
    work.assessmentEpisodes += assessment.episodes;
  return work;
}

/// In parallel. Of several failures it throws the first, so that the message is always the same.
template <typename Visit>
void forEachIndex(std::size_t count, Visit visit) {
  std::atomic<std::size_t> firstFailed = count;
  std::exception_ptr failure;
  std::mutex mutex;
  tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
    try {
      if (index < firstFailed) visit(index);
    } catch (const InputError&) {
      const std::scoped_lock lock(mutex);
      if (index > firstFailed) return;
      firstFailed = index;
      failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace

bool Shard::has(std::size_t task) const {
  // Each round of dealing starts at another shard, so that none gets all of a slow method.
  return (task + scramble(task / count) % count) % count == index;
}

Workload& Workload::operator+=(const Workload& more) {
  designs += more.designs;
  designEpisodes += more.designEpisodes;
  assessmentEpisodes += more.assessmentEpisodes;
  return *this;
}

Backlog::Backlog(const Plan& plan, const std::optional<std::filesystem::path>& store, Shard shard) {
  checkNames(plan.definitions);
  std::error_code ignored;
  if (!store || !std::filesystem::exists(*store, ignored)) {
    survey(plan, shard);
    return;
  }
  const StoreFile file = readStore(*store);
  static_cast<void>(file.agreesWith(plan.definitions));
  readKnown(file);
  survey(plan, shard);
  // Read now, because a writer will have HDF5 to itself.
  for (auto& [id, design] : designs_) {
    if (design.hasWorkLeft) design.controllerText = file.text(design.textId);
  }
}

Workload Backlog::leftOf(const Task& task) const {
  Workload work = hasDesign(task) ? Workload() : workloadOf(task);
  work.assessmentEpisodes = 0;
  for (const Assessment& assessment : task.assessments) {
    work.assessmentEpisodes +=
        std::max<std::int64_t>(0, assessment.episodes - storedEpisodes(task.cellOf(assessment)));
  }
  return work;
}

bool Backlog::hasDesign(const Task& task) const {
  return !task.address.empty() && designs_.contains(task.designId());
}

const std::string& Backlog::storedController(const Task& task) const {
  return designs_.at(task.designId()).controllerText;
}

std::int64_t Backlog::storedEpisodes(const Row& cell) const {
  const auto found = episodes_.find(digestOf(toText(cell.at("id"))));
  return found == episodes_.end() ? 0 : found->second;
}

void Backlog::readKnown(const StoreFile& store) {
  const Table designs = store.table("designs");
  for (std::size_t row = 0; row < designs.size(); ++row)
    designs_[designs.text("id", row)].textId = designs.text("controller_text", row);
  const std::vector<std::int64_t>& counts = store.episodeCounts();
  store.hdf5().inBlocks("cells", "id", [&](std::size_t row, std::size_t count) {
    for (const std::string& id : store.hdf5().readAs<std::string>("cells", "id", row, count))
      episodes_[digestOf(id)] = counts[row++];
  });
}

void Backlog::survey(const Plan& plan, Shard shard) {
  struct Finding {
    std::uint64_t firstCell = 0;
    Workload whole;
    Workload left;
    KnownDesign* design = nullptr;
  };
  std::vector<Finding> findings(plan.size);
  forEachIndex(plan.size, [&](std::size_t index) {
    const Task task = plan.task(index);
    const Row cell = task.cellOf(task.assessments.at(0));
    checkLabels(cell);
    findings[index] = {digestOf(toText(cell.at("id"))), workloadOf(task), leftOf(task),
                       hasDesign(task) ? &designs_.at(task.designId()) : nullptr};
  });
  // A sample can hit one point twice.
  std::unordered_set<std::uint64_t> seen;
  for (std::size_t index = 0; index < plan.size; ++index) {
    const auto& [firstCell, whole, left, design] = findings[index];
    if (!seen.insert(firstCell).second || !shard.has(index)) continue;
    whole_ += whole;
    left_ += left;
    if (left.designs + left.episodes() == 0) continue;
    tasks_.push_back(index);
    if (design != nullptr) design->hasWorkLeft = true;
  }
}

}  // namespace swarmsmith
