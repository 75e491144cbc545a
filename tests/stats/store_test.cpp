#include <doctest/doctest.h>

#include "core/digest.hpp"
#include "core/files.hpp"
#include "stats/store/draft.hpp"
#include "stats/store/scores.hpp"
#include "stats/store/snapshot.hpp"
#include "stats/store/store_writer.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/folder.hpp"

namespace swarmsmith::test {
namespace {

/// Episode i of a cell scores i.
Record episodesOf(const Row& cell, std::int64_t first, std::int64_t end) {
  std::vector<double> scores;
  for (std::int64_t episode = first; episode < end; ++episode)
    scores.push_back(static_cast<double>(episode));
  return {{}, {{cell, first, {{"score", scores}}}}};
}

void storeAll(const std::filesystem::path& path, const Record& record) {
  StoreWriter writer(path, {});
  writer.add(record);
  writer.finish();
}

}  // namespace

TEST_CASE("the digest behind stored ids and seeds never changes") {
  CHECK(idOf("swarmsmith é") == "f47313e2dd2345c9");
  CHECK(idOfRow({{"run", std::int64_t{3}}, {"mission", "aac"}, {"robots", Value()}}) ==
        "c26135945320e1bb");
}

TEST_CASE_FIXTURE(Folder, "overlapping records in any order give each episode once") {
  storeAll(path("s.h5"), {});
  Random random(1);
  std::vector<Record> records;
  for (const char* cell : {"a", "b", "c"}) {
    for (std::int64_t first = 0; first < 9000; first += 1500)
      records.push_back(episodesOf(
          {{"id", cell}}, first,
          std::min<std::int64_t>(9000, first + 1500 + std::int64_t(random.below(3000)))));
  }
  random.shuffle(std::span(records));
  Journal journal(path("s.h5"), readStore(path("s.h5")).id());
  for (const Record& record : records) journal.add(record);

  for (const bool isMerged : {false, true}) {
    if (isMerged) storeAll(path("s.h5"), {});
    CHECK(has("s.h5.journal") != isMerged);
    const StoreFile store = readStore(path("s.h5"));
    std::map<std::size_t, std::vector<double>> scores;
    forEachScoreBatch(store, {0, 1, 2}, {"score"}, [&](std::size_t cell, const Columns& batch) {
      std::ranges::copy(std::get<std::vector<double>>(batch.at("score")),
                        std::back_inserter(scores[cell]));
    });
    REQUIRE(scores.size() == 3);
    for (const auto& [cell, values] : scores)
      CHECK(Values(values) == episodesOf({}, 0, 9000).batches[0].columns.at("score"));
  }
}

TEST_CASE_FIXTURE(Folder, "columns appear, widen and turn into text without losing a field") {
  const std::vector<Row> rows{{{"id", "1"}, {"size", 0.1}},
                              {{"id", "2"}, {"name", "é"}},
                              {{"id", "3"}, {"name", std::string(5000, 'x')}, {"size", 1e-300}},
                              {{"id", "4"}, {"size", "large"}},
                              {{"id", "5"}, {"size", -1.2345678901234567e-100}}};
  for (const Row& row : rows) storeAll(path("s.h5"), {{{"later", row, {{"details", row}}}}, {}});
  storeAll(path("s.h5"), {{{"later", rows[0], {{"details", rows[0]}}}}, {}});
  for (const char* name : {"later", "details"}) {
    const Table table = readStore(path("s.h5")).table(name);
    REQUIRE(table.size() == rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
      CHECK(idOfRow(table.row(row)) == idOfRow(rows[row]));
  }
}

TEST_CASE_FIXTURE(Folder, "many small additions do not bloat a store") {
  for (std::int64_t round = 0; round < 100; ++round)
    storeAll(path("s.h5"), episodesOf({{"id", idOf(std::to_string(round))}}, 0, 30));
  CHECK(read("s.h5").size() < 40'000);
}

TEST_CASE_FIXTURE(Folder,
                  "one writer at a time has the draft, and one that lost it cannot commit") {
  write("s.h5", "old");
  Draft first(path("s.h5"));
  Draft second(path("s.h5"));
  REQUIRE(first.tryAcquire());
  writeTextFile(first.path(), "first");
  CHECK(!second.tryAcquire());
  // As a machine does that believes the first one dead.
  std::filesystem::rename(first.path().parent_path(), path("evicted"));
  REQUIRE(second.tryAcquire());
  writeTextFile(second.path(), "second");
  CHECK(first.isLost());
  CHECK_THROWS(first.commit());
  CHECK(read("s.h5") == "old");
  second.commit();
  CHECK(read("s.h5") == "second");
}

TEST_CASE_FIXTURE(Folder, "a journal is not mixed into a new store, and damage to it is noticed") {
  storeAll(path("s.h5"), {});
  Journal journal(path("s.h5"), readStore(path("s.h5")).id());
  journal.add(episodesOf({{"id", "a"}}, 0, 10));
  const std::string record = journal.list().at(0);
  const std::string bytes = read(record);
  write(record, bytes.substr(0, bytes.size() - 1) + "?");
  checkMentions(refusalOf([&] { return readStore(path("s.h5")); }), "is damaged");
  write(record, bytes);
  std::filesystem::remove(path("s.h5"));
  storeAll(path("s.h5"), {});
  CHECK(readStore(path("s.h5")).table("cells").size() == 0);
  CHECK(read(record) == bytes);
}

TEST_CASE_FIXTURE(Folder, "a flipped bit in a store is an error or harmless, never another score") {
  storeAll(path("s.h5"), episodesOf({{"id", "a"}}, 0, 500));
  const std::string good = read("s.h5");
  Random random(1);
  int noticed = 0;
  for (int round = 0; round < 200; ++round) {
    std::string bad = good;
    random.pick(bad) ^= 4;
    const std::string name = std::to_string(round);
    write(name, bad);
    try {
      const Values scores = readStore(path(name)).hdf5().read("scores", "score", 0, 500);
      CHECK(scores == episodesOf({}, 0, 500).batches[0].columns.at("score"));
    } catch (const InputError&) {
      ++noticed;
    }
  }
  CHECK(noticed > 10);
}

}  // namespace swarmsmith::test
