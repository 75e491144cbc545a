// One tick through a behaviour tree. Shared text: C++98.
//
// `Set` is an unsigned integer with a bit for each robot that runs the tree, so one walk serves a
// lone robot or dozens.

/// The robots that were ticked and are in neither set are running.
template <typename Set>
struct Returns {
  Set succeeded;
  Set failed;
};

/// Counts to the same goal for each robot, in binary, one set for each digit.
template <typename Set>
class Tally {
 public:
  explicit Tally(int goal) : reached_(0) {
    const unsigned start = (1U << kDigits) - static_cast<unsigned>(goal);
    for (int digit = 0; digit < kDigits; ++digit) {
      digits_[digit] = (start >> digit & 1U) != 0 ? ~Set(0) : 0;
    }
  }

  void add(Set robots) {
    for (int digit = 0; digit < kDigits; ++digit) {
      digits_[digit] ^= robots;
      robots &= ~digits_[digit];
    }
    reached_ |= robots;
  }

  Set reached() const { return reached_; }

  static const int kDigits = 12;

 private:
  Set digits_[kDigits];
  Set reached_;
};

/// `Leaves` gives `tick(node, robots)`, which returns `Returns`. `running` has a set for each node,
/// empty at first, and is all that the inner nodes remember.
template <typename Set, typename Leaves>
class TreeWalk {
 public:
  TreeWalk(const NodeShape* nodes, const ModuleSettings& settings, Set* running, Leaves& leaves)
      : nodes_(nodes),
        forgivesSelector_(settings.forgivesSelector),
        running_(running),
        leaves_(&leaves) {}

  Returns<Set> tick(int node, Set robots) {
    const Returns<Set> result =
        isLeaf(nodes_[node].kind) ? leaves_->tick(node, robots) : tickInner(node, robots);
    running_[node] = (running_[node] | robots) & ~(result.succeeded | result.failed);
    return result;
  }

 private:
  /// Skipping fewer nodes would cost more in mispredicted branches than it saves.
  static const int kFewNodes = 16;

  static Returns<Set> returns(Set succeeded, Set failed) {
    const Returns<Set> result = {succeeded, failed};
    return result;
  }

  Returns<Set> tickInner(int node, Set robots) {
    const NodeShape& shape = nodes_[node];
    if (shape.end - node > kFewNodes && robots == 0) return returns(0, 0);
    if (shape.kind == kParallel) return tickTogether(node, robots);
    if (shape.kind != kNegation) return tickInTurn(node, robots);
    const Returns<Set> child = tick(node + 1, robots);
    return returns(child.failed, child.succeeded);
  }

  /// A sequence goes on after a success, and a selector after a failure.
  Returns<Set> tickInTurn(int node, Set robots) {
    const NodeKind kind = nodes_[node].kind;
    Set resuming = hasMemory(kind) ? robots & running_[node] : 0;
    Set goingOn = robots & ~resuming;
    Set stopped = 0;
    for (int child = node + 1, end = nodes_[node].end; child < end; child = nodes_[child].end) {
      if (end - child > kFewNodes && (goingOn | resuming) == 0) break;
      goingOn |= resuming & running_[child];
      resuming &= ~goingOn;
      const Returns<Set> result = tick(child, goingOn);
      goingOn = isSequence(kind) ? result.succeeded : result.failed;
      stopped |= isSequence(kind) ? result.failed : result.succeeded;
    }
    if (kind == kSelectorStar && forgivesSelector_) return returns(stopped | goingOn, 0);
    return isSequence(kind) ? returns(goingOn, stopped) : returns(stopped, goingOn);
  }

  Returns<Set> tickTogether(int node, Set robots) {
    Tally<Set> successes(nodes_[node].successes);
    Tally<Set> failures(nodes_[node].failures);
    for (int child = node + 1; child < nodes_[node].end; child = nodes_[child].end) {
      const Returns<Set> result = tick(child, robots);
      successes.add(result.succeeded);
      failures.add(result.failed);
    }
    return returns(successes.reached(), failures.reached());
  }

  const NodeShape* nodes_;
  bool forgivesSelector_;
  Set* running_;
  Leaves* leaves_;
};
