#pragma once

// Runs a program for one robot, on the module text that the simulator runs.
//
// `Hearing` gives `heard(signal)`. `Host` gives `draw(purpose)`, uniform in [0, 1), and is told
// `tookExit(exit)` and `ticked(node, succeeds, fails)` with positions in the tables.

#include "interop/epuck/onboard/program.hpp"

namespace swarmsmith {
namespace onboard {

/// The purposes of draws are their positions in the simulator's trace. A network's are its ground
/// sensors.
const int kBehaviourDraw = 0;
const int kTransitionDraw = 1;
const int kFirstNodeDraw = 1;

const int kNoModule = -1;

struct Decision {
  scalar::Wheels wheels;
  int signal;
  /// The state, or the number of the tree's node, whose behaviour ran.
  int module;
};

class MachineRunner {
 public:
  MachineRunner() : memory_() {}

  template <typename Host>
  Decision step(const Program& program, const scalar::Percepts& percepts, Host& host) {
    const int state = memory_.state;
    int exit = 0;
    const Tables tables = {&program, &exit};
    const scalar::MachineDraws draws = {host.draw(kBehaviourDraw), host.draw(kTransitionDraw)};
    const Decision decision = {stepMachine(tables, percepts, draws, memory_), epuck::kNoSignal,
                               state};
    if (memory_.state != state) host.tookExit(exit);
    return decision;
  }

 private:
  /// For `stepMachine`.
  struct Tables {
    const Program* program;
    int* chosenExit;

    scalar::Behaviour behaviourOf(int state) const { return program->states[state].behaviour; }

    int nextState(int state, const scalar::Percepts& percepts, float draw) const {
      const StateEntry& entry = program->states[state];
      float chances[scalar::kMostExits] = {0};
      float bounds[scalar::kMostExits] = {0};
      for (int exit = 0; exit < entry.exitCount; ++exit) {
        chances[exit] = chanceOf(program->exits[entry.firstExit + exit].condition, percepts.floor,
                                 percepts.neighbourCount);
      }
      scalar::exitBounds(chances, entry.exitCount, bounds);
      for (int exit = 0; exit < entry.exitCount; ++exit) {
        *chosenExit = entry.firstExit + exit;
        if (draw < bounds[exit]) return program->exits[*chosenExit].target;
      }
      return state;
    }
  };

  scalar::MachineMemory memory_;
};

class TreeRunner {
 public:
  TreeRunner() : running_(), memories_() {}

  template <typename Hearing, typename Host>
  Decision step(const Program& program, scalar::Percepts percepts, const Hearing& hearing,
                Host& host) {
    typedef Leaves<Hearing, Host> OwnLeaves;
    OwnLeaves leaves = {&program, &percepts, &hearing, &host, memories_, epuck::kNoSignal, 0};
    const scalar::Returns<unsigned> root =
        scalar::TreeWalk<unsigned, OwnLeaves>(program.shapes, program.settings, running_, leaves)
            .tick(0, 1);
    Decision decision = {{0, 0}, leaves.signal, kNoModule};
    if ((root.succeeded | root.failed) != 0) return decision;
    const NodeEntry& driver = program.nodes[leaves.driver];
    if (driver.action.id == kMeeting) percepts.neighbours = hearing.heard(driver.signal).pull;
    decision.wheels = runBehaviour(driver.behaviour, percepts, host.draw(kBehaviourDraw),
                                   memories_[leaves.driver].turn);
    decision.module = driver.number;
    return decision;
  }

 private:
  struct Memory {
    scalar::Turn turn;
    int waitedTicks;
  };

  /// For `TreeWalk`, with this robot as the only member of its sets.
  template <typename Hearing, typename Host>
  struct Leaves {
    const Program* program;
    const scalar::Percepts* percepts;
    const Hearing* hearing;
    Host* host;
    Memory* memories;
    /// The last action that sends, and the last that is running, have the last word.
    int signal;
    int driver;

    scalar::Returns<unsigned> tick(int node, unsigned robots) {
      const scalar::Returns<unsigned> none = {0, 0};
      if (robots == 0) return none;
      const scalar::Verdict verdict = verdictOf(node);
      host->ticked(node, verdict.succeeds, verdict.fails);
      const scalar::Returns<unsigned> result = {verdict.succeeds ? robots : 0,
                                                verdict.fails ? robots : 0};
      return result;
    }

    scalar::Verdict verdictOf(int node) {
      const NodeEntry& leaf = program->nodes[node];
      const float draw = host->draw(kFirstNodeDraw + leaf.number);
      const scalar::Heard heard =
          leaf.signal == epuck::kNoSignal ? scalar::Heard() : hearing->heard(leaf.signal);
      if (program->shapes[node].kind == kCondition) {
        const bool holds =
            leaf.condition.id == kReceivingSignal
                ? isReceiving(heard)
                : draw < chanceOf(leaf.condition, percepts->floor, percepts->neighbourCount);
        return scalar::verdict(holds, !holds);
      }
      const scalar::Verdict verdict = judge(leaf.action, percepts->neighbourCount, heard, draw,
                                            true, memories[node].waitedTicks);
      if (emits(leaf.action) && !verdict.fails) signal = leaf.action.signal;
      if (!verdict.succeeds && !verdict.fails) driver = node;
      return verdict;
    }
  };

  unsigned running_[kMostTreeNodes];
  Memory memories_[kMostTreeNodes];
};

class NetworkRunner {
 public:
  NetworkRunner() : sweeps_(0), inputs_(), activations_(), sums_() {}

  template <typename Host>
  Decision step(const Program& program, const scalar::Readings& readings,
                const scalar::Percepts& percepts, Host& host) {
    float grays[epuck::kGroundSensors];
    for (int sensor = 0; sensor < epuck::kGroundSensors; ++sensor)
      grays[sensor] = grayReading(sensor, host.draw(sensor));
    if (program.inputCount == kVectorInputs) {
      fillVectorInputs(percepts, grays, inputs_);
    } else {
      for (int sensor = 0; sensor < epuck::kRingSensors; ++sensor) {
        inputs_[sensor] = readings.proximity[sensor];
        inputs_[epuck::kRingSensors + sensor] = readings.light[sensor];
      }
      fillRingInputs(percepts, grays, inputs_);
    }
    const Decision decision = {
        scalar::stepNetwork(program.wiring, inputs_, sweeps_, activations_, sums_),
        epuck::kNoSignal, kNoModule};
    return decision;
  }

  const float* inputs() const { return inputs_; }

 private:
  int sweeps_;
  float inputs_[kRingInputs];
  float activations_[kMostNeurons];
  float sums_[kMostNeurons];
};

class Runner {
 public:
  explicit Runner(const Program& program) : program_(&program) {}

  template <typename Hearing, typename Host>
  Decision step(const scalar::Readings& readings, const scalar::Percepts& percepts,
                const Hearing& hearing, Host& host) {
    if (program_->architecture == kMachineProgram) return machine_.step(*program_, percepts, host);
    if (program_->architecture == kTreeProgram)
      return tree_.step(*program_, percepts, hearing, host);
    return network_.step(*program_, readings, percepts, host);
  }

  const float* networkInputs() const { return network_.inputs(); }

 private:
  const Program* program_;
  MachineRunner machine_;
  TreeRunner tree_;
  NetworkRunner network_;
};

}  // namespace onboard
}  // namespace swarmsmith
