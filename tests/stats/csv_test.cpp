#include <doctest/doctest.h>

#include "tests/stats/analyses.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

std::string contentOf(const ScoreSet& set) {
  std::string text;
  for (std::size_t row = 0; row < set.scores.size(); ++row) {
    text +=
        fmt::format("{} {} {} {}|", set.labels.text("mission", row), set.labels.text("method", row),
                    set.labels.text("run", row), set.scores[row]);
  }
  return text;
}

}  // namespace

TEST_CASE("a table reads the same however it was saved") {
  for (const char* csv :
       {"mission,method,run,score\naac,a b,1,1234.5\naac,=c,2,-0.25\n",
        "Mission;METHOD;Run;Score\r\naac;a b;1;1234,5\r\naac;=c;2;-0,25",
        "mission\tmethod\trun\tscore\naac\ta b\t1\t1.234,5\naac\t'=c\t2\t\u22120,25\n",
        "sep=;\nScore, by method;;;\n;;;\nmission;method;run;score;\n\naac;a b;1;1 "
        "234,5;\n;;;\naac;=c;2;-,25;\n\n",
        "\"\",\"mission\",\"method\",\"run\",\"score\"\n\"1\",\"aac\",\"a "
        "b\",1,1234.5\n\"2\",\"aac\",\"a b\",2,NA\n\"3\",\"aac\",\"=c\",2,-2.5e-01\n",
        "\"mission\" \"method\" \"run\" \"score\"\n\"1\" \"aac\" \"a b\" 1 1234.5\n\"2\" \"aac\" "
        "\"=c\" 2 -0.25\n",
        "score, run, method, mission\r\"1,234.5\", 1.0, a b, aac\rscore, run, method, "
        "mission\r-0.25, 2, =c, aac\r",
        "mission,method,run,score,note\naac,a "
        "b,1,\"1234,5\",\"two\nlines\"\naac,=c,2,\"-0,25\"\n"}) {
    CAPTURE(std::string(csv));
    CHECK(contentOf(csvScores(csv)) == "aac a b 1 1234.5|aac =c 2 -0.25|");
  }
  CHECK(contentOf(csvScores("Results, in May\nseed\tbt\tfsm\n67\t23\t2,5\n18\tNA\t19\n", {true})) ==
        "scores bt 1 23|scores fsm 1 2.5|scores fsm 2 19|");
}

TEST_CASE("a table that is wrong or ambiguous gets a message that names the cause") {
  const std::vector<std::array<std::string, 2>> files{
      {"method,score\na,1,5\n", "scores.csv:2: found 3 fields"},
      {"method,score\n\na,1\nb,fast\n", "scores.csv:4: found \"fast\""},
      {"method,score\na,inf\n", "found \"inf\""},
      {"method,score\na,\"1,234\"\n", "--decimal"},
      {"method;score\na;1.234\na;987\n", "--decimal"},
      {"method;score\na;1.5\na;2,5\n", "a decimal point"},
      {"method,score\na,1\n,2\n", "scores.csv:3: a score has no method"},
      {"method,score\n\"a,1\nb,2\n", "scores.csv:2: a quote is never closed"},
      {"method,score,Score\na,1,2\n", "two columns"},
      {"seed,bt,fsm\n1,2,3\n", "--wide"},
      {"method,score\n", "no scores"},
      {std::string("m\0e\0", 4), "UTF-8"}};
  for (const std::array<std::string, 2>& file : files)
    checkMentions(refusalOf([&] { return csvScores(file[0]); }), file[1]);
  CHECK(csvScores("method,score\na,\"1,234\"\n", {false, '.'}).scores.at(0) == 1234);
}

TEST_CASE("a wide table's counters, notes, titles and row names are no methods") {
  const std::string expected = contentOf(csvScores("a,robots\n7,9\n3,4\n5,5\n8,2\n", {true}));
  for (const char* csv :
       {"Attempt,a,robots\n1,7,9\n2,3,4\n3,5,5\n4,8,2\n",
        "Robots:,20\nSeconds:,120\nrun,a,robots,notes\n1,7,9,\n2,3,4,low battery\n3,5,5,\n4,8,2,\n",
        "\"a\"\t\"robots\"\n\"r1\"\t7\t9\n\"r2\"\t3\t4\n\"r3\"\t5\t5\n\"r4\"\t8\t2\n"}) {
    CHECK(contentOf(csvScores(csv, {true})) == expected);
  }
  checkMentions(expected, "scores robots 4 2|");
  checkMentions(refusalOf([] { return csvScores("run,a,b\n1,7,9\n2,3,4\nMean,5,6.5\n", {true}); }),
                "scores.csv:4: the row \"Mean\"");
}

TEST_CASE("designs are recognised under other headings") {
  for (const char* heading : {"design", "controller", "rep"})
    CHECK(contentOf(csvScores(fmt::format("method,{},episode,score\na,3,1,7\n", heading))) ==
          "scores a 3 7|");
  CHECK(csvScores("method;budget;score\na;20.000;7\n").labels.text("budget", 0) == "20000");
}

TEST_CASE("a column of the user's own is set apart only if it acts as a setting") {
  const ScoreSet set = csvScores(
      "method,run,size,day,score\na,1,5,1,1\na,2,5,2,1\na,1,9,3,1\na,2,9,4,1\nb,1,5,5,1\nb,2,5,6,"
      "1\nb,1,9,7,1\nb,2,9,8,1\n");
  CHECK(set.settings == std::vector<std::string>{"size"});
  CHECK(set.unusedColumns == std::vector<std::string>{"day"});
}

}  // namespace swarmsmith::test
