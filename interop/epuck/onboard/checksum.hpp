#pragma once

#include <stdint.h>
#include <string.h>

#include "interop/epuck/onboard/program.hpp"

namespace swarmsmith {
namespace onboard {

/// Of every number in a program's tables. A slightly changed chance may alter no recorded tick, but
/// it alters this.
class Checksum {
 public:
  explicit Checksum(const Program& program) : sum_(0) {
    add(program.architecture, program.inputCount, program.settings.forgivesSelector ? 1 : 0);
    for (int state = 0; state < program.stateCount; ++state)
      add(program.states[state], program.exits);
    for (int node = 0; program.architecture == kTreeProgram && node < program.shapes[0].end; ++node)
      add(program.shapes[node], program.nodes[node]);
    add(program.wiring);
  }

  /// Small enough for a float to hold.
  int value() const { return static_cast<int>(sum_ >> 8U); }

 private:
  void mix(uint32_t word) {
    sum_ = (sum_ ^ word) * 0x9E3779B1U;
    sum_ ^= sum_ >> 15U;
  }

  void add(int a, int b, int c) {
    mix(static_cast<uint32_t>(a));
    mix(static_cast<uint32_t>(b));
    mix(static_cast<uint32_t>(c));
  }

  void add(int whole, float real) {
    int bits = 0;
    memcpy(&bits, &real, sizeof bits);
    add(whole, bits, 0);
  }

  void add(const scalar::Behaviour& behaviour) {
    add(behaviour.id, behaviour.parameter);
    add(0, behaviour.obstacle);
    add(0, behaviour.slowestInner);
  }

  void add(const scalar::Condition& condition) {
    add(condition.id, condition.p);
    add(condition.wrapsNeighbourCount ? 1 : 0, condition.w);
  }

  void add(const StateEntry& state, const ExitEntry* exits) {
    add(state.behaviour);
    for (int exit = state.firstExit; exit < state.firstExit + state.exitCount; ++exit) {
      add(exit, exits[exit].target, 0);
      add(exits[exit].condition);
    }
  }

  void add(const NodeShape& shape, const NodeEntry& node) {
    add(shape.kind, shape.end, shape.successes);
    add(shape.failures, node.number, node.signal);
    add(node.condition);
    add(node.action.id, node.action.successChance);
    add(node.action.signal, node.action.nearCm);
    add(node.action.fewestNeighbours, node.action.mostNeighbours, node.action.patienceTicks);
    add(node.behaviour);
  }

  void add(const Wiring& wiring) {
    add(wiring.neuronCount, wiring.warmUpSweeps, 0);
    int synapses = 0;
    for (int index = 0; index < wiring.neuronCount; ++index) {
      const Neuron& neuron = wiring.neurons[index];
      add(neuron.fromInputs, neuron.fromNeurons, neuron.firstSweep);
      synapses += neuron.fromInputs + neuron.fromNeurons;
    }
    for (int index = 0; index < synapses; ++index)
      add(wiring.synapses[index].source, wiring.synapses[index].weight);
  }

  uint32_t sum_;
};

}  // namespace onboard
}  // namespace swarmsmith
