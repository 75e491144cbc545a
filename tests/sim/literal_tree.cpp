#include "tests/sim/literal_tree.hpp"

#include <utility>

#include "controllers/modules/compile.hpp"

namespace swarmsmith::literal {

TreeRobot::TreeRobot(const BehaviourTree& tree) : tree_(&tree) { number(tree.root); }

void TreeRobot::step(const RobotTick& sensed) {
  sensed_ = &sensed;
  wheels = {0, 0};
  signal = epuck::kNoSignal;
  module = -1;
  if (tick(tree_->root) != Status::kRunning) return;
  Memory& memory = memories_.at(driver_);
  scalar::Percepts percepts = sensed.percepts;
  if (driver_->behaviour.id == kMeeting)
    percepts.neighbours = heard(driver_->behaviour.signal).pull;
  wheels = runBehaviour(motionOf(driver_->behaviour, tree_->settings()), percepts,
                        sensed.draws.at(0), memory.turn);
  module = memory.number;
}

void TreeRobot::number(const TreeNode& node) {
  memories_.emplace(&node, Memory{static_cast<int>(memories_.size())});
  for (const TreeNode& child : node.children) number(child);
}

TreeRobot::Status TreeRobot::tick(const TreeNode& node) {
  if (node.kind == kCondition) return tickCondition(node);
  if (node.kind == kAction) return tickAction(node);
  if (node.kind == kParallel) return tickParallel(node);
  if (node.kind != kNegation) return tickInTurn(node);
  const Status status = tick(node.children.at(0));
  if (status == Status::kRunning) return status;
  return status == Status::kSuccess ? Status::kFailure : Status::kSuccess;
}

TreeRobot::Status TreeRobot::tickCondition(const TreeNode& node) {
  const scalar::Percepts& percepts = sensed_->percepts;
  const bool holds = node.condition.id == kReceivingSignal
                         ? heard(node.condition.signal).count > 0
                         : drawOf(node) < chanceOf(compile(node.condition, tree_->settings()),
                                                   percepts.floor, percepts.neighbourCount);
  return holds ? Status::kSuccess : Status::kFailure;
}

TreeRobot::Status TreeRobot::tickAction(const TreeNode& node) {
  const Action action = actionOf(node.behaviour, node.successChance);
  const scalar::Verdict verdict =
      judge(action, sensed_->percepts.neighbourCount, heard(node.behaviour.signal), drawOf(node),
            true, memories_.at(&node).waitedTicks);
  if (verdict.fails) return Status::kFailure;
  if (emits(action)) signal = action.signal;
  if (verdict.succeeds) return Status::kSuccess;
  driver_ = &node;
  return Status::kRunning;
}

TreeRobot::Status TreeRobot::tickParallel(const TreeNode& node) {
  std::map<Status, int> counts;
  for (const TreeNode& child : node.children) ++counts[tick(child)];
  if (counts[Status::kSuccess] >= node.neededSuccesses) return Status::kSuccess;
  return counts[Status::kSuccess] + counts[Status::kRunning] < node.neededSuccesses
             ? Status::kFailure
             : Status::kRunning;
}

TreeRobot::Status TreeRobot::tickInTurn(const TreeNode& node) {
  const Status goesOn =
      node.kind == kSequence || node.kind == kSequenceStar ? Status::kSuccess : Status::kFailure;
  const bool remembers = node.kind == kSequenceStar || node.kind == kSelectorStar;
  std::size_t& runningChild = memories_.at(&node).runningChild;
  for (std::size_t child = std::exchange(runningChild, 0); child < node.children.size(); ++child) {
    const Status status = tick(node.children[child]);
    if (status == Status::kRunning && remembers) runningChild = child;
    if (status != goesOn) return status;
  }
  return node.kind == kSelectorStar && tree_->dialect == Dialect::kAutomode ? Status::kSuccess
                                                                            : goesOn;
}

float TreeRobot::drawOf(const TreeNode& node) const {
  return sensed_->draws.at(static_cast<std::size_t>(memories_.at(&node).number) + 1);
}

scalar::Heard TreeRobot::heard(double wanted) const {
  return wanted == 0 ? scalar::Heard{} : sensed_->heard.at(static_cast<std::size_t>(wanted) - 1);
}

}  // namespace swarmsmith::literal
