#pragma once

// A controller as constant tables. Everything in this folder is C++98 without a heap.

#include "controllers/scalar.hpp"

namespace swarmsmith {
namespace onboard {

const int kMachineProgram = 0;
const int kTreeProgram = 1;
const int kNetworkProgram = 2;

const int kMostTreeNodes = 4000;
const int kMostNeurons = 1000;

struct StateEntry {
  scalar::Behaviour behaviour;
  int firstExit;
  int exitCount;
};

struct ExitEntry {
  int target;
  scalar::Condition condition;
};

/// A leaf uses the fields of its kind, and an inner node only its number.
struct NodeEntry {
  /// Among all the tree's nodes, depth first. The tables leave out those that are never ticked.
  int number;
  /// The signal that it listens for, if any.
  int signal;
  scalar::Condition condition;
  Action action;
  scalar::Behaviour behaviour;
};

/// The tables of the other architectures are null.
struct Program {
  int architecture;
  ModuleSettings settings;
  const StateEntry* states;
  const ExitEntry* exits;
  const NodeShape* shapes;
  const NodeEntry* nodes;
  Wiring wiring;
  int inputCount;
  int stateCount;
};

/// The exported controller, in program.cpp.
extern const Program kProgram;

}  // namespace onboard
}  // namespace swarmsmith
