#include "controllers/diagram.hpp"

#include <fmt/core.h>

#include "controllers/network/words.hpp"

namespace swarmsmith {
namespace {

template <typename Spec>
std::string parametersOf(const Spec& spec) {
  std::string text;
  for (const ModuleParameter<Spec>& parameter : infoOf(spec).parameters)
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", parameter.flag, spec.*parameter.field);
  return text;
}

Diagram machineDiagram(const StateMachine& machine) {
  Diagram diagram{"machine", {}, {}};
  for (const auto& [behaviour, transitions] : machine.states) {
    for (const auto& [target, condition] : transitions) {
      diagram.edges.push_back(
          {diagram.nodes.size(), static_cast<std::size_t>(target),
           fmt::format("{} {}", infoOf(condition).name, parametersOf(condition))});
    }
    diagram.nodes.push_back(
        {std::string(infoOf(behaviour).name), parametersOf(behaviour), "behaviour"});
  }
  return diagram;
}

void addSubtree(const TreeNode& node, Diagram& diagram) {
  const std::size_t position = diagram.nodes.size();
  Diagram::Node box{std::string(nameOf(node)), "", "branch"};
  if (node.kind == kAction) box = {box.label, parametersOf(node.behaviour), "behaviour"};
  if (node.kind == kCondition) box = {box.label, parametersOf(node.condition), "condition"};
  if (node.successChance > 0) box.parameters += fmt::format(" success={}", node.successChance);
  if (node.kind == kParallel) box.parameters = fmt::format("needs {}", node.neededSuccesses);
  diagram.nodes.push_back(std::move(box));
  for (const TreeNode& child : node.children) {
    diagram.edges.push_back({position, diagram.nodes.size()});
    addSubtree(child, diagram);
  }
}

Diagram networkDiagram(const Network& network) {
  Diagram diagram{"network", {}, {}};
  for (std::string& name : nodeNames(network)) {
    const NetworkNode& node = network.nodes[diagram.nodes.size()];
    const std::string_view inner = node.role == NodeRole::kOutput ? "output" : "hidden";
    diagram.nodes.push_back({std::move(name), "", node.isInput() ? "input" : inner});
  }
  for (const Gene& gene : network.genes) {
    if (gene.isEnabled)
      diagram.edges.push_back({static_cast<std::size_t>(gene.from),
                               static_cast<std::size_t>(gene.to), "", gene.weight});
  }
  return diagram;
}

}  // namespace

Diagram diagramOf(const Controller& controller) {
  if (const auto* machine = std::get_if<StateMachine>(&controller)) return machineDiagram(*machine);
  if (const auto* network = std::get_if<Network>(&controller)) return networkDiagram(*network);
  Diagram diagram{"tree", {}, {}};
  if (const auto* tree = std::get_if<BehaviourTree>(&controller)) addSubtree(tree->root, diagram);
  return diagram;
}

}  // namespace swarmsmith
