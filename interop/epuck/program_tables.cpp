#include "interop/epuck/program_tables.hpp"

#include <fmt/format.h>

#include <array>

#include "controllers/modules/compile.hpp"
#include "controllers/tree/program.hpp"
#include "core/limits.hpp"

namespace swarmsmith {
namespace {

static_assert(limits::kTreeNodes <= onboard::kMostTreeNodes);
static_assert(limits::kNetworkNodes <= onboard::kMostNeurons);

void addMachine(const StateMachine& machine, ProgramTables& tables) {
  for (const auto& [behaviour, transitions] : machine.states) {
    tables.states.push_back({motionOf(behaviour, tables.settings),
                             static_cast<int>(tables.exits.size()),
                             static_cast<int>(transitions.size())});
    for (const auto& [target, condition] : transitions)
      tables.exits.push_back({target, compile(condition, tables.settings)});
  }
}

void addTree(const BehaviourTree& tree, ProgramTables& tables) {
  const TreeProgram program(tree);
  tables.settings = tree.settings();
  tables.shapes = program.shapes;
  for (const auto& [node, number, canRun] : program.sources) {
    onboard::NodeEntry& entry = tables.nodes.emplace_back();
    entry.number = number;
    if (node->kind == kCondition) {
      entry.signal = static_cast<int>(node->condition.signal);
      entry.condition = compile(node->condition, tables.settings);
    } else if (node->kind == kAction) {
      entry.action = actionOf(node->behaviour, node->successChance);
      entry.signal = entry.action.id == kEmitSignal ? epuck::kNoSignal : entry.action.signal;
      entry.behaviour = motionOf(node->behaviour, tables.settings);
    }
  }
}

std::string literal(int value) { return fmt::to_string(value); }
std::string literal(bool value) { return fmt::to_string(value); }
std::string literal(NodeKind kind) { return fmt::format("NodeKind({})", static_cast<int>(kind)); }
/// With the fewest digits that give the same float.
std::string literal(float value) {
  const std::string digits = fmt::to_string(value);
  return digits + (digits.find_first_of(".e") == std::string::npos ? ".0F" : "F");
}
std::string literal(const scalar::Behaviour& behaviour);
std::string literal(const scalar::Condition& condition);
std::string literal(const Action& action);

template <typename... Fields>
std::string braced(const Fields&... fields) {
  return fmt::format("{{{}}}", fmt::join(std::array{literal(fields)...}, ", "));
}

std::string literal(const scalar::Behaviour& behaviour) {
  const auto& [id, parameter, obstacle, slowestInner] = behaviour;
  return braced(id, parameter, obstacle, slowestInner);
}
std::string literal(const scalar::Condition& condition) {
  const auto& [id, p, w, wraps] = condition;
  return braced(id, p, w, wraps);
}
std::string literal(const Action& action) {
  const auto& [id, chance, fewest, most, signal, nearCm, patience] = action;
  return braced(id, chance, fewest, most, signal, nearCm, patience);
}

std::string rowOf(const onboard::StateEntry& state) {
  return braced(state.behaviour, state.firstExit, state.exitCount);
}
std::string rowOf(const onboard::ExitEntry& exit) { return braced(exit.target, exit.condition); }
std::string rowOf(const NodeShape& shape) {
  return braced(shape.kind, shape.end, shape.successes, shape.failures);
}
std::string rowOf(const onboard::NodeEntry& node) {
  return braced(node.number, node.signal, node.condition, node.action, node.behaviour);
}
std::string rowOf(const Neuron& neuron) {
  return braced(neuron.fromInputs, neuron.fromNeurons, neuron.firstSweep);
}
std::string rowOf(const Synapse& synapse) { return braced(synapse.source, synapse.weight); }

/// Appends its definition to `text`, and returns what points to it.
template <typename Entry>
std::string defineTable(std::string_view type, const std::string& name,
                        const std::vector<Entry>& entries, std::string& text) {
  if (entries.empty()) return "0";
  text += fmt::format("const {} {}[] = {{\n", type, name);
  for (const Entry& entry : entries) text += fmt::format("    {},\n", rowOf(entry));
  text += "};\n\n";
  return name;
}

}  // namespace

ProgramTables::ProgramTables(const Controller& controller) {
  if (const auto* machine = std::get_if<StateMachine>(&controller)) {
    addMachine(*machine, *this);
  } else if (const auto* tree = std::get_if<BehaviourTree>(&controller)) {
    addTree(*tree, *this);
  } else {
    network.emplace(std::get<Network>(controller));
  }
}

onboard::Program ProgramTables::program() const {
  if (network) {
    return {
        onboard::kNetworkProgram, settings, nullptr, nullptr, nullptr, nullptr, network->wiring(),
        network->inputCount,      0};
  }
  return {states.empty() ? onboard::kTreeProgram : onboard::kMachineProgram,
          settings,
          states.data(),
          exits.data(),
          shapes.data(),
          nodes.data(),
          {},
          0,
          static_cast<int>(states.size())};
}

std::string ProgramTables::source() const {
  constexpr std::array kArchitectures{"kMachineProgram", "kTreeProgram", "kNetworkProgram"};
  std::string text =
      "// Generated by swarmsmith from controller.txt.\n\n"
      "#include \"interop/epuck/onboard/program.hpp\"\n\n"
      "namespace swarmsmith {\nnamespace onboard {\n\n";
  const onboard::Program view = program();
  std::string wiring = "Wiring()";
  if (network) {
    const std::string neurons = defineTable("Neuron", "kNeurons", network->neurons, text);
    wiring = fmt::format("{{{}, {}, {}, {}}}", neurons, view.wiring.neuronCount,
                         defineTable("Synapse", "kSynapses", network->synapses, text),
                         view.wiring.warmUpSweeps);
  }
  const auto& [obstacle, slowestInner, squares, wraps, forgives] = settings;
  const std::vector<std::string> fields{
      kArchitectures.at(static_cast<std::size_t>(view.architecture)),
      braced(obstacle, slowestInner, squares, wraps, forgives),
      defineTable("StateEntry", "kStates", states, text),
      defineTable("ExitEntry", "kExits", exits, text),
      defineTable("NodeShape", "kShapes", shapes, text),
      defineTable("NodeEntry", "kNodes", nodes, text),
      wiring,
      literal(view.inputCount),
      literal(view.stateCount)};
  return text + fmt::format("const Program kProgram = {{\n    {}}};\n\n", fmt::join(fields, ", ")) +
         "}  // namespace onboard\n}  // namespace swarmsmith\n";
}

}  // namespace swarmsmith
