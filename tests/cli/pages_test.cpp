#include <doctest/doctest.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/text.hpp"
#include "tests/cli/studies.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

constexpr const char* kHostile = R"(</script><script>alert(1)</script> "q" 'q' &amp; $x_1\{%)";

class Pages : public Studies {
 public:
  /// Opens the page in Chromium, whose console must stay silent, and returns what `script` does
  /// there.
  [[nodiscard]] nlohmann::json inBrowser(const std::string& page, const std::string& script) const {
    write("probe.html", read(page) + "<script>console.log('RESULT ' + JSON.stringify((() => {" +
                            script + "})()) + ' END')</script>");
    Words command{"chromium",
                  "--headless",
                  "--disable-gpu",
                  "--disable-quic",
                  "--no-first-run",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--disable-sync",
                  "--enable-logging=stderr",
                  "--dump-dom",
                  "--user-data-dir=" + path("browser").string(),
                  "file://" + path("probe.html").string()};
    if (geteuid() == 0) command.emplace_back("--no-sandbox");
    const Exit exit = finish(spawn(command));
    std::vector<std::string> console;
    for (const std::string_view line : split(exit.err, "\n")) {
      if (line.find(":CONSOLE") != std::string_view::npos) console.emplace_back(line);
    }
    REQUIRE_MESSAGE(console.size() == 1, (console.empty() ? exit.err : console[0]));
    const std::size_t start = console[0].find("RESULT ");
    REQUIRE_MESSAGE(start != std::string::npos, console[0]);
    return nlohmann::json::parse(
        console[0].substr(start + 7, console[0].rfind(" END") - start - 7));
  }

  /// With two budgets, every architecture, and names that are markup.
  void runRichStudy() const {
    write("study.toml", std::string(R"(
      missions = [{ name = "=cmd", mission = "aac", set = { duration = 10, robots = 6 } },
                  { name = "sca", mission = "sca", set = { duration = 10, robots = 6 } }]
      methods = [{ name = ''')") +
                            kHostile + R"(''', method = "cherry-random" }, "cherry-bt-random",
                 { method = "evostick", vary = { population = [21, 25] } }, { name = "manual", controllers = "--nstates 1 --s0 2" }]
      budgets = [300, 600]
      designs = 3)");
    output(study("s.h5"));
  }
};

}  // namespace

TEST_CASE_FIXTURE(Pages,
                  "a report has every kind of figure, saves them as SVG, and keeps names as text") {
  runRichStudy();
  output({"sweep", "sca", "--designs", "s.h5", "--where", "method=cherry-bt-random,budget=600",
          "--vary", "robots=3:6:1", "--vary", "light=0,0.4,0.8", "--episodes", "2", "--store",
          "s.h5"});
  output({"report", "s.h5", "--out", "report.html"});
  const nlohmann::json seen = inBrowser("report.html", R"(
      const all = selector => [...document.querySelectorAll(selector)];
      const saved = [];
      window.Blob = function ([text]) { saved.push(text); };
      URL.createObjectURL = () => '#';
      HTMLAnchorElement.prototype.click = () => {};
      all('figcaption button').forEach(button => button.click());
      const isSvg = text => new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('parsererror') === null && !text.includes('NaN');
      return { kinds: all('figure').map(figure => figure.className), sections: all('h2').map(heading => heading.textContent),
               figures: all('figure svg').length, saved: saved.filter(isSvg).length, scripts: all('script').length,
               labels: [...new Set(all('svg text').map(label => label.textContent))].filter(text => text.includes('alert')),
               loads: performance.getEntriesByType('resource').length };)");
  CHECK(seen["kinds"].get<std::set<std::string>>() ==
        std::set<std::string>{"boxes", "ranks", "lines", "heat", "shares", "machine", "tree",
                              "network"});
  CHECK(seen["sections"].size() == 11);
  CHECK(seen["saved"] == seen["figures"]);
  CHECK(seen["scripts"] == 8);
  CHECK(seen["loads"] == 0);
  CHECK(seen["labels"].get<std::set<std::string>>().contains(kHostile));
  checkMentions(read("report.html"), "swarmsmith study study.toml --store s.h5");
  checkRefused(run({"report", "s.h5", "--out", "s.h5"}), "name the same file");

  write("flat.csv", "mission,method,run,score\nm,a,1,0\nm,a,2,0\nm,b,1,0\nm,b,2,0\nn,a,1,5\n");
  output({"report", "flat.csv", "--out", "flat.html"});
  CHECK(inBrowser("flat.html",
                  "return [...document.querySelectorAll('svg')].map(svg => "
                  "svg.outerHTML.includes('NaN'));") == nlohmann::json{false, false, false});
}

TEST_CASE_FIXTURE(
    Pages, "every analysis gives the same from a store and from its table, in every format") {
  runRichStudy();
  write("s.csv", table("s.h5"));
  checkMentions(read("s.csv"), "\n'=cmd,");
  for (const char* analysis : {"summary", "wilcoxon", "friedman", "gap"}) {
    const Words options{"--where", "method!=manual", "--format", "json"};
    const std::string json = output(Words{"stats", analysis, "s.h5"} + options);
    CHECK(json == output(Words{"stats", analysis, "s.csv"} + options));
    checkMentions(nlohmann::json::parse(json).dump(), nlohmann::json(kHostile).dump());
    const auto as = [&](const char* format) {
      return output({"stats", analysis, "s.h5", "--format", format});
    };
    checkMentions(as("latex"), R"(\&amp; \$x\_1\textbackslash{}\{\%)");
    checkMentions(as("table"), kHostile);
    for (const char* format : {"table", "csv", "latex"})
      CHECK(as(format).find("nan") == std::string::npos);
  }
  const Words slice{"s.h5", "--where", "mission=sca,budget=600,model=design", "--format", "json"};
  const auto wilcoxon = nlohmann::json::parse(
      output(Words{"stats", "wilcoxon", "--a", "cherry-bt-random", "--b", kHostile} + slice));
  CHECK(wilcoxon["n"] == 3);
  CHECK(wilcoxon["statistic"].is_number());
  CHECK(nlohmann::json::parse(output(Words{"stats", "friedman"} + slice))["ranks"].size() == 4);
  checkRefused(run({"stats", "friedman", "s.h5", "--unpaired"}), "no effect");
  checkRefused(run({"stats", "wilcoxon", "s.h5", "--a", "cherry-bt"}), "no row has the method");
}

TEST_CASE_FIXTURE(Pages,
                  "the viewer plays two worlds from one start, up to the scores that run gives") {
  write("mission.toml",
        replaced(output({"show", "aac"}), "\"aac\"", std::string("'''") + kHostile + "'''"));
  const Words episode{
      "mission.toml",
      "--set",
      "duration=30",
      "--seed",
      "5",
      "--controller",
      "--nstates 2 --s0 0 --rwm0 5 --n0 1 --n0x0 0 --c0x0 0 --p0x0 1 --s1 1 --n1 0"};
  output(Words{"view", "--model", "design", "--model", "pseudo-reality", "--out", "view.html"} +
         episode);
  const nlohmann::json seen = inBrowser("view.html", R"(
      const picture = () => takes[0].stage.canvas.toDataURL();
      const seen = { title: document.querySelector('h1').textContent, legend: legend.textContent,
                     starts: takes.map(take => take.stage.positionOf(0, 3)) };
      onFrame(0); onFrame(200);
      seen.played = clock.textContent;
      playButton.click(); onFrame(400);
      seen.paused = clock.textContent;
      speed.value = 10; playButton.click(); onFrame(600);
      seen.faster = clock.textContent;
      slider.value = 299; slider.dispatchEvent(new Event('input'));
      seen.scores = [...document.querySelectorAll('.score')].map(score => score.textContent);
      seen.end = takes[0].stage.positionOf(299, 19);
      const pictures = [picture()];
      for (const box of [trails, links]) { box.click(); pictures.push(picture()); }
      seen.pictures = new Set(pictures).size;
      return seen;)");
  checkMentions(seen["title"], kHostile);
  CHECK(seen["legend"] == "explorationstop");
  CHECK(seen["starts"][0] == seen["starts"][1]);
  CHECK(seen["played"] == "1.1 of 30 s");
  CHECK(seen["paused"] == seen["played"]);
  CHECK(seen["faster"] == "3.1 of 30 s");
  CHECK(seen["pictures"] == 3);
  for (const std::size_t take : {1U, 0U}) {
    const std::string csv = output(Words{"run", "--format", "csv", "--trajectory", "poses.csv",
                                         "--model", take == 0 ? "design" : "pseudo-reality"} +
                                   episode);
    CHECK(seen["scores"][take].get<std::string>() + '\n' ==
          "score " + csv.substr(csv.rfind(',') + 1));
  }
  const auto poses = reference::readRecords(path("poses.csv"));
  REQUIRE(poses.size() == 6000);
  CHECK(poses.back().text("time") == "30");
  CHECK(std::abs(poses.back().number("x") - seen["end"][0].get<double>()) < 1e-4);
  CHECK(std::abs(poses.back().number("y") - seen["end"][1].get<double>()) < 1e-4);
  checkRefused(
      run({"view", "aac", "--controller", kExplorer, "--set", "duration=1e5", "--out", "x.html"}),
      "past the limit");
}

TEST_CASE_FIXTURE(Program, "an output never replaces the controller, which may be a long string") {
  output({"view", "aac", "--controller", kExplorer + std::string(300, ' '), "--out", "view.html"});
  write("best.txt", kExplorer);
  checkRefused(run({"view", "aac", "--controller", "best.txt", "--out", "best.txt"}), "same file");
  checkRefused(run({"run", "aac", "--controller", "best.txt", "--trajectory", "best.txt"}),
               "same file");
  CHECK(read("best.txt") == kExplorer);
}

}  // namespace swarmsmith::test
