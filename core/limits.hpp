#pragma once

#include <cstddef>

/// Every limit on input. docs/limits.md lists the same values.
namespace swarmsmith::limits {

inline constexpr std::size_t kFileBytes = std::size_t{1} << 20;
inline constexpr std::size_t kArgosFileBytes = std::size_t{1} << 24;
inline constexpr std::size_t kKeyParts = 256;

inline constexpr int kRobots = 60'000;
inline constexpr double kDurationS = 1e6;
inline constexpr double kExtentM = 60;
inline constexpr int kCorners = 360;
inline constexpr int kWalls = 1000;
inline constexpr int kLights = 32;
inline constexpr int kZones = 256;
inline constexpr double kLightIntensity = 1000;
/// Robots times the others that each could have in radio range.
inline constexpr double kRadioPairs = 1e8;

inline constexpr int kStates = 64;
inline constexpr int kTransitionsPerState = 16;
inline constexpr int kTreeNodes = 4000;
inline constexpr int kTreeDepth = 64;
inline constexpr int kNetworkNodes = 1000;
inline constexpr int kGenes = 20'000;
inline constexpr double kWeight = 1e6;

inline constexpr int kFormulaTerms = 1000;
inline constexpr int kFormulaDepth = 64;
inline constexpr int kGeneratedMissions = 100'000;

inline constexpr int kStages = 16;
inline constexpr int kTrainingMissions = 10'000;

/// In one list of a study, with what is varied or generated.
inline constexpr int kVariants = 10'000;
inline constexpr int kBudgets = 1000;
/// Cells of a study or a sweep.
inline constexpr int kTasks = 1'000'000;
/// A name or a setting's value in a store.
inline constexpr std::size_t kLabelBytes = 4096;

inline constexpr std::size_t kCsvBytes = std::size_t{1} << 31;
inline constexpr std::size_t kCsvColumns = 1000;
inline constexpr double kScore = 1e100;
/// Methods that are compared pair by pair.
inline constexpr std::size_t kContestants = 300;
/// Robots times ticks of an episode that is viewed or saved.
inline constexpr double kTracedRobotTicks = 4e6;

inline constexpr int kCommandWords = 1000;
/// Of a run sheet.
inline constexpr int kRounds = 1000;

inline constexpr int kEpisodes = 1'000'000'000;
inline constexpr int kThreads = 1024;

}  // namespace swarmsmith::limits
