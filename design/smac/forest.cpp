#include "design/smac/forest.hpp"

#include <tbb/parallel_for.h>
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace swarmsmith {
namespace {

struct Weighed {
  double runs = 0;
  double sum = 0;

  void add(const Weighed& other) {
    runs += other.runs;
    sum += other.sum;
  }
  [[nodiscard]] Weighed without(const Weighed& part) const {
    return {runs - part.runs, sum - part.sum};
  }
  /// Splits that raise the total of this lower the squared error by as much.
  [[nodiscard]] double fit() const { return sum * sum / runs; }
};

/// Most parameters are inactive, so work goes only to the active ones: feature * kBins + bin.
using ActiveBins = std::vector<std::uint32_t>;

class TreeGrower {
 public:
  TreeGrower(std::span<const Observation> observations, std::span<const ActiveBins> active,
             double offset, const std::vector<bool>& isCategorical, const ForestSettings& settings,
             std::uint64_t seed)
      : isCategorical_(&isCategorical),
        settings_(settings),
        random_(seed),
        histogram_(isCategorical.size() * kBins),
        filled_(isCategorical.size()) {
    for (std::size_t index = 0; index < observations.size(); ++index) {
      const Observation& observation = observations[index];
      const double runs = resampled(observation.runs);
      if (runs == 0) continue;
      const double mean = observation.mean - offset;
      rows_.push_back({&observation,
                       active[index],
                       {runs, runs * mean},
                       runs * (mean * mean + observation.variance)});
    }
    if (rows_.empty()) rows_.push_back({observations.data(), active[0], {1, 0}, 0});
  }

  std::vector<Forest::Node> grow() {
    nodes_.emplace_back();
    grow(0, rows_, 0);
    return std::move(nodes_);
  }

 private:
  struct Row {
    const Observation* observation;
    std::span<const std::uint32_t> active;
    Weighed weighed;
    double squares;
  };

  struct Split {
    double fit = 0;
    std::uint32_t feature = 0;
    std::uint32_t upperBins = 0;
  };

  /// How often a bootstrap draws any of that many runs: a Poisson number.
  double resampled(int runs) {
    constexpr int kNearlyNormal = 30;
    if (runs > kNearlyNormal)
      return std::max(1.0, std::round(runs + std::sqrt(runs) * random_.normal()));
    const double least = std::exp(-runs);
    int drawn = 0;
    double product = random_.uniform();
    for (; product > least; ++drawn) product *= random_.uniform();
    return drawn;
  }

  void grow(std::size_t node, std::span<Row> rows, int depth) {
    Weighed all;
    double squares = 0;
    for (const Row& row : rows) {
      all.add(row.weighed);
      squares += row.squares;
    }
    nodes_[node].mean = static_cast<float>(all.sum / all.runs);
    nodes_[node].variance = static_cast<float>(std::max(0.0, squares - all.fit()) / all.runs);
    if (rows.size() < 2 || depth == settings_.maxDepth ||
        all.runs < std::max(settings_.minSplitRuns, 2 * settings_.minLeafRuns))
      return;
    const Split split = findSplit(rows, all);
    if (split.upperBins == 0) return;

    const auto first = static_cast<std::uint32_t>(nodes_.size());
    nodes_[node].upperBins = split.upperBins;
    nodes_[node].feature = split.feature;
    nodes_[node].firstChild = first;
    nodes_.resize(first + 2);
    const auto upper = std::ranges::stable_partition(rows, [&](const Row& row) {
      return (split.upperBins >> row.observation->bins[split.feature] & 1U) == 0;
    });
    grow(first, rows.first(rows.size() - upper.size()), depth + 1);
    grow(first + 1, rows.last(upper.size()), depth + 1);
  }

  Split findSplit(std::span<const Row> rows, const Weighed& all) {
    for (const Row& row : rows) {
      for (const std::uint32_t cell : row.active) {
        histogram_[cell].add(row.weighed);
        filled_[cell / kBins] |= 1U << cell % kBins;
      }
    }
    Split best{all.fit() * (1 + 1e-12), 0, 0};
    // Small nodes have many splits that fit alike, so no feature may always come first.
    const std::size_t first = random_.below(filled_.size());
    for (std::size_t step = 0; step < filled_.size(); ++step) {
      const auto feature = static_cast<std::uint32_t>(
          step < filled_.size() - first ? first + step : first + step - filled_.size());
      if (filled_[feature] == 0) continue;
      if (random_.happens(settings_.featureShare)) tryFeature(feature, all, best);
      for (std::uint32_t& bins = filled_[feature]; bins != 0; bins &= bins - 1) {
        histogram_[feature * kBins + static_cast<std::uint32_t>(std::countr_zero(bins))] = {};
      }
    }
    return best;
  }

  void tryFeature(std::uint32_t feature, const Weighed& all, Split& best) {
    const auto cells = std::span(histogram_).subspan(std::size_t{feature} * kBins, kBins);
    order_.clear();
    cells[0] = all;
    for (std::uint32_t bins = filled_[feature]; bins != 0; bins &= bins - 1) {
      order_.push_back(static_cast<std::uint32_t>(std::countr_zero(bins)));
      cells[0] = cells[0].without(cells[order_.back()]);
    }
    if (cells[0].runs > 0) order_.insert(order_.begin(), 0);
    const bool isCategorical = (*isCategorical_)[feature];
    // In the order of their means, the best split of categories is a cut too.
    if (isCategorical)
      std::ranges::sort(order_, {}, [&](std::uint32_t bin) {
        return std::pair(cells[bin].sum / cells[bin].runs, bin);
      });
    Weighed lower;
    std::uint32_t lowerBins = 0;
    for (std::size_t next = 1; next < order_.size(); ++next) {
      lower.add(cells[order_[next - 1]]);
      lowerBins |= 1U << order_[next - 1];
      const Weighed upper = all.without(lower);
      if (std::min(lower.runs, upper.runs) < settings_.minLeafRuns) continue;
      const double fit = lower.fit() + upper.fit();
      if (fit <= best.fit) continue;
      const std::uint32_t middle =
          order_[next - 1] == 0 ? 1 : (order_[next - 1] + order_[next] + 1) / 2;
      best = {fit, feature, isCategorical ? ~lowerBins : ~0U << middle};
    }
  }

  const std::vector<bool>* isCategorical_;
  ForestSettings settings_;
  Random random_;
  std::vector<Row> rows_;
  std::vector<Forest::Node> nodes_;
  std::vector<Weighed> histogram_;
  /// By feature, the bins of the histogram that are not empty.
  std::vector<std::uint32_t> filled_;
  std::vector<std::uint32_t> order_;
};

}  // namespace

Forest::Forest(std::span<const Observation> observations, const std::vector<bool>& isCategorical,
               const ForestSettings& settings, std::uint64_t seed)
    : trees_(static_cast<std::size_t>(settings.trees)),
      addsLeafVariance_(settings.addsLeafVariance),
      offset_(observations.front().mean) {
  std::vector<ActiveBins> active;
  for (const Observation& observation : observations) {
    ActiveBins& cells = active.emplace_back();
    for (std::uint32_t feature = 0; feature < observation.bins.size(); ++feature) {
      if (observation.bins[feature] != 0)
        cells.push_back(feature * kBins + observation.bins[feature]);
    }
  }
  tbb::parallel_for(std::size_t{0}, trees_.size(), [&](std::size_t tree) {
    trees_[tree] =
        TreeGrower(observations, active, offset_, isCategorical, settings, branchSeed(seed, tree))
            .grow();
  });
}

Prediction Forest::predict(const Bins& bins) const {
  double sum = 0;
  double squares = 0;
  for (const std::vector<Node>& tree : trees_) {
    const Node* node = tree.data();
    while (node->firstChild != 0)
      node = &tree[node->firstChild + (node->upperBins >> bins[node->feature] & 1U)];
    const double mean = node->mean;
    sum += mean;
    squares += mean * mean + (addsLeafVariance_ ? node->variance : 0);
  }
  const auto count = static_cast<double>(trees_.size());
  return {offset_ + sum / count, std::max(0.0, squares / count - sum * sum / (count * count))};
}

}  // namespace swarmsmith
