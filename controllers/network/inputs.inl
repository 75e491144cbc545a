// What a network is fed. Shared text: C++98, included where Real, Int and Percepts are defined.

/// 2 / (1 + exp(-x)) - 1, to 4e-7. That is tanh(x / 2): here a Pade approximant of tanh(x / 4),
/// with its angle doubled. A library's exp would differ between vector widths.
inline Real squash(Real x) {
  const Real quarter = min(max(0.25F * x, -4.9F), 4.9F);
  const Real square = quarter * quarter;
  const Real above = quarter * mulAdd(mulAdd(square + 378.0F, square, 17325.0F), square, 135135.0F);
  const Real below =
      mulAdd(mulAdd(mulAdd(28.0F, square, 3150.0F), square, 62370.0F), square, 135135.0F);
  return (above + above) * below / mulAdd(above, above, below * below);
}

/// 0 on black, 1 on white, and on gray a value from `grayReading`.
inline Real groundInput(Int floorColour, Real gray) {
  return select(floorColour == static_cast<int>(epuck::kGray), gray, 0.5F * toReal(floorColour));
}

/// Four inputs: the positive parts of `a` along 45, 135, 225 and 315 degrees.
inline void project(Vec a, Real* inputs) {
  const float diagonal = 0.70710678F;
  const Real ahead = diagonal * (a.x + a.y);
  const Real behind = diagonal * (a.y - a.x);
  inputs[0] = max(ahead, 0.0F);
  inputs[1] = max(behind, 0.0F);
  inputs[2] = max(-ahead, 0.0F);
  inputs[3] = max(-behind, 0.0F);
}

/// RM1.1. Inputs 0 to 15 are the proximity and the light readings; this fills the rest, with
/// a gray reading for each ground sensor.
inline void fillRingInputs(const Percepts& percepts, const Real* grays, Real* inputs) {
  inputs[16] = groundInput(percepts.floor, grays[0]);
  inputs[17] = groundInput(percepts.floor, grays[1]);
  inputs[18] = groundInput(percepts.floor, grays[2]);
  inputs[19] = squash(toReal(percepts.neighbourCount));
  const Real pull = sqrt(max(dot(percepts.neighbours, percepts.neighbours), 1e-20F));
  project((squash(pull) / pull) * percepts.neighbours, inputs + 20);
  inputs[24] = 1.0F;
}

/// RM1.2, with the left gray reading alone.
inline void fillVectorInputs(const Percepts& percepts, const Real* grays, Real* inputs) {
  project(percepts.proximity, inputs);
  project(percepts.light, inputs + 4);
  inputs[8] = groundInput(percepts.floor, grays[0]);
  inputs[9] = squash(toReal(percepts.neighbourCount));
  project(percepts.neighbours, inputs + 10);
  inputs[14] = 1.0F;
}
