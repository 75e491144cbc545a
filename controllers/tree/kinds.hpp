#pragma once

// C++98, so that it builds for the robots.

namespace swarmsmith {

/// Numbered as in AutoMoDe's strings, which have no parallel node.
enum NodeKind {  // NOLINT(performance-enum-size): C++98
  kSelector = 0,
  kSelectorStar = 1,
  kSequence = 2,
  kSequenceStar = 3,
  kNegation = 4,
  kAction = 5,
  kCondition = 6,
  kParallel = 7
};

inline bool isLeaf(NodeKind kind) { return kind == kAction || kind == kCondition; }
inline bool isSequence(NodeKind kind) { return kind == kSequence || kind == kSequenceStar; }
inline bool hasMemory(NodeKind kind) { return kind == kSelectorStar || kind == kSequenceStar; }

/// A tree is an array of these, each node before its descendants.
struct NodeShape {
  NodeKind kind;
  /// The position after its last descendant.
  int end;
  /// Of a parallel node: how many children must succeed for it to succeed, or fail for it to fail.
  int successes;
  int failures;
};

}  // namespace swarmsmith
