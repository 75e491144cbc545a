#include <doctest/doctest.h>

#include "controllers/scalar.hpp"
#include "core/files.hpp"
#include "stats/moments.hpp"
#include "tests/cli/program.hpp"
#include "tests/reference/reference.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

std::string recurrentGenome() {
  return readTextFile(reference::folder() / "argos/genomes/recurrent.genome");
}

}  // namespace

TEST_CASE("the sigmoid agrees with the library's") {
  double worst = 0;
  for (int step = -300'000; step <= 300'000; ++step) {
    const float x = static_cast<float>(step) * 1e-4F;
    worst = std::max(worst, std::abs(scalar::squash(x) - std::tanh(x / 2.0)));
  }
  CHECK(worst < 4e-7);
  CHECK(scalar::squash(1e30F) == doctest::Approx(1));
}

TEST_CASE("gray floor reads with the mean and spread of the real recordings") {
  constexpr std::array kMeans{0.407, 0.342, 0.423};
  constexpr std::array kSds{0.184, 0.119, 0.179};
  for (std::size_t sensor = 0; sensor < kMeans.size(); ++sensor) {
    Moments readings;
    for (int step = 0; step < 3200; ++step)
      readings.add(grayReading(static_cast<int>(sensor), (static_cast<float>(step) + 0.5F) / 3200));
    CHECK(std::abs(readings.mean() - kMeans.at(sensor)) < 0.001);
    CHECK(std::abs(readings.sd() - kSds.at(sensor)) < 0.003);
  }
}

TEST_CASE("a genome is read with its comments, disabled genes and edits") {
  const Controller plain = parseController(recurrentGenome());
  const auto& network = std::get<Network>(plain);
  CHECK(network.nodes.size() == 30);
  CHECK(network.genes.back() == Gene{0, 25, 5, false, false, 59});
  CHECK(parseController("/* Organism #5\r\n Fitness: 2 */\r\n" +
                        replaced(recurrentGenome(), "\nnode 2 ", " \r\n\tnode\t2 /**/ ")) == plain);
  CHECK(std::get<Network>(parseController(recurrentGenome(), "genome", {{"weight1", "-3", "edit"}}))
            .genes[1]
            .weight == -3);
}

TEST_CASE("show marks the genes and neurons that cannot reach a wheel") {
  const std::string words = describe(
      parseController(replaced(recurrentGenome(), "0.400 0 57 0.400 1", "0.400 0 57 0.400 0")));
  checkMentions(words, "node 28 (hidden)\n  weight0         -2.225 x node 1 (proximity 1)\n");
  checkMentions(words, "+0.4 x node 30 (hidden), disabled  [never runs]\n");
  checkMentions(words,
                "node 30 (hidden)  [never runs]\n  weight54          +0.7 x node 26 (left wheel)  "
                "[never runs]\n");
}

TEST_CASE("mistakes in a genome are named") {
  const std::string good = recurrentGenome();
  std::string manyNodes;
  std::string manyGenes;
  for (int extra = 0; extra < 1000; ++extra)
    manyNodes += fmt::format("node {} 1 0 0\n", 100 + extra);
  for (int extra = 0; extra < 20'000; ++extra) manyGenes += "gene 1 1 26 1 0 1 1 1\n";
  const std::vector<std::array<std::string, 3>> mistakes{
      {"genomeend 1", "", "genomeend is missing"},
      {"genomeend 1", "genomeend 2", "genome:92: genomeend 2 does not match"},
      {"genomeend 1", "genomeend 1\ngenomestart 2", "give one genome"},
      {"trait", "/* trait", "a comment is never closed"},
      {"node 26 1", "node 99 1 1 1\nnode 26 1",
       "found 26 inputs, the bias included; expected 25 (RM1.1) or 15"},
      {"node 28 1 0 0", "node 28 1 0 2", "found 3 outputs"},
      {"node 28 1 0 0", "node 28 1 1 0", "genome:30: TYPE must be"},
      {"node 28 1 0 0", "node 27 1 0 0", "node 27 appears twice"},
      {"node 28", "nodes 28", R"(did you mean "node"?)"},
      {"1 28 -2.225 0", "1 28 nan 0", R"(genome:33: WEIGHT: found "nan")"},
      {"1 28 -2.225 0", "1 28 -inf 0", R"(WEIGHT: found "-inf")"},
      {"1 28 -2.225 0", "1 28 -2,225 0", R"(WEIGHT: found "-2,225")"},
      {"1 28 -2.225 0", "1 28 0", "found 7 values, expected gene TRAIT FROM TO WEIGHT"},
      {"1 28 -2.225 0", "1 77 -2.225 0", "TO: no earlier line defines node 77"},
      {"1 28 -2.225 0", "1 2 -2.225 0", "TO: node 2 is an input"},
      {"genomeend", manyNodes + "genomeend", "more than the limit of 1000 nodes"},
      {"genomeend", manyGenes + "genomeend", "more than the limit of 20000 genes"},
  };
  for (const auto& mistake : mistakes) {
    checkMentions(
        refusalOf([&] { parseController(replaced(good, mistake[0], mistake[1]), "genome"); }),
        mistake[2]);
  }
}

}  // namespace swarmsmith::test
