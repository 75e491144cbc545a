#include "design/evolution/genetic_programming.hpp"

#include <algorithm>
#include <array>

#include "design/evolution/generations.hpp"
#include "design/space/tree_moves.hpp"

namespace swarmsmith {
namespace {

class GeneticProgramming final : public Optimiser {
 public:
  explicit GeneticProgramming(Settings& settings)
      : generations_(Generations::read(settings, 25, 3, 0.1)),
        tournament_(
            settings.integer("tournament", 3, 1, 10'000, "A parent is the best of this many.")),
        crossover_(settings.chance("crossover", 0.8,
                                   "The chance of taking a subtree from a second parent.")),
        mutations_{
            {{settings.chance("uniform_mutation", 0.05, "The chance of growing a subtree anew."),
              &TreeEditor::regrow},
             {settings.chance("shrink_mutation", 0.1,
                              "The chance of cutting a branch down or off."),
              &TreeEditor::shrink},
             {settings.chance("replacement_mutation", 0.5, "The chance of replacing one node."),
              &TreeEditor::replaceNode},
             {settings.chance("ephemeral_mutation", 0.5,
                              "The chance of drawing one parameter anew."),
              &TreeEditor::retune}}} {}

  [[nodiscard]] std::int64_t leastBudget() const override { return generations_.cost(); }

  [[nodiscard]] Controller optimise(const Search& search) const override {
    std::vector<Controller> population;
    if (search.start) population.push_back(*search.start);
    while (population.size() < generations_.population) {
      // Half and half: full trees, and trees that may end early.
      Controller tree = BehaviourTree{
          search.architecture.treeRules()->grow(0, 0, search.random.happens(0.5), search.random)};
      if (search.architecture.findProblem(tree).empty()) population.push_back(std::move(tree));
    }
    return generations_.evolve(
        std::move(population), search.evaluator,
        [&](const std::vector<Controller>& ranked) { return breed(ranked, search); });
  }

 private:
  struct Mutation {
    double chance;
    void (TreeEditor::*apply)();
  };

  const Controller& select(const std::vector<Controller>& ranked, Random& random) const {
    std::size_t best = ranked.size();
    for (int entrant = 0; entrant < tournament_; ++entrant)
      best = std::min(best, random.below(ranked.size()));
    return ranked[best];
  }

  /// Tries until the tree changes and stays within the architecture, or else leaves it.
  template <typename Change>
  static void vary(Controller& tree, const Search& search, Change change) {
    constexpr int kTries = 20;
    for (int tried = 0; tried < kTries; ++tried) {
      Controller varied = tree;
      TreeEditor editor(std::get<BehaviourTree>(varied).root, *search.architecture.treeRules(),
                        search.random);
      std::invoke(change, editor);
      if (varied != tree && search.architecture.findProblem(varied).empty()) {
        tree = std::move(varied);
        return;
      }
    }
  }

  [[nodiscard]] Controller breed(const std::vector<Controller>& ranked,
                                 const Search& search) const {
    Controller child = select(ranked, search.random);
    if (search.random.happens(crossover_)) {
      const TreeNode& mate = std::get<BehaviourTree>(select(ranked, search.random)).root;
      vary(child, search, [&](TreeEditor& editor) {
        TreeNode donor = mate;
        editor.crossWith(donor);
      });
    }
    for (const Mutation& mutation : mutations_) {
      if (search.random.happens(mutation.chance)) vary(child, search, mutation.apply);
    }
    return child;
  }

  Generations generations_;
  int tournament_;
  double crossover_;
  std::array<Mutation, 4> mutations_;
};

}  // namespace

std::unique_ptr<Optimiser> readGeneticProgramming(Settings& settings,
                                                  const Architecture& /*architecture*/) {
  return std::make_unique<GeneticProgramming>(settings);
}

}  // namespace swarmsmith
