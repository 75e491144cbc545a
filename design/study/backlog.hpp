#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "design/study/plan.hpp"

namespace swarmsmith {

class StoreFile;

/// One of `count` equal shares of a plan, from 0.
struct Shard {
  std::size_t index = 0;
  std::size_t count = 1;

  [[nodiscard]] bool has(std::size_t task) const;
};

struct Workload {
  std::int64_t designs = 0;
  /// At most: a design may leave some of its budget.
  std::int64_t designEpisodes = 0;
  std::int64_t assessmentEpisodes = 0;

  [[nodiscard]] std::int64_t episodes() const { return designEpisodes + assessmentEpisodes; }
  Workload& operator+=(const Workload& more);
};

/// The part of a plan that a store lacks. Making it checks every task, of any shard, and refuses a
/// plan that contradicts itself or the store.
class Backlog {
 public:
  /// There need be no store.
  Backlog(const Plan& plan, const std::optional<std::filesystem::path>& store, Shard shard = {});

  /// Their positions in the plan, in order.
  [[nodiscard]] const std::vector<std::size_t>& tasks() const { return tasks_; }
  [[nodiscard]] const Workload& whole() const { return whole_; }
  [[nodiscard]] const Workload& left() const { return left_; }

  /// What is left of a task.
  [[nodiscard]] Workload leftOf(const Task& task) const;
  [[nodiscard]] bool hasDesign(const Task& task) const;
  /// Of a task that has a stored design, and work left.
  [[nodiscard]] const std::string& storedController(const Task& task) const;
  [[nodiscard]] std::int64_t storedEpisodes(const Row& cell) const;

 private:
  struct KnownDesign {
    std::string textId;
    bool hasWorkLeft = false;
    /// Read only if it has.
    std::string controllerText;
  };

  void readKnown(const StoreFile& store);
  void survey(const Plan& plan, Shard shard);

  /// By their ids.
  std::unordered_map<std::string, KnownDesign> designs_;
  /// By the digests of the cells' ids.
  std::unordered_map<std::uint64_t, std::int64_t> episodes_;
  std::vector<std::size_t> tasks_;
  Workload whole_;
  Workload left_;
};

}  // namespace swarmsmith
