#include "interop/formats/dot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "controllers/diagram.hpp"

namespace swarmsmith {
namespace {

std::string_view styleOf(const Diagram::Node& node) {
  if (node.role == "behaviour") return R"(shape=box, style="rounded,filled", fillcolor="#dbe9f6")";
  if (node.role == "condition") return R"(shape=ellipse, style=filled, fillcolor="#fdf0cd")";
  if (node.role == "hidden") return "shape=ellipse";
  return "shape=box";
}

/// Blue excites and red inhibits, the thicker the stronger.
std::string synapseStyle(double weight, double heaviest) {
  return fmt::format(R"(color="{}", penwidth={:.2f}, arrowsize=0.5, tooltip="{}")",
                     weight < 0 ? "#c0392b" : "#2166ac", 0.3 + 3 * std::abs(weight) / heaviest,
                     weight);
}

}  // namespace

// Labels are made of our own words and of numbers, so they need no escaping.
std::string toDot(const Controller& controller) {
  const Diagram diagram = diagramOf(controller);
  std::string text =
      "digraph controller {\n  node [fontname=Helvetica];\n  edge [fontname=Helvetica, "
      "fontsize=11];\n";
  if (diagram.kind == "tree") text += "  ordering=out;\n";
  if (diagram.kind == "machine") text += "  rankdir=LR;\n  start [shape=point];\n  start -> n0;\n";
  if (diagram.kind == "network")
    text +=
        "  rankdir=LR;\n  ranksep=2;\n  nodesep=0.1;\n  splines=line;\n  edge [tailport=e, "
        "headport=w];\n";

  std::string inputs;
  std::string outputs;
  std::size_t position = 0;
  for (const Diagram::Node& node : diagram.nodes) {
    const std::string number = diagram.kind == "machine" ? fmt::format("{}: ", position) : "";
    text += fmt::format("  n{} [label=\"{}{}{}{}\", {}];\n", position, number, node.label,
                        node.parameters.empty() ? "" : "\\n", node.parameters, styleOf(node));
    if (node.role == "input") inputs += fmt::format(" n{};", position);
    if (node.role == "output") outputs += fmt::format(" n{};", position);
    ++position;
  }
  if (!inputs.empty())
    text += fmt::format("  {{ rank=min;{} }}\n  {{ rank=max;{} }}\n", inputs, outputs);

  double heaviest = 1e-9;
  for (const Diagram::Edge& edge : diagram.edges)
    heaviest = std::max(heaviest, std::abs(edge.weight));
  for (const auto& [from, to, label, weight] : diagram.edges) {
    text += fmt::format("  n{} -> n{} [{}];\n", from, to,
                        diagram.kind == "network" ? synapseStyle(weight, heaviest)
                                                  : fmt::format("label=\"{}\"", label));
  }
  return text + "}\n";
}

}  // namespace swarmsmith
