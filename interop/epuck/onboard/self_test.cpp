// Feeds the exported controller what simulated robots sensed and drew, and checks that it commands
// what they did.
//
// The recording is a list of numbers: the tables' checksum, how many takes it has, and for each the
// robot's id, the mission's ticks, its own ticks, and then for each tick:
//   8 proximity, 8 light and 3 ground readings
//   the number of packets, and for each its range, bearing and 4 bytes
//   the number of draws, and for each its purpose and value
//   the left and right speed in cm/s, the 4 bytes sent, and the module that ran

#include <stdio.h>
#include <stdlib.h>

#include "interop/epuck/onboard/agreement.hpp"
#include "interop/epuck/onboard/checksum.hpp"
#include "interop/epuck/onboard/stream.hpp"

namespace swarmsmith {
namespace onboard {
namespace {

void fail(const char* problem) {
  printf("FAILED: %s\n", problem);
  exit(EXIT_FAILURE);
}

class Recording : public Unobserved {
 public:
  explicit Recording(FILE* file) : file_(file), drawsLeft_(0) {}

  float number() {
    float value = 0;
    if (fscanf(file_, "%f", &value) != 1) fail("the recording is damaged or cut short");
    return value;
  }

  int whole() { return static_cast<int>(number()); }

  /// For the robot, which must ask for the very draws that were recorded.
  float draw(int purpose) {
    if (drawsLeft_-- == 0 || whole() != purpose) fail("the controller took another path");
    return number();
  }

  Command playTick(Robot& robot) {
    scalar::Readings readings;
    for (int i = 0; i < epuck::kRingSensors; ++i) readings.proximity[i] = number();
    for (int i = 0; i < epuck::kRingSensors; ++i) readings.light[i] = number();
    for (int i = 0; i < epuck::kGroundSensors; ++i) readings.ground[i] = number();
    for (int packets = whole(); packets > 0; --packets) {
      const Packet packet = {number(), number(), payload()};
      robot.receive(packet);
    }
    drawsLeft_ = whole();
    const Command command = robot.step(readings, *this);
    if (drawsLeft_ != 0) fail("the controller took another path");
    return command;
  }

  Command command() {
    const Command command = {number(), number(), payload(), whole()};
    return command;
  }

 private:
  Payload payload() {
    Payload payload;
    for (int i = 0; i < kPayloadBytes; ++i) payload.bytes[i] = static_cast<unsigned char>(whole());
    return payload;
  }

  FILE* file_;
  int drawsLeft_;
};

void print(const char* source, const Command& command) {
  printf("  %s: wheels %g and %g cm/s, signal %d, module %d\n", source,
         static_cast<double>(command.leftCmps), static_cast<double>(command.rightCmps),
         signalOf(command.payload), command.module);
}

/// Two robots with one seed: 1,000 pairs of draws, in [0, 1), and independent.
void checkStreams() {
  Stream first(1, 1);
  Stream second(1, 2);
  float apart = 0;
  for (int pair = 0; pair < 1000; ++pair) {
    const float draw = first.draw(0);
    if (draw < 0 || draw >= 1) fail("a random draw is out of range");
    apart += fabsf(draw - second.draw(0));
  }
  if (apart < 300 || apart > 367) fail("the robots' random streams are not independent");
}

void checkTakes(Recording& recording) {
  if (recording.whole() != Checksum(kProgram).value()) fail("the tables are not the exported ones");
  const int takes = recording.whole();
  int checked = 0;
  float worst = 0;
  for (int take = 1; take <= takes; ++take) {
    const int id = recording.whole();
    Robot robot(kProgram, id, recording.whole());
    const int ticks = recording.whole();
    for (int tick = 1; tick <= ticks; ++tick, ++checked) {
      const Command found = recording.playTick(robot);
      const Command expected = recording.command();
      worst = scalar::max(worst, speedError(found, expected));
      if (agrees(found, expected, kToleranceCmps)) continue;
      printf("Take %d, tick %d:\n", take, tick);
      print("this build", found);
      print("simulator ", expected);
      fail("the controller does not command what the simulator did");
    }
  }
  if (checked == 0) fail("the recording is empty");
  printf("Passed: %d ticks of %d robots, with wheel speeds within %.4f cm/s.\n", checked, takes,
         static_cast<double>(worst));
}

}  // namespace
}  // namespace onboard
}  // namespace swarmsmith

int main(int argc, char** argv) {
  namespace onboard = swarmsmith::onboard;
  const char* path = argc > 1 ? argv[1] : "recording.txt";
  FILE* file = fopen(path, "r");
  if (!file) {  // NOLINT(readability-implicit-bool-conversion): C++98 has no nullptr.
    perror(path);
    return EXIT_FAILURE;
  }
  onboard::Recording recording(file);
  onboard::checkStreams();
  onboard::checkTakes(recording);
  return fclose(file) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
