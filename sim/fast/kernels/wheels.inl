// What the wheels make of the speeds that they were given.

class WheelNoise {
 public:
  explicit WheelNoise(Swarm& swarm)
      : swarm_(&swarm), noise_(swarm.model.wheels), gains_(swarm.rowCount) {
    const NoiseSource bias(swarm.model.wheelBias);
    for (int row = 0; row < swarm.rowCount; ++row) {
      const Dice dice = swarm.diceAt(row, -1);
      gains_[row] =
          wheels(1.0F + bias.draw(dice, kWheelStreams), 1.0F + bias.draw(dice, kWheelStreams + 1));
    }
  }

  HWY_INLINE void apply() {
    Robots* rows = swarm_->rows.begin();
    const Wheels* gains = gains_.begin();
    for (int row = 0, count = swarm_->rowCount; row < count; ++row) {
      Robots& robots = rows[row];
      robots.wheels = wheels(
          robots.wheels.left * (gains[row].left + noise_.draw(robots.dice, kWheelStreams)),
          robots.wheels.right * (gains[row].right + noise_.draw(robots.dice, kWheelStreams + 1)));
    }
  }

 private:
  Swarm* swarm_;
  NoiseSource noise_;
  /// 1 + bias.
  Array<Wheels> gains_;
};
