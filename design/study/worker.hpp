#pragma once

#include <functional>

#include "design/design.hpp"
#include "design/study/backlog.hpp"
#include "stats/store/store_writer.hpp"

namespace swarmsmith {

/// Runs a batch of episodes on an engine, in whatever way suits the threads.
using BatchRunner = std::function<std::vector<Outcome>(const Engine&, std::span<const Episode>)>;

/// Does what a store lacks of tasks, and hands the results to its writer.
class Worker {
 public:
  Worker(const Backlog& backlog, StoreWriter& writer, BatchRunner runner)
      : backlog_(&backlog), writer_(&writer), runner_(std::move(runner)) {}

  /// A `design` that the caller has made from the task's recipe is not made again.
  void perform(const Task& task, const Design* design = nullptr) const;

 private:
  /// These return the controller's text.
  [[nodiscard]] std::string keepDesign(const Task& task, const Recipe& recipe,
                                       const Design* given) const;
  [[nodiscard]] std::string keepFixed(const Task& task) const;
  void assessCell(const Task& task, const Assessment& assessment, const Controller& controller,
                  const std::string& text) const;

  const Backlog* backlog_;
  StoreWriter* writer_;
  BatchRunner runner_;
};

}  // namespace swarmsmith
