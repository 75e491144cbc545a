// Which transition leaves a state. Shared text: C++98, on scalars.
//
// AutoMoDe tests the transitions in random order and takes the first true one, which is a uniform
// choice among the true ones. Knowing each one's overall chance, a single draw decides.

const int kMostExits = 16;

/// From each transition's own chance, fills `bounds`: the first transition i with
/// draw < bounds[i] is taken, and none if there is no such i.
inline void exitBounds(const float* chances, int count, float* bounds) {
  float bound = 0;
  for (int exit = 0; exit < count; ++exit) {
    if (chances[exit] > 0) {
      // rivals[k] is the probability that exactly k other transitions are true.
      float rivals[kMostExits];
      rivals[0] = 1;
      int most = 0;
      for (int other = 0; other < count; ++other) {
        const float chance = chances[other];
        if (other == exit || chance <= 0) continue;
        rivals[++most] = 0;
        for (int k = most; k > 0; --k) rivals[k] += chance * (rivals[k - 1] - rivals[k]);
        rivals[0] *= 1 - chance;
      }
      for (int k = 0; k <= most; ++k)
        bound += chances[exit] * rivals[k] / static_cast<float>(k + 1);
    }
    bounds[exit] = bound;
  }
}
