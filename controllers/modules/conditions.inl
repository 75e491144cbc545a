// The six conditions of AutoMoDe-Vanilla and Chocolate. Shared text: C++98, on scalars. They depend
// on the floor's colour and the neighbour count alone, so the engine tabulates them.

struct Condition {
  /// One of the constants in ids.hpp.
  int id;
  /// A probability, or the neighbour count at which the chance is one half.
  float p;
  /// How steeply the chance rises with the neighbour count.
  float w;
  /// From the `ModuleSettings`.
  bool wrapsNeighbourCount;
};

inline float crowdedness(const Condition& condition, int neighbourCount) {
  const float wrap = 4294967296.0F;
  const float missing = condition.p - static_cast<float>(neighbourCount);
  return 1 /
         (1 + expf(condition.w * (condition.wrapsNeighbourCount && missing < 0 ? wrap : missing)));
}

/// The probability that the condition is true in this tick.
inline float chanceOf(const Condition& condition, int floorColour, int neighbourCount) {
  switch (condition.id) {
    case kBlackFloor:
      return floorColour == epuck::kBlack ? condition.p : 0;
    case kGrayFloor:
      return floorColour == epuck::kGray ? condition.p : 0;
    case kWhiteFloor:
      return floorColour == epuck::kWhite ? condition.p : 0;
    case kNeighbourCount:
      return crowdedness(condition, neighbourCount);
    case kInvertedNeighbourCount:
      return 1 - crowdedness(condition, neighbourCount);
    default:
      return condition.p;
  }
}
