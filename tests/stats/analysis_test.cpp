#include <doctest/doctest.h>

#include "tests/stats/analyses.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

/// A row for each of `count` numbers from 1, with `{0}` standing for the number.
std::string rowsFor(int count, const std::string& pattern) {
  std::string rows;
  for (int number = 1; number <= count; ++number)
    rows += fmt::format(fmt::runtime(pattern), number) + '\n';
  return rows;
}

}  // namespace

TEST_CASE("a design's assessments are averaged first, and its variance is split") {
  const ScoreSet scores =
      csvScores("method,run,score\na,1,1\na,1,3\na,2,5\na,2,7\na,3,9\na,3,11\n");
  const Fields facts = summarise(Question(scores), false).items.at(0).facts;
  CHECK(numberOf(facts, "n") == 3);
  CHECK(numberOf(facts, "sd") == 4);
  CHECK(numberOf(facts, "variance_within") == doctest::Approx(2));
  CHECK(numberOf(facts, "variance_between") == doctest::Approx(15));
}

TEST_CASE(
    "slices stay apart, a method's settings compete, and fixed controllers are in every budget") {
  const ScoreSet scores = csvScores(
      "method,samples,budget,robots,run,score\n" +
      rowsFor(
          3,
          "a,5,100,10,{0},1{0}\na,10,100,10,{0},2{0}\na,5,200,10,{0},3{0}\nmanual,,0,10,{0},{0}\n"
          "a,5,100,20,{0},4{0}\nb,,100,20,{0},5{0}"));
  std::vector<std::string> pairs;
  for (const Finding& finding : wilcoxonFindings(Question(scores)).items)
    pairs.push_back(fmt::format("{}: {} / {}", fieldsText(finding.labels),
                                toText(fieldOf(finding.facts, "a")),
                                toText(fieldOf(finding.facts, "b"))));
  CHECK(pairs == std::vector<std::string>{"budget=100, robots=10: a (samples=5) / a (samples=10)",
                                          "budget=100, robots=10: a (samples=5) / manual",
                                          "budget=100, robots=10: a (samples=10) / manual",
                                          "budget=200, robots=10: a (samples=5) / manual",
                                          "budget=100, robots=20: a (samples=5) / b"});
  const Findings across =
      wilcoxonFindings(Question(scores), {"method=a,budget=200", "method=a,budget=100,samples=10"});
  REQUIRE(across.items.size() == 1);
  CHECK(numberOf(across.items[0].facts, "shift") == 10);
  const Findings itself = wilcoxonFindings(Question(scores), {"robots=20", "robots=10"});
  REQUIRE(itself.items.size() == 1);
  CHECK(fieldsText(itself.items[0].labels) == "budget=100, method=a, samples=5");
}

TEST_CASE("few missions are also tested alone, and incomplete blocks are named") {
  const ScoreSet scores =
      csvScores("mission,method,run,score\nz,a,1,1\nx,a,9,5\n" +
                rowsFor(8, "x,a,{0},2{0}{0}\nx,b,{0},1{0}\ny,a,{0},{0}\ny,b,{0},3{0}{0}"));
  Question question(scores);
  const Finding finding = wilcoxonFindings(question).items.at(0);
  CHECK(numberOf(finding.facts, "n") == 2);
  checkMentions(finding.sentence,
                "on 2 missions, with scores scaled to each mission's range. Left out as "
                "incomplete: z. So few");
  REQUIRE(finding.perMission.size() == 2);
  CHECK(toText(fieldOf(finding.perMission[0].facts, "better")) == "a");
  CHECK(toText(fieldOf(finding.perMission[1].facts, "better")) == "b");
  checkMentions(finding.perMission[0].sentence, "Left out as incomplete: run 9.");
  CHECK(friedmanFindings(question).items.at(0).perMission.size() == 2);

  question.blocking = Blocking::kRuns;
  const Finding byRuns = wilcoxonFindings(question).items.at(0);
  CHECK(numberOf(byRuns.facts, "n") == 16);
  checkMentions(byRuns.sentence, "holds for these 3 missions only");
}

TEST_CASE("rows that cannot be paired are an error, unless seeds pair them") {
  const ScoreSet loose = csvScores("method,score\na,1\na,2\nb,3\nb,5\n");
  checkMentions(refusalOf([&] { return wilcoxonFindings(Question(loose)); }), "cannot be paired");
  CHECK(numberOf(wilcoxonFindings(Question(loose), {{}, {}, false}).items.at(0).facts, "n") == 2);
  const ScoreSet seeded = csvScores("method,seed,score\na,7,1\na,8,2\nb,8,3\nb,7,2\n");
  CHECK(numberOf(wilcoxonFindings(Question(seeded)).items.at(0).facts, "shift") == -1);
  const ScoreSet repeated = csvScores("method,seed,score\na,7,1\na,7,2\nb,7,3\n");
  checkMentions(refusalOf([&] { return friedmanFindings(Question(repeated)); }),
                "several have one seed");
}

TEST_CASE("scores that are equal but for rounding give a sentence, and no NaN") {
  const ScoreSet scores =
      csvScores("method,run,score\n" + rowsFor(9, "a,{0},0.1\na,{0},0.2\nb,{0},0.15"));
  for (const Findings& findings :
       {wilcoxonFindings(Question(scores)), wilcoxonFindings(Question(scores), {{}, {}, false}),
        friedmanFindings(Question(scores))}) {
    CHECK(numberOf(findings.items.at(0).facts, "p_value") == 1);
    checkMentions(findings.items[0].sentence, "All scores are equal");
  }
}

TEST_CASE("a mission's scale comes from all its rows, or from the reference model's") {
  const ScoreSet scores = csvScores(
      "mission,method,model,score\nx,a,sim,30\nx,a,real,20\nx,b,real,10\ny,a,sim,4\ny,a,real,2\ny,"
      "b,real,0\n");
  Question question(scores);
  question.cells = {1, 4};
  CHECK(numberOf(summarise(question, true).items.at(0).facts, "mean") == 0.5);
  question.scales = Scales(scores, Normalisation::kThesis, "real");
  CHECK(numberOf(summarise(question, true).items.at(0).facts, "mean") == 0.75);
}

TEST_CASE(
    "methods are put together only over the missions that all have, and a lone one is named") {
  const ScoreSet scores = csvScores(
      "mission,method,budget,score\nx,a,5,1\nx,b,5,1\ny,a,5,2\ny,b,5,2\nz,b,5,9\nz,c,6,0\n");
  const Findings summary = summarise(Question(scores), true);
  CHECK(summary.items.at(0).facts.at(2) == summary.items.at(1).facts.at(2));
  checkMentions(summary.notes.at(0), "lack them at budget=5: z.");
  CHECK(friedmanFindings(Question(scores)).notes.at(0) ==
        "c has nothing to be compared with at budget=6.");
}

TEST_CASE("five tied differences name no winner, whatever the normal p-value") {
  const ScoreSet scores = csvScores("mission,method,score\n" + rowsFor(5, "m{0},a,2{0}\nm{0},b,1"));
  const Finding finding = wilcoxonFindings(Question(scores)).items.at(0);
  CHECK(numberOf(finding.facts, "p_value") < 0.05);
  CHECK(fieldOf(finding.facts, "better") == Value());
  checkMentions(finding.sentence, "only their order counts");
}

TEST_CASE("the gap has each method's drop, whether drops differ, and inversions") {
  const ScoreSet scores = csvScores("method,model,run,score\nneural,design,9,1000\n" +
                                    rowsFor(8,
                                            "neural,design,{0},4{0}\nneural,robots,{0},1.{0}"
                                            "\nmodular,design,{0},20\nmodular,robots,{0},15"));
  const Finding gap = gapFindings(Question(scores)).items.at(0);
  CHECK(fieldsText(gap.labels) == "model=robots");
  checkMentions(gap.sentence, "one world: 1 of neural");
  const Fields& modular = gap.sheets.at(0).rows.at(0);
  CHECK(numberOf(modular, "drop") == 5);
  CHECK(numberOf(modular, "relative_drop") == 0.25);
  const Fields& neural = gap.sheets.at(0).rows.at(1);
  CHECK(numberOf(neural, "drop") == doctest::Approx(43.05));
  // R's t.test(1:8 * 0.9 + 39).
  CHECK(numberOf(neural, "ci_low") == doctest::Approx(41.20696));
  CHECK(numberOf(neural, "relative_low") < numberOf(neural, "relative_drop"));
  CHECK(toText(fieldOf(gap.sheets.at(1).rows.at(0), "drops_more")) == "neural");
  CHECK(fieldsText(without(gap.sheets.at(2).rows.at(0), {{"p_before", 0.0}, {"p_after", 0.0}})) ==
        "ahead_before=neural, ahead_after=modular, significant=yes");
}

}  // namespace swarmsmith::test
