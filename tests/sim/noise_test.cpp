#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/config.hpp"
#include "stats/moments.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

using Sampler = std::function<double(const RobotTick&)>;

/// Two robots on gray, half a metre apart, the first 2 cm from a wall and lit.
Trace standingPair(const std::string& model) {
  const Mission mission =
      changedMission("foraging", {{"robots", "2"},
                                  {"duration", "2000"},
                                  {"zones.nest.floor", "gray"},
                                  {"start", "{ poses = [[0, -1.17, -101.25], [0, -0.67, 0]] }"}});
  const Controller still = ConstantWheels{};
  return traced(mission, readNoiseModel(Config(model, "model")), {&still, 1}).trace;
}

std::vector<double> samplesOf(const Trace& trace, const Sampler& sampler) {
  std::vector<double> samples;
  for (const auto& tick : trace) samples.push_back(sampler(tick.front()));
  return samples;
}

/// By the Kolmogorov-Smirnov test at 0.001.
void checkDistribution(std::vector<double> samples, double mean, const Noise& noise) {
  std::ranges::sort(samples);
  const auto count = static_cast<double>(samples.size());
  double furthest = 0;
  double below = 0;
  for (const double sample : samples) {
    const double z = (sample - mean) / noise.level;
    const double expected = noise.distribution == Distribution::kUniform
                                ? (z + 1) / 2
                                : std::erfc(-z / std::numbers::sqrt2) / 2;
    furthest = std::max(furthest, std::abs(++below / count - expected));
  }
  CHECK(furthest < 1.95 / std::sqrt(count));
}

double correlation(std::span<const double> a, std::span<const double> b) {
  const Moments first(a);
  const Moments second(b);
  double sum = 0;
  for (std::size_t index = 0; index < a.size(); ++index)
    sum += (a[index] - first.mean()) * (b[index] - second.mean());
  return sum / (first.count() * first.sd() * second.sd());
}

/// Each robot's turn in each tick, in units of a noiseless spin, when only its right wheel drives.
std::vector<std::vector<double>> relativeTurns(const std::string& model, const Edits& changes) {
  const Controller pivot = ConstantWheels{0, 0.001};
  const Trace trace = traced(changedMission("aggregation", changes),
                             readNoiseModel(Config(model, "model")), {&pivot, 1})
                          .trace;
  std::vector<std::vector<double>> turns(trace.front().size());
  for (std::size_t robot = 0; robot < turns.size(); ++robot) {
    double lastRate = 0;
    for (std::size_t tick = 1; tick < trace.size(); ++tick) {
      const double turn = std::remainder(
          trace[tick][robot].pose.headingRad - trace[tick - 1][robot].pose.headingRad, kTurnRad);
      lastRate = (turn - 0.01 * lastRate) / 0.09;
      turns[robot].push_back(lastRate * 0.053 / 0.001);
    }
  }
  return turns;
}

}  // namespace

TEST_CASE("sensor and radio noise have the distribution and level that the model names") {
  const std::vector<std::pair<std::string, Sampler>> sources{
      {"proximity", [](const RobotTick& robot) { return robot.readings.proximity[0]; }},
      {"light", [](const RobotTick& robot) { return robot.readings.light[7]; }},
      {"ground", [](const RobotTick& robot) { return robot.readings.ground[2]; }},
      {"message_range",
       [](const RobotTick& robot) { return robot.links.at(0).message.rangeCm / 100; }},
      {"message_bearing",
       [](const RobotTick& robot) { return robot.links.at(0).message.bearingRad / toRadians(1); }}};
  const Trace quiet = standingPair("");
  for (const auto& [key, sampler] : sources) {
    for (const Distribution distribution : {Distribution::kUniform, Distribution::kGaussian}) {
      const std::string model =
          fmt::format("{0} = 0.04\ndistribution.{0} = '{1}'", key,
                      distribution == Distribution::kUniform ? "uniform" : "gaussian");
      CAPTURE(model);
      checkDistribution(samplesOf(standingPair(model), sampler), sampler(quiet[0][0]),
                        {0.04, distribution});
    }
  }
}

TEST_CASE("draws are independent between sensors and between ticks") {
  const Trace trace =
      standingPair("proximity = 0.5\nlight = 0.5\nground = 0.1\nmessage_loss = 0.5");
  std::vector<std::vector<double>> series;
  for (int sensor = 0; sensor < epuck::kRingSensors; ++sensor) {
    series.push_back(
        samplesOf(trace, [=](const RobotTick& robot) { return robot.readings.proximity[sensor]; }));
    series.push_back(
        samplesOf(trace, [=](const RobotTick& robot) { return robot.readings.light[sensor]; }));
  }
  series.push_back(
      samplesOf(trace, [](const RobotTick& robot) { return robot.readings.ground[0]; }));
  series.push_back(
      samplesOf(trace, [](const RobotTick& robot) { return robot.readings.ground[1]; }));
  series.push_back(
      samplesOf(trace, [](const RobotTick& robot) { return robot.percepts.neighbourCount; }));
  const double chance = 4.5 / std::sqrt(trace.size());
  for (std::size_t a = 0; a < series.size(); ++a) {
    const std::span<const double> own = series[a];
    CHECK(std::abs(correlation(own.subspan(1), own.first(own.size() - 1))) < chance);
    for (std::size_t b = 0; b < a; ++b) CHECK(std::abs(correlation(own, series[b])) < chance);
  }
}

TEST_CASE("messages are lost at the model's rate, each on its own") {
  // A ring, in which everyone sees everyone, and with more senders than one block of draws serves.
  constexpr int kRobots = 30;
  Mission mission = changedMission(
      "aggregation", {{"arena.side", "4"}, {"radio_range", "15"}, {"duration", "100"}});
  std::vector<Pose> ring;
  ring.reserve(kRobots);
  for (int robot = 0; robot < kRobots; ++robot)
    ring.push_back({6 * unitAt(kTurnRad * robot / kRobots), 0});
  mission.robots = kRobots;
  mission.start = ring;
  const Controller still = ConstantWheels{};
  for (const double loss : {0.0, 0.5, 0.85, 1.0}) {
    NoiseModel model;
    model.messageLoss = loss;
    Moments counts;
    for (const auto& tick : traced(mission, model, {&still, 1}).trace) {
      for (const RobotTick& robot : tick) counts.add(robot.percepts.neighbourCount);
    }
    const double binomialSd = std::sqrt((kRobots - 1) * loss * (1 - loss));
    CHECK(std::abs(counts.mean() - (kRobots - 1) * (1 - loss)) <=
          4 * binomialSd / std::sqrt(counts.count()));
    CHECK(std::abs(counts.sd() - binomialSd) <= 0.02 * binomialSd);
  }
}

TEST_CASE("wheel noise is drawn every tick, and wheel bias once per episode") {
  const Edits alone{{"robots", "1"}, {"duration", "1000"}};
  checkDistribution(relativeTurns("wheels = 0.15", alone).front(), 1,
                    {0.15, Distribution::kGaussian});

  const Edits many{
      {"robots", "3000"}, {"duration", "0.4"}, {"arena.side", "5"}, {"start.circle.radius", "9"}};
  std::vector<double> biases;
  for (const auto& turns :
       relativeTurns("wheel_bias = 0.1\ndistribution.wheel_bias = 'uniform'", many)) {
    REQUIRE(std::abs(turns.front() - turns.back()) < 1e-3);
    biases.push_back(turns.front());
  }
  checkDistribution(biases, 1, {0.1, Distribution::kUniform});
}

}  // namespace swarmsmith::test
