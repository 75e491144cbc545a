#include "core/config.hpp"

#include <doctest/doctest.h>

#include "core/text.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {

TEST_CASE("numbers are decimal and must be the whole text") {
  CHECK(parseNumber<int>("010") == 10);
  CHECK(parseNumber<double>("+.5") == 0.5);
  for (const char* text : {"", "0,5", "1x", " 1", "+-1", "0x10"})
    CHECK_FALSE(parseNumber<double>(text));
  CHECK_FALSE(parseNumber<unsigned>("-1"));
}

TEST_CASE("a message names the file, the line, the key, what was found and what is allowed") {
  const Config config("size = 1\n\n[box]\nwidht = -2.5\n", "a.toml");
  const ConfigValue box = config.root().at("box");
  CHECK(refusalOf([&] { box.allowKeys({"width", "colour"}); }) ==
        R"(a.toml:4: box: unknown key "widht"; did you mean "width"? allowed: width, colour)");
  CHECK(refusalOf([&] { return box.at("widht").number(Range::positive(9)); }) ==
        "a.toml:4: box.widht: found -2.5, expected a number above 0 and at most 9");
  CHECK(refusalOf([&] { return box.at("depth"); }) ==
        R"(a.toml:3: box: the key "depth" is missing)");
  CHECK(refusalOf([&] { return config.root().at("depth"); }) ==
        R"(a.toml: the key "depth" is missing)");
  checkMentions(refusalOf([] { return Config("a = 1\na = 2", "b.toml"); }), "b.toml:2: ");
}

TEST_CASE("set reaches into tables and lists, and takes the blame for its value") {
  Config config("[[zones]]\nname = 'a'\nsize = [1, 2]\n[[zones]]\nname = 'b'\nsize = [3, 4]",
                "a.toml");
  config.set("zones.b.size[1]", ".5", "first");
  config.set("zones.0.floor", "black", "second");
  config.set("new.deep", "[7]", "third");
  const std::vector<ConfigValue> zones = config.root().at("zones").items(2, 2);
  CHECK(zones[1].at("size").items(2, 2)[1].number(Range::real(0, 1)) == 0.5);
  CHECK(zones[0].at("floor").text() == "black");
  CHECK(config.root().at("new").at("deep").items(1, 1)[0].integer(0, 9) == 7);
  CHECK(refusalOf([&] {
          return zones[0].at("floor").boolean();
        }).starts_with("second: zones[0].floor: "));
  CHECK(refusalOf([&] { config.root().allowKeys({"zones"}); }).starts_with("third: unknown key"));
  checkMentions(refusalOf([&] { config.set("zones.c.size", "1", "fourth"); }), "no item \"c\"");
  checkMentions(refusalOf([&] { config.set("zones.a.name.x", "1", "fifth"); }),
                "not inside a table");
}

TEST_CASE("deep nesting is refused rather than overflowing the stack") {
  std::string key = "a";
  for (int part = 0; part < 100'000; ++part) key += ".a";
  checkMentions(refusalOf([&] { return Config(key + " = 1", "deep"); }),
                "limit of 256 dotted parts");
  checkMentions(refusalOf([] { return Config("a = " + std::string(100'000, '['), "deep"); }),
                "depth");
}

}  // namespace swarmsmith::test
