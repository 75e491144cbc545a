#include <doctest/doctest.h>

#include <algorithm>
#include <utility>

#include "controllers/network/program.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

/// NEAT's own activation, with its marks and repeated sweeps, in doubles.
class LiteralNetwork {
 public:
  explicit LiteralNetwork(const Network& network)
      : network_(&network), nodes_(network.nodes.size()) {}

  std::vector<double> activate(const std::vector<double>& inputs) {
    std::vector<const Node*> outputs;
    auto input = inputs.begin();
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      if (network_->nodes[index].isInput()) nodes_[index] = {*input++, 0, true, true};
      if (network_->nodes[index].role == NodeRole::kOutput) outputs.push_back(&nodes_[index]);
    }
    for (int sweeps = 0;
         sweeps == 0 || (sweeps < 19 && !std::ranges::all_of(outputs, &Node::hasFired)); ++sweeps)
      sweep();
    return {0.24 * outputs.at(0)->activation - 0.12, 0.24 * outputs.at(1)->activation - 0.12};
  }

 private:
  struct Node {
    double activation = 0;
    double sum = 0;
    bool isMarked = false;
    bool hasFired = false;
  };

  void sweep() {
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      if (network_->nodes[index].isInput()) continue;
      Node& node = nodes_[index];
      node.sum = 0;
      node.isMarked = false;
      for (const Gene& gene : network_->genes) {
        if (!gene.isEnabled || std::cmp_not_equal(gene.to, index)) continue;
        const Node& source = nodes_.at(static_cast<std::size_t>(gene.from));
        node.sum += gene.weight * source.activation;
        node.isMarked = node.isMarked || source.isMarked;
      }
    }
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      if (network_->nodes[index].isInput() || !nodes_[index].isMarked) continue;
      nodes_[index].activation = 1 / (1 + std::exp(-4.924273 * nodes_[index].sum));
      nodes_[index].hasFired = true;
    }
  }

  const Network* network_;
  std::vector<Node> nodes_;
};

std::vector<double> literalInputs(const RobotTick& record, bool hasRings) {
  std::vector<double> inputs;
  const auto project = [&](scalar::Vec a, double scale) {
    for (int k = 0; k < 4; ++k)
      inputs.push_back(std::max(0.0, scale * dot(Point{a.x, a.y}, unitAt(toRadians(45 + 90 * k)))));
  };
  const scalar::Percepts& percepts = record.percepts;
  if (hasRings) {
    inputs.assign(std::begin(record.readings.proximity), std::end(record.readings.proximity));
    inputs.insert(inputs.end(), std::begin(record.readings.light), std::end(record.readings.light));
  } else {
    project(percepts.proximity, 1);
    project(percepts.light, 1);
  }
  for (int sensor = 0; sensor < (hasRings ? 3 : 1); ++sensor) {
    const double gray = grayReading(sensor, record.draws.at(static_cast<std::size_t>(sensor)));
    inputs.push_back(std::array{0.0, gray, 1.0}.at(static_cast<std::size_t>(percepts.floor)));
  }
  inputs.push_back(1 - 2 / (1 + std::exp(percepts.neighbourCount)));
  const double pull = std::hypot(percepts.neighbours.x, percepts.neighbours.y);
  project(percepts.neighbours, hasRings && pull > 0 ? (2 / (1 + std::exp(-pull)) - 1) / pull : 1);
  inputs.push_back(1);
  return inputs;
}

void checkAgainstLiteralNetwork(const Trace& trace, std::size_t robot, const Network& network) {
  const bool hasRings = std::ranges::count_if(network.nodes, &NetworkNode::isInput) == kRingInputs;
  LiteralNetwork plain(network);
  for (const auto& tick : trace) {
    const std::vector<double> wheels = plain.activate(literalInputs(tick[robot], hasRings));
    REQUIRE(std::abs(wheels[0] - tick[robot].wheels.left) < 1e-4);
    REQUIRE(std::abs(wheels[1] - tick[robot].wheels.right) < 1e-4);
  }
}

}  // namespace

TEST_CASE("networks on lanes drive as NEAT's activation does, each robot with its own") {
  Random random(15);
  const NoiseModel model = loadNoiseModel("design");
  for (const SimdTarget target : supportedSimdTargets()) {
    for (const int robots : {3, 20, 20, 37, 70, 150}) {
      const Mission mission = randomMission(random, robots, 30);
      std::vector<Controller> controllers(robots == 150 ? 1 : static_cast<std::size_t>(robots));
      for (Controller& controller : controllers) controller = randomNetwork(random);
      const Trace trace = traced(mission, model, controllers, 1, target).trace;
      for (std::size_t robot = 0; robot < trace.front().size(); ++robot) {
        const Controller& controller = controllers[robot % controllers.size()];
        INFO(toText(controller));
        checkAgainstLiteralNetwork(trace, robot, std::get<Network>(controller));
      }
    }
  }
}

TEST_CASE("an output at the end of a long backward chain wakes only in the second tick") {
  Network network;
  const int chain = 25;
  for (int node = 0; node < chain; ++node)
    network.nodes.push_back({node, node < 2 ? NodeRole::kOutput : NodeRole::kHidden});
  for (int input = 0; input < kVectorInputs; ++input)
    network.nodes.push_back({chain + input, NodeRole::kInput});
  for (int node = 0; node < chain; ++node) network.genes.push_back({node + 1, node, 0.5});
  const Controller controller = network;
  const Trace trace =
      traced(changedMission("aac", {{"duration", "1"}}), {}, {&controller, 1}).trace;
  CHECK(trace[0][0].wheels.left == -epuck::kTopSpeedMps);
  CHECK(trace[1][0].wheels.left > 0);
  checkAgainstLiteralNetwork(trace, 0, network);
}

}  // namespace swarmsmith::test
