#include <doctest/doctest.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <set>
#include <thread>

#include "core/random.hpp"
#include "core/text.hpp"
#include "stats/store/hdf5_file.hpp"
#include "tests/cli/studies.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {

TEST_CASE_FIXTURE(Studies, "a study that is killed again and again ends as an undisturbed one") {
  const auto begin = std::chrono::steady_clock::now();
  const std::string expected = undisturbedTable();
  const auto whole = std::chrono::steady_clock::now() - begin;
  Random random(1);
  std::set<std::size_t> stages;
  for (int round = 0; round < 15 || (stages.size() < 5 && round < 300); ++round) {
    const Process process = start(study("killed.h5") + Words{"--threads", "1"});
    std::this_thread::sleep_for(whole * random.uniform(0, 0.5));
    kill(process.id, SIGKILL);
    const bool wasKilled = finish(process).status != 0;
    // Whatever is there is right.
    const std::string partial = has("killed.h5") ? table("killed.h5") : "";
    if (wasKilled) stages.insert(partial.size());
    if (!wasKilled) CHECK(partial == expected);
    if (!wasKilled) std::filesystem::remove(path("killed.h5"));
    for (const std::string_view line : split(partial, "\n")) {
      if (!line.starts_with("mission,")) checkMentions(expected, std::string(line));
    }
  }
  CHECK(stages.size() >= 5);
  output(study("killed.h5"));
  CHECK(table("killed.h5") == expected);
  CHECK(!has("killed.h5.journal"));
}

TEST_CASE_FIXTURE(Studies, "shards, a killed shard, twins and mpirun all give the same table") {
  const std::string expected = undisturbedTable();
  const auto together = [&](const std::vector<Words>& commands) {
    std::vector<Process> processes;
    processes.reserve(commands.size());
    for (const Words& command : commands) processes.push_back(start(command));
    for (const Process& process : processes) {
      const Exit exit = finish(process);
      CHECK_MESSAGE(exit.status == 0, exit.err);
    }
  };
  const auto shard = [](const std::string& store, const char* part) {
    return study(store) + Words{"--shard", part};
  };
  together({shard("a.h5", "0/3"), shard("a.h5", "1/3"), shard("a.h5", "2/3")});
  CHECK(!has("a.h5.journal"));
  CHECK(table("a.h5") == expected);

  const Process doomed = start(shard("b.h5", "3/3"));
  kill(doomed.id, SIGKILL);
  together({shard("b.h5", "1/3"), shard("b.h5", "2/3")});
  CHECK(finish(doomed).status == 128 + SIGKILL);
  CHECK(rows("b.h5").size() == 32);
  together({shard("b.h5", "3/3")});
  CHECK(table("b.h5") == expected);

  together({study("c.h5"), study("c.h5")});
  CHECK(table("c.h5") == expected);

  const Exit team =
      finish(spawn(unprivileged({"mpirun", "--oversubscribe", "-n", "3"}, study("d.h5"))));
  REQUIRE_MESSAGE(team.status == 0, team.err);
  CHECK(team.err.find("fixed shard") == std::string::npos);
  CHECK(!has("d.h5.journal"));
  CHECK(table("d.h5") == expected);
}

TEST_CASE_FIXTURE(Studies, "Ctrl-C stores a study's finished work") {
  write("study.toml", replaced(kSmallStudy, "designs = 3", "designs = 1000"));
  const Exit exit = interrupted(study("s.h5"));
  CHECK(exit.status == 130);
  checkMentions(exit.err, "the same command resumes");
  CHECK(!has("s.h5.journal"));
  CHECK(!rows("s.h5").empty());
}

TEST_CASE_FIXTURE(Studies, "a file that is no usable store is refused and left as it is") {
  output(study("good.h5"));
  const std::string good = read("good.h5");
  Hdf5File other(path("other.h5"), Hdf5File::Mode::kCreate, "");
  other.close();
  Hdf5File newer(path("newer.h5"), Hdf5File::Mode::kCreate, "");
  newer.setAttribute("format", "swarmsmith store");
  newer.setAttribute("format_version", std::int64_t{2});
  newer.close();
  const std::vector<std::array<std::string, 2>> files{
      {good.substr(0, good.size() / 2), "cut short or damaged"},
      {good.substr(0, good.size() - 1), "cut short or damaged"},
      {good.substr(0, 20), "cut short or damaged"},
      {"", "it is empty"},
      {"mission,method,score\n", "not an HDF5 file"},
      {read("other.h5"), "not a swarmsmith store"},
      {read("newer.h5"), "has format version 2"}};
  for (const auto& [bytes, cause] : files) {
    write("bad.h5", bytes);
    checkRefused(run(study("bad.h5")), cause);
    checkRefused(run({"best", "bad.h5", "--mission", "aac"}), cause);
    checkRefused(run({"design", "aac", "--budget", "5000", "--store", "bad.h5"}), cause);
    checkRefused(run({"run", "aac", "--controller", "bad.h5:aac/random/1000/1"}), cause);
    CHECK(read("bad.h5") == bytes);
    CHECK(!has("bad.h5.journal"));
  }
}

TEST_CASE_FIXTURE(Studies, "a disk that fills up, or a read-only folder, damages nothing") {
  const std::string expected = undisturbedTable();
  write("study.toml", replaced(kSmallStudy, "designs = 3", "designs = 1"));
  output(study("s.h5"));
  const std::string before = read("s.h5");
  write("study.toml", kSmallStudy);
  // Room for no record, then for no copy of the store, then for no larger store.
  for (const std::size_t room : {std::size_t{1000}, before.size() - 1, before.size() + 1}) {
    const Exit exit = finish(spawn(
        Words{"prlimit", "--fsize=" + std::to_string(room), SWARMSMITH_PROGRAM} + study("s.h5")));
    CHECK(exit.status == 2);
    checkMentions(exit.err, "File too large");
    CHECK(read("s.h5") == before);
  }
  checkMentions(run(study("s.h5")).err, "nothing to do");
  CHECK(table("s.h5") == expected);

  namespace fs = std::filesystem;
  write("locked/s.h5", before);
  fs::permissions(path("locked/s.h5"), fs::perms::all);
  fs::permissions(path("locked"), fs::perms(0555));
  for (const char* store : {"locked/s.h5", "locked/new.h5"})
    checkRefused(finish(spawn(unprivileged({}, study(store)))), "Permission denied");
  CHECK(finish(spawn(unprivileged({}, {"stats", "table", "locked/s.h5"}))).status == 0);
  CHECK(read("locked/s.h5") == before);
  fs::permissions(path("locked"), fs::perms::owner_all);
}

}  // namespace swarmsmith::test
