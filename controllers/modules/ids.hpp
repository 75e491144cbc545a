#pragma once

// The modules' numbers in controller strings. Plain integers, because vector lanes hold them.
// C++98, so that it builds for the robots.

namespace swarmsmith {

const int kExploration = 0;
const int kStop = 1;
const int kPhototaxis = 2;
const int kAntiPhototaxis = 3;
const int kAttraction = 4;
const int kRepulsion = 5;
const int kGrouping = 9;
const int kIsolation = 10;
const int kEmitSignal = 11;
const int kMeeting = 12;
const int kAcknowledgement = 13;

const int kBlackFloor = 0;
const int kGrayFloor = 1;
const int kWhiteFloor = 2;
const int kNeighbourCount = 3;
const int kInvertedNeighbourCount = 4;
const int kFixedProbability = 5;
const int kReceivingSignal = 9;

}  // namespace swarmsmith
