#include <doctest/doctest.h>

#include <algorithm>

#include "controllers/controller.hpp"
#include "controllers/modules/words.hpp"
#include "core/text.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

/// The places that `show` marks.
std::string deadPlaces(const std::string& tree) {
  const std::string words = describe(parseController(tree));
  std::string places;
  for (const std::string_view line : split(words, "\n")) {
    if (line.ends_with(kNeverRuns)) places += std::string(split(line, " ").front()) + " ";
  }
  return places;
}

}  // namespace

TEST_CASE("a tree's own form is printed on one line, however it was typed") {
  CHECK(toText(parseController(
            "# best /* \nsequence*/* of # all */(\r\n\tparallel(stop(), emit-signal(sig = 2),),\n"
            "  not(neighbour-count(w=-2.5, p=3)), exploration(p=.25, rwm=7))\n")) ==
        "sequence*(parallel(need=2, stop, emit-signal(sig=2)), not(neighbour-count(p=3, w=-2.5)), "
        "exploration(rwm=7, p=0.25))");
}

TEST_CASE("Maple's older string means the same tree as the newer one") {
  CHECK(parseController("--rootnode 0 --nchildsroot 2 --n0 0 --nc0 2 --c0x0 0 --p0x0 0.3 --c0x1 3 "
                        "--p0x1 2 --w0x1 5 "
                        "--a0 4 --att0 2.5 --n1 0 --nc1 1 --c1x0 5 --p1x0 0.1 --a1 1") ==
        parseController(
            "--bt-config --nroot 3 --nchildroot 2 --n0 0 --nchild0 3 --n00 6 --c00 0 --p00 0.3 "
            "--n01 6 "
            "--c01 3 --p01 2 --w01 5 --n02 5 --a02 4 --att02 2.5 --p02 0 --n1 0 --nchild1 2 "
            "--n10 6 --c10 5 --p10 0.1 --n11 5 --a11 1 --p11 0"));
}

TEST_CASE("a tree's parameters are edited by their flag and place") {
  const auto edited = [](const std::string& flag) {
    return toText(parseController("selector(stop, sequence(black-floor(p=1), exploration(rwm=3)))",
                                  "tree", {{flag, "9", "edit"}}));
  };
  CHECK(edited("rwm11") == "selector(stop, sequence(black-floor(p=1), exploration(rwm=9)))");
  checkMentions(refusalOf([&] { edited("rwm1"); }), R"(did you mean "rwm11")");
  checkMentions(refusalOf([&] { edited("p10"); }), R"(edit: "--p10": found "9")");
}

TEST_CASE("a published Maple tree is shown with its bug, and edited by the places shown") {
  const std::string maple =
      "--rootnode 0 --nchildsroot 1 --n0 0 --nc0 1 --c0x0 3 --p0x0 1 --w0x0 9 --a0 0 --rwm0 5";
  const std::string words = describe(parseController(maple, "tree", {{"rwm01", "9", "edit"}}));
  checkMentions(words, "but by a bug never when it hears more than 1\n");
  checkMentions(words, "01 exploration: drive straight, and at an obstacle turn for 1 to 8 ticks");
}

TEST_CASE("show marks the nodes of a tree that can never run") {
  CHECK(deadPlaces("selector(black-floor(p=0.5), stop)").empty());
  CHECK(deadPlaces("selector(stop, sequence(phototaxis, stop))") == "1 10 11 ");
  CHECK(deadPlaces("sequence(stop(p=0.1), stop, stop)") == "2 ");
  CHECK(deadPlaces("selector(emit-signal(sig=1), stop)") == "1 ");
  CHECK(deadPlaces("selector(not(emit-signal(sig=1)), grouping(min=0, max=2, att=1), stop)") ==
        "2 ");
  CHECK(deadPlaces("sequence(black-floor(p=1), white-floor(p=1), stop)") == "2 ");
  CHECK(deadPlaces("sequence(black-floor(p=1), stop(p=0.1), white-floor(p=1), stop)") == "3 ");
  CHECK(deadPlaces("sequence*(black-floor(p=1), stop(p=0.1), white-floor(p=1), stop)").empty());
  CHECK(deadPlaces("sequence(parallel(need=2, stop, stop(p=0.5)), stop)") == "1 ");
  CHECK(deadPlaces("sequence(parallel(need=1, stop, stop(p=0.5)), stop)").empty());
  CHECK(deadPlaces("selector(sequence(receiving-signal(sig=2), stop), emit-signal(sig=1))") ==
        "01 ");
  CHECK(
      deadPlaces("selector(sequence(receiving-signal(sig=7), stop), emit-signal(sig=1))").empty());
  CHECK(deadPlaces("selector(meeting(sig=1, dmin=1, att=1), sequence(receiving-signal(sig=1), "
                   "emit-signal(sig=1)))") == "0 11 ");
  // AutoMoDe's selector* never fails.
  CHECK(deadPlaces("selector(selector*(black-floor(p=1)), stop)").empty());
  CHECK(deadPlaces("--nroot 0 --nchildroot 2 --n0 1 --nchild0 1 --n00 6 --c00 0 --p00 1 --n1 5 "
                   "--a1 1 --p1 0") == "1 ");
}

TEST_CASE("mistakes in a tree are named") {
  const std::string one = "--nroot 0 --nchildroot 1 ";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"selecter(stop)", R"(at character 1: unknown node "selecter"; did you mean "selector"?)"},
      {"selector(stop", R"x(at character 14: found the end, expected "," or ")")x"},
      {"selector(stop) stop", "give one tree"},
      {"selector()", "selector: expected at least one child"},
      {"not(stop, stop)", "not: found 2 children, expected 1"},
      {"stop(stop)", "stop has no children"},
      {"selector(exploration)", "at character 10: exploration: rwm is missing"},
      {"exploration(rwm=5, rmw=2)", R"(unknown parameter "rmw")"},
      {"exploration(rwm=5, rwm=2)", "appears twice"},
      {"black-floor(p=1.5)", "p is 1.5; expected a number from 0 to 1"},
      {"black-floor(p=nan)", "expected a number"},
      {"black-floor(p=-inf)", "p is -inf"},
      {"parallel(need=3, stop, stop)", "need is 3; expected a whole number from 1 to 2"},
      {"grouping(min=4, max=2, att=1)", "min is 4, above the max of 2"},
      {"emit-signal(sig=7)", "from 0 to 6"},
      {repeated("not(", 64) + "stop" + repeated(")", 64), "deeper than the limit of 64"},
      {"selector(" + repeated("stop,", 4000) + ")", "more than the limit of 4000 nodes"},
      {one, "--n0 (a node type"},
      {one + "--n0 5 --a0 1", "--p0 (the action's chance of success) is missing"},
      {one + "--n0 5 --a0 7 --p0 0", "found 7 (rotation), an experiment"},
      {one + "--n0 6 --c0 6 --p0 0", "found 6 (light), an experiment"},
      {one + "--n0 5 --a0 1 --p0 0 --n1 5", "\"--n1\": unknown flag"},
      {one + "--n0 4 --nchild0 2", "the number of children of a not node"},
      {one + "--n0 5 --a0 10 --min0 3 --max0 1 --rep0 1 --p0 0", "min is 3, above the max of 1"},
      {"--nroot 5 --aroot 1", "from 0 to 4"},
      {one + "--n0 0 --nchild0 1 --n00 0 --nchild00 1 --n000 0 --nchild000 1 --n0000 0 "
             "--nchild0000 1 --n00000 0",
       "deeper than this format's limit of 5 levels"},
      {"--rootnode 0 --nchildsroot 1 --n0 0 --nc0 1 --c0x0 0 --p0x0 1", "--a0 (a behaviour module"},
  };
  for (const auto& mistake : mistakes) {
    checkMentions(refusalOf([&] { parseController(mistake.first); }), mistake.second);
  }
  CHECK(refusalOf([] { parseController(repeated("not(", 63) + "stop" + repeated(")", 63)); }) ==
        "(accepted)");
}

}  // namespace swarmsmith::test
