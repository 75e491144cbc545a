#include <doctest/doctest.h>

#include "stats/friedman.hpp"
#include "stats/ranks.hpp"
#include "stats/wilcoxon.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::test {
namespace {

doctest::Approx closeTo(double value) { return doctest::Approx(value).epsilon(1e-9).scale(1e-300); }

}  // namespace

TEST_CASE("ties share their mean rank") {
  const Ranking ranking = rank(std::vector{5.0, 1.0, 5.0, 3.0, 5.0});
  CHECK(ranking.ranks == std::vector{4.0, 1.0, 4.0, 2.0, 4.0});
  CHECK(ranking.tieCorrection == 24);
}

TEST_CASE("the signed-rank test agrees with R") {
  int exact = 0;
  const auto records = reference::readRecords(reference::folder() / "r/wilcoxon.csv");
  for (const reference::Record& r : records) {
    const SignedRankTest test = signedRankTest(r.numbers("a"), r.numbers("b"));
    CHECK(test.statistic == r.number("statistic"));
    CHECK(test.pValue == closeTo(r.number("p")));
    exact += test.isExact ? 1 : 0;
  }
  CHECK(exact > 10);
  CHECK(std::ssize(records) - exact > 10);
}

TEST_CASE("the Friedman test agrees with R") {
  const auto records = reference::readRecords(reference::folder() / "r/friedman.csv");
  REQUIRE(records.size() == 40);
  for (const reference::Record& r : records) {
    const FriedmanTest test = friedmanTest(r.table("values", r.whole("treatments")));
    CHECK(test.statistic == closeTo(r.number("statistic")));
    CHECK(test.pValue == closeTo(r.number("p")));
  }
}

TEST_CASE("samples that tie everywhere show no difference") {
  const std::vector same{2.0, 2.0, 2.0};
  CHECK(signedRankTest(same, same).pValue == 1);
  CHECK(friedmanTest(std::vector<Block>(4, same)).pValue == 1);
}

}  // namespace swarmsmith::test
