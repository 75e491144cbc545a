#include "interop/epuck/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "controllers/diagram.hpp"

namespace swarmsmith {
namespace {

std::string lineOn(std::string_view part, std::string_view verdict) {
  return fmt::format("  {:<72} {}\n", part, verdict);
}

std::string_view verdictOn(bool isExercised) { return isExercised ? "exercised" : "NOT exercised"; }

std::string titleOf(const Diagram::Node& node) {
  return node.parameters.empty() ? node.label : node.label + ' ' + node.parameters;
}

std::string machineLines(const Diagram& diagram, const ProgramTables& tables, const Deeds& deeds) {
  std::string text;
  for (std::size_t state = 0; state < diagram.nodes.size(); ++state) {
    text += lineOn(fmt::format("state {}: {}", state, titleOf(diagram.nodes[state])),
                   verdictOn(deeds.contains({Deed::kStateRan, state})));
    const auto& [behaviour, first, count] = tables.states[state];
    for (int exit = first; exit < first + count; ++exit) {
      const Diagram::Edge& edge = diagram.edges.at(static_cast<std::size_t>(exit));
      text +=
          lineOn(fmt::format("  transition {} to state {}: {}", exit - first, edge.to, edge.label),
                 verdictOn(deeds.contains({Deed::kExitTaken, exit})));
    }
  }
  return text;
}

std::vector<std::string_view> outcomesOf(std::size_t node, const Deeds& deeds) {
  std::vector<std::string_view> outcomes;
  for (const auto& [deed, word] : {std::pair{Deed::kLeafRan, "ran"},
                                   {Deed::kLeafSucceeded, "succeeded"},
                                   {Deed::kLeafFailed, "failed"}}) {
    if (deeds.contains({deed, node})) outcomes.emplace_back(word);
  }
  return outcomes;
}

std::string treeLines(const Diagram& diagram, const ProgramTables& tables, const Deeds& deeds) {
  std::string text;
  std::size_t position = 0;
  for (std::size_t number = 0; number < diagram.nodes.size(); ++number) {
    const bool isKept =
        position < tables.nodes.size() && std::cmp_equal(tables.nodes[position].number, number);
    std::string verdict = "never ticked, whatever the robot senses";
    if (isKept) {
      const std::vector<std::string_view> outcomes = outcomesOf(position++, deeds);
      verdict = fmt::format("{}{}{}", verdictOn(!outcomes.empty()), outcomes.empty() ? "" : ": ",
                            fmt::join(outcomes, ", "));
    }
    if (diagram.nodes[number].role != "branch")
      text += lineOn(fmt::format("node {}: {}", number, titleOf(diagram.nodes[number])), verdict);
  }
  return text;
}

std::string networkLines(const NetworkProgram& network, const Deeds& deeds) {
  std::string text;
  int position = 0;
  for (const NetworkInput& input : inputLayout(network.inputCount)) {
    text += lineOn(fmt::format("input {}: {}", position + 1, input.name),
                   verdictOn(deeds.contains({Deed::kInputFed, position})));
    ++position;
  }
  return text;
}

std::vector<int> partsWith(Deed wanted, const Deeds& deeds) {
  std::vector<int> parts;
  for (const auto& [deed, part] : deeds) {
    if (deed == wanted) parts.push_back(part);
  }
  return parts;
}

}  // namespace

std::string describeCoverage(const Controller& controller, const ProgramTables& tables,
                             const Deeds& deeds) {
  const Diagram diagram = diagramOf(controller);
  const auto moduleLines = tables.states.empty() ? treeLines : machineLines;
  std::string text =
      tables.network ? networkLines(*tables.network, deeds) : moduleLines(diagram, tables, deeds);
  int colour = 0;
  for (const char* name : {"black", "gray", "white"}) {
    text += lineOn(fmt::format("ground filter: {}", name),
                   verdictOn(deeds.contains({Deed::kFloorSeen, colour++})));
  }
  for (const auto& [deed, title] : {std::pair{Deed::kSignalSent, "signals sent, where 0 is none"},
                                    {Deed::kSignalReceived, "signals received"}}) {
    text += lineOn(title, fmt::format("{}", fmt::join(partsWith(deed, deeds), ", ")));
  }
  return text;
}

std::string summariseCoverage(const ProgramTables& tables, const Deeds& deeds) {
  const auto count = [&](Deed deed) { return partsWith(deed, deeds).size(); };
  if (tables.network)
    return fmt::format("{} of {} inputs", count(Deed::kInputFed), tables.network->inputCount);
  if (!tables.states.empty()) {
    return fmt::format("{} of {} states and {} of {} transitions", count(Deed::kStateRan),
                       tables.states.size(), count(Deed::kExitTaken), tables.exits.size());
  }
  std::size_t ticked = 0;
  for (std::size_t node = 0; node < tables.nodes.size(); ++node)
    ticked += outcomesOf(node, deeds).empty() ? 0U : 1U;
  return fmt::format("{} of {} reachable leaves", ticked,
                     std::ranges::count_if(tables.shapes, isLeaf, &NodeShape::kind));
}

}  // namespace swarmsmith
