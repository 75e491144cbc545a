#pragma once

// The e-puck as ARGoS models it, with the reference model RM1.1 and RM2.2's signals. Angles are
// counter-clockwise from straight ahead. C++98, so that it builds for the robots.

#if __cplusplus >= 201103L
#define SWARMSMITH_CONSTANT constexpr
#else
#define SWARMSMITH_CONSTANT const
#endif

namespace swarmsmith {
namespace epuck {

const int kTicksPerSecond = 10;

SWARMSMITH_CONSTANT float kRadiusM = 0.035F;
SWARMSMITH_CONSTANT float kHeightM = 0.076F;
SWARMSMITH_CONSTANT float kAxleM = 0.053F;
SWARMSMITH_CONSTANT float kTopSpeedMps = 0.12F;
/// The motors' 1.5 N on 0.4 kg.
SWARMSMITH_CONSTANT float kAccelerationMps2 = 3.75F;
SWARMSMITH_CONSTANT float kRobotFriction = 0.49F;
SWARMSMITH_CONSTANT float kWallFriction = 0.07F;

/// Proximity and light sensors come in rings of eight, labelled with these angles. They are meant
/// to be whole degrees, but the e-puck plug-in writes them as pi over a number with four decimals.
const int kRingSensors = 8;
SWARMSMITH_CONSTANT float kNominalDegrees[kRingSensors] = {
    16.9997F, 50.0014F, 90.0F, 150.0F, 210.0105F, 269.9865F, 310.0241F, 343.0532F};
SWARMSMITH_CONSTANT float kNominalCos[kRingSensors] = {
    0.9563061F, 0.642769F, 0.0F, -0.8660254F, -0.8659338F, -0.0002356F, 0.6431099F, 0.9565757F};
SWARMSMITH_CONSTANT float kNominalSin[kRingSensors] = {
    0.2923673F, 0.76606F, 1.0F, 0.5F, -0.5001587F, -1.0F, -0.7657739F, -0.2914841F};

/// Proximity ray i really points at 11.25 + 45 i degrees. With d the distance from its start to
/// the first body that it enters, it reads a d^2 + b d + c, clamped to [0, 1].
SWARMSMITH_CONSTANT float kFirstRayDegrees = 11.25F;
SWARMSMITH_CONSTANT float kRayStartM = 0.036F;
SWARMSMITH_CONSTANT float kRayLengthM = 0.05F;
SWARMSMITH_CONSTANT float kRayHeightM = 0.032F;
SWARMSMITH_CONSTANT float kEchoA = 298.701F;
SWARMSMITH_CONSTANT float kEchoB = -36.8961F;
SWARMSMITH_CONSTANT float kEchoC = 1.08212F;
/// Where the reading reaches 0.
SWARMSMITH_CONSTANT float kEchoFadesM = 0.04792F;

/// With q = distance / intensity, a light's strength is exp(-2 q), and 0 beyond this q.
SWARMSMITH_CONSTANT float kLightCutoff = 2.5F;
/// Light is seen once some reading exceeds this.
SWARMSMITH_CONSTANT float kLightThreshold = 0.2F;

/// Three ground sensors side by side: left, centre, right.
const int kGroundSensors = 3;
SWARMSMITH_CONSTANT float kGroundAheadM = 0.03F;
SWARMSMITH_CONSTANT float kGroundApartM = 0.009F;
SWARMSMITH_CONSTANT float kGrayReading = 127.0F / 255.0F;
/// The floor is black (or white) if more than kGroundVotes readings of the last kGroundTicks are.
SWARMSMITH_CONSTANT float kBlackBelow = 0.03F;
SWARMSMITH_CONSTANT float kWhiteAbove = 0.85F;
const int kGroundTicks = 5;
const int kGroundVotes = 10;

/// Lower walls do not stop messages.
SWARMSMITH_CONSTANT float kRadioHeightM = 0.052F;
const int kMessageTicks = 11;
/// A message weighs 1 / (1 + range in cm), but no more than this: the pole lies at an overlap of
/// 1 cm, which only noise can report.
SWARMSMITH_CONSTANT float kHeaviestMessage = 2.0F;
/// A message carries a signal from 1 to 6, or none. A listener may also ask for any of the six.
const int kNoSignal = 0;
const int kAnySignal = 7;

enum Colour { kBlack = 0, kGray = 1, kWhite = 2 };  // NOLINT(performance-enum-size): C++98
const int kColours = 3;

}  // namespace epuck
}  // namespace swarmsmith
