#include "design/space/tree_moves.hpp"

#include <utility>

namespace swarmsmith {
namespace {

TreeNode& underNegation(TreeNode& node) {
  return node.kind == kNegation ? node.children.front() : node;
}
bool isAnyNode(const TreeNode& /*node*/, int /*depth*/) { return true; }

}  // namespace

void TreeEditor::collect(const Site& site, std::vector<Site>& sites) {
  sites.push_back(site);
  for (std::size_t position = 0;
       hasBranches(site.node->kind) && position < site.node->children.size(); ++position) {
    collect({&site.node->children[position], site.depth + 1, position}, sites);
  }
}

template <typename Test>
TreeEditor::Site TreeEditor::anySite(TreeNode& root, Test test) {
  std::vector<Site> sites;
  collect({&root, 0, 0}, sites);
  std::erase_if(sites, [&](const Site& site) { return !test(*site.node, site.depth); });
  return sites.empty() ? Site{nullptr, 0, 0} : random_->pick(sites);
}

TreeEditor::Site TreeEditor::anyParent() {
  const bool leavesVary = rules_->minLeaves < rules_->maxLeaves;
  return anySite(*root_, [&](const TreeNode& node, int depth) {
    return depth == 0 || (leavesVary && hasBranches(node.kind));
  });
}

TreeNode* TreeEditor::anyLeaf(NodeKind kind) {
  const Site site = anySite(
      *root_, [&](TreeNode& node, int /*depth*/) { return underNegation(node).kind == kind; });
  return site.node == nullptr ? nullptr : &underNegation(*site.node);
}

std::vector<TreeNode>::iterator TreeEditor::anyChild(TreeNode& parent, std::size_t beyond) {
  return parent.children.begin() +
         static_cast<std::ptrdiff_t>(random_->below(parent.children.size() + beyond));
}

void TreeEditor::changeModule(TreeNode& leaf) {
  if (leaf.kind == kCondition) rules_->conditions.replace(leaf.condition, *random_);
  if (leaf.kind != kAction) return;
  rules_->behaviours.replace(leaf.behaviour, *random_);
  rules_->drawSuccess(leaf, *random_);
}

void TreeEditor::tuneModule(TreeNode& leaf) {
  if (leaf.kind == kCondition) rules_->conditions.retune(leaf.condition, *random_);
  if (leaf.kind != kAction) return;
  const bool hasChance = rules_->tunesSuccess && takesSuccessChance(leaf.behaviour);
  if (hasChance && random_->below(infoOf(leaf.behaviour).parameters.size() + 1) == 0) {
    rules_->drawSuccess(leaf, *random_);
  } else {
    rules_->behaviours.retune(leaf.behaviour, *random_);
  }
}

void TreeEditor::addSubtree() {
  const Site parent = anyParent();
  std::vector<TreeNode>& children = parent.node->children;
  const auto place = anyChild(*parent.node, 1);
  children.insert(place,
                  rules_->grow(parent.depth + 1, static_cast<std::size_t>(place - children.begin()),
                               false, *random_));
}

void TreeEditor::removeSubtree() {
  TreeNode& parent = *anyParent().node;
  parent.children.erase(anyChild(parent));
}

void TreeEditor::moveSubtree() {
  TreeNode& parent = *anyParent().node;
  const auto from = anyChild(parent);
  TreeNode moved = std::move(*from);
  parent.children.erase(from);
  parent.children.insert(anyChild(parent, 1), std::move(moved));
}

void TreeEditor::changeCondition() {
  if (TreeNode* leaf = anyLeaf(kCondition)) changeModule(*leaf);
}

void TreeEditor::changeBehaviour() {
  if (TreeNode* leaf = anyLeaf(kAction)) changeModule(*leaf);
}

void TreeEditor::tuneCondition() {
  if (TreeNode* leaf = anyLeaf(kCondition)) tuneModule(*leaf);
}

void TreeEditor::tuneBehaviour() {
  if (TreeNode* leaf = anyLeaf(kAction)) tuneModule(*leaf);
}

void TreeEditor::changeKind() {
  const auto [node, depth, position] = anySite(*root_, isAnyNode);
  TreeNode fresh = rules_->grow(depth, position, false, *random_);
  if (fresh.kind == node->kind) return;
  if (hasBranches(fresh.kind) && hasBranches(node->kind))
    fresh.children = std::move(node->children);
  if (underNegation(fresh).kind == kCondition && underNegation(*node).kind == kCondition) {
    underNegation(fresh) = underNegation(*node);
  }
  *node = std::move(fresh);
}

void TreeEditor::crossWith(TreeNode& otherRoot) {
  const auto isBelowRoot = [](const TreeNode& /*node*/, int depth) { return depth > 0; };
  TreeNode& own = *anySite(*root_, isBelowRoot).node;
  std::swap(own, *anySite(otherRoot, isBelowRoot).node);
}

void TreeEditor::regrow() {
  const auto [node, depth, position] = anySite(*root_, isAnyNode);
  *node = rules_->grow(depth, position, false, *random_);
}

void TreeEditor::shrink() {
  const Site site =
      anySite(*root_, [](const TreeNode& node, int /*depth*/) { return hasBranches(node.kind); });
  const auto child = anyChild(*site.node);
  if (site.depth == 0) {
    site.node->children.erase(child);
  } else {
    *site.node = TreeNode(std::move(*child));
  }
}

void TreeEditor::replaceNode() {
  const auto [node, depth, position] = anySite(*root_, isAnyNode);
  if (hasBranches(node->kind)) {
    node->kind = rules_->grow(depth, position, true, *random_).kind;
  } else {
    *node = rules_->grow(depth, position, false, *random_);
  }
}

void TreeEditor::retune() { tuneModule(underNegation(*anySite(*root_, isAnyNode).node)); }

}  // namespace swarmsmith
