#pragma once

#include <map>

#include "sim/episode.hpp"

namespace swarmsmith::literal {

/// One robot's tree as textbooks and AutoMoDe tick it: recursively, with an index in each node that
/// has a memory, and no node left out.
class TreeRobot {
 public:
  explicit TreeRobot(const BehaviourTree& tree);

  /// From the record's percepts, signals and draws.
  void step(const RobotTick& sensed);

  scalar::Wheels wheels{};
  int signal = 0;
  int module = -1;

 private:
  enum class Status : std::uint8_t { kSuccess, kFailure, kRunning };

  struct Memory {
    int number = 0;
    std::size_t runningChild = 0;
    int waitedTicks = 0;
    scalar::Turn turn{};
  };

  void number(const TreeNode& node);
  Status tick(const TreeNode& node);
  Status tickCondition(const TreeNode& node);
  Status tickAction(const TreeNode& node);
  Status tickParallel(const TreeNode& node);
  Status tickInTurn(const TreeNode& node);
  [[nodiscard]] float drawOf(const TreeNode& node) const;
  [[nodiscard]] scalar::Heard heard(double wanted) const;

  const BehaviourTree* tree_;
  std::map<const TreeNode*, Memory> memories_;
  const RobotTick* sensed_ = nullptr;
  const TreeNode* driver_ = nullptr;
};

}  // namespace swarmsmith::literal
