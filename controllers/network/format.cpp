#include "controllers/network/format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <climits>
#include <map>
#include <utility>

#include "controllers/network/wiring.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/scanner.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

constexpr Range kIdRange = Range::integer(0, INT_MAX);
constexpr Range kFiniteRange = Range::real(-DBL_MAX, DBL_MAX);
constexpr Range kWeightRange = Range::real(-limits::kWeight, limits::kWeight);

/// A keyword and its numbers.
struct GenomeLine {
  std::string_view origin;
  int number = 0;
  std::vector<std::string_view> words;

  [[noreturn]] void fail(std::string_view problem) const {
    throw InputError("{}:{}: {}", origin, number, problem);
  }

  void expectFields(std::string_view fields) const {
    if (words.size() == split(fields, " ").size() + 1) return;
    fail(fmt::format("found {} values, expected {} {}", words.size() - 1, words[0], fields));
  }

  [[nodiscard]] double real(std::size_t field, std::string_view name, const Range& allowed) const {
    const std::optional<double> value = parseNumber<double>(words.at(field));
    if (!value || !allowed.contains(*value)) {
      fail(fmt::format("{}: found {}, expected {}", name, inQuotes(words[field]),
                       allowed.high == DBL_MAX ? "a finite number" : allowed.describe()));
    }
    return *value + 0.0;  // Turns -0 into 0.
  }

  [[nodiscard]] int whole(std::size_t field, std::string_view name, int most = INT_MAX) const {
    return static_cast<int>(real(field, name, Range::integer(0, most)));
  }

  void check(std::size_t field, std::string_view name, const Range& allowed) const {
    static_cast<void>(real(field, name, allowed));
  }
};

class GenomeReader {
 public:
  void read(const GenomeLine& line) {
    constexpr std::array<std::string_view, 5> kKeywords{"genomestart", "trait", "node", "gene",
                                                        "genomeend"};
    const std::string_view keyword = line.words[0];
    if (hasEnded_) line.fail("found more after genomeend; give one genome, not a population");
    if (std::ranges::find(kKeywords, keyword) == kKeywords.end()) {
      line.fail(
          fmt::format("unknown keyword {}; {}", inQuotes(keyword), suggest(keyword, kKeywords)));
    }
    if (id_.has_value() == (keyword == "genomestart")) {
      line.fail(id_ ? "found genomestart inside a genome" : "expected genomestart first");
    }
    if (keyword == "trait") readTrait(line);
    if (keyword == "node") readNode(line);
    if (keyword == "gene") readGene(line);
    if (keyword.starts_with("genome")) readBracket(line);
  }

  Network finish(const std::string& origin) {
    if (!hasEnded_)
      throw InputError("{}: genomeend is missing, so the genome is cut short", origin);
    const auto inputs = std::ranges::count_if(network_.nodes, &NetworkNode::isInput);
    if (inputs != kRingInputs && inputs != kVectorInputs) {
      throw InputError("{}: found {} inputs, the bias included; expected {} (RM1.1) or {} (RM1.2)",
                       origin, inputs, kRingInputs, kVectorInputs);
    }
    const auto outputs = std::ranges::count(network_.nodes, NodeRole::kOutput, &NetworkNode::role);
    if (outputs != 2)
      throw InputError("{}: found {} outputs, expected 2, one for each wheel", origin, outputs);
    return std::move(network_);
  }

 private:
  void readBracket(const GenomeLine& line) {
    line.expectFields("ID");
    const int id = line.whole(1, "ID");
    hasEnded_ = id_.has_value();
    if (id != id_.value_or(id))
      line.fail(fmt::format("genomeend {} does not match its genomestart", id));
    id_ = id;
  }

  static void readTrait(const GenomeLine& line) {
    line.expectFields("ID P1 P2 P3 P4 P5 P6 P7 P8");
    for (std::size_t field = 1; field < line.words.size(); ++field)
      line.check(field, "trait", kFiniteRange);
  }

  void readNode(const GenomeLine& line) {
    line.expectFields("ID TRAIT TYPE ROLE");
    line.check(2, "TRAIT", kIdRange);
    const NetworkNode node{line.whole(1, "ID"), static_cast<NodeRole>(line.whole(4, "ROLE", 3))};
    if ((line.whole(3, "TYPE", 1) == 1) != node.isInput()) {
      line.fail("TYPE must be 1 for an input or a bias (ROLE 1 or 3), and 0 for the others");
    }
    if (!positions_.emplace(node.id, static_cast<int>(network_.nodes.size())).second) {
      line.fail(fmt::format("node {} appears twice", node.id));
    }
    network_.nodes.push_back(node);
    if (std::ssize(network_.nodes) > limits::kNetworkNodes) {
      line.fail(
          fmt::format("the network has more than the limit of {} nodes", limits::kNetworkNodes));
    }
  }

  [[nodiscard]] int nodeAt(const GenomeLine& line, std::size_t field, std::string_view name) const {
    const auto found = positions_.find(line.whole(field, name));
    if (found == positions_.end()) {
      line.fail(fmt::format("{}: no earlier line defines node {}", name, line.words[field]));
    }
    return found->second;
  }

  void readGene(const GenomeLine& line) {
    line.expectFields("TRAIT FROM TO WEIGHT RECURRENT INNOVATION MUTATION ENABLED");
    line.check(1, "TRAIT", kIdRange);
    const Gene gene{nodeAt(line, 2, "FROM"),
                    nodeAt(line, 3, "TO"),
                    line.real(4, "WEIGHT", kWeightRange),
                    line.whole(8, "ENABLED", 1) == 1,
                    line.whole(5, "RECURRENT", 1) == 1,
                    line.real(6, "INNOVATION", kFiniteRange)};
    line.check(7, "MUTATION", kFiniteRange);
    if (network_.nodes.at(static_cast<std::size_t>(gene.to)).isInput()) {
      line.fail(fmt::format("TO: node {} is an input, which no gene can feed", line.words[3]));
    }
    network_.genes.push_back(gene);
    if (std::ssize(network_.genes) > limits::kGenes) {
      line.fail(fmt::format("the network has more than the limit of {} genes", limits::kGenes));
    }
  }

  Network network_;
  std::map<int, int> positions_;
  std::optional<int> id_;
  bool hasEnded_ = false;
};

}  // namespace

bool looksLikeGenome(std::string_view text) { return Scanner(text, "").word() == "genomestart"; }

Network readGenome(std::string_view text, const std::string& origin, Flags edits) {
  GenomeReader reader;
  int number = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const GenomeLine line{origin, ++number, split(text.substr(start, end - start), kWhiteSpace)};
    if (!line.words.empty()) reader.read(line);
    start = end + 1;
  }
  Network network = reader.finish(origin);
  int position = 0;
  for (Gene& gene : network.genes) {
    const std::string flag = fmt::format("weight{}", position++);
    gene.weight = edits.takeIfGiven(flag, kWeightRange, "a gene's weight").value_or(gene.weight);
  }
  edits.refuseUntaken();
  return network;
}

std::string toText(const Network& network) {
  const auto idAt = [&](int position) {
    return network.nodes.at(static_cast<std::size_t>(position)).id;
  };
  std::string text = "genomestart 1\ntrait 1 0.1 0 0 0 0 0 0 0\n";
  for (const NetworkNode& node : network.nodes) {
    text +=
        fmt::format("node {} 1 {:d} {}\n", node.id, node.isInput(), static_cast<int>(node.role));
  }
  for (const Gene& gene : network.genes) {
    text += fmt::format("gene 1 {0} {1} {2} {3:d} {4} {2} {5:d}\n", idAt(gene.from), idAt(gene.to),
                        gene.weight, gene.isRecurrent, gene.innovation, gene.isEnabled);
  }
  return text + "genomeend 1";
}

}  // namespace swarmsmith
