// The ground sensors, and the filter that votes on the floor's colour.

class GroundSensors {
 public:
  using Readings = std::array<Real, epuck::kGroundSensors>;

  explicit GroundSensors(Swarm& swarm)
      : swarm_(&swarm),
        noise_(swarm.model.ground),
        filters_(swarm.rowCount),
        readings_(swarm.rowCount) {
    constexpr std::array<float, epuck::kColours> kReadings{0, epuck::kGrayReading, 1};
    for (const Zone& zone : swarm.mission.zones) {
      if (zone.floor) paints_.push_back({Region(zone.shape), kReadings.at(*zone.floor)});
    }
    // The first zone is painted last, on top.
    std::ranges::reverse(paints_);
  }

  HWY_NOINLINE void sense() {
    const std::span<const int> rows = swarm_->rowsUsing(kGroundSense);
    for (const int row : rows) readings_[row] = read(swarm_->rows[row]);
    for (const int row : rows)
      swarm_->rows[row].percepts.floor = filters_[row].update(readings_[row]);
  }

  [[nodiscard]] Real reading(int row, std::size_t sensor) const {
    return clamp(readings_[row].at(sensor), 0.0F, 1.0F);
  }

 private:
  struct Paint {
    Region region;
    float reading;
  };

  /// Black votes are counted in the low half of a word, and white votes in the high half.
  struct Filter {
    /// Two bits for each recent tick.
    Int history;
    Int votes;

    HWY_INLINE Int update(const Readings& readings) {
      Int fresh = 0;
#pragma GCC unroll 3
      for (const Real& reading : readings) {
        fresh = addWhere(reading < epuck::kBlackBelow, fresh, pairBits(1, 0));
        fresh = addWhere(reading > epuck::kWhiteAbove, fresh, pairBits(0, 1));
      }
      constexpr int kKept = 2 * (epuck::kGroundTicks - 1);
      votes = votes + fresh - (shiftRight<kKept>(history) & pairBits(3, 3));
      history = shiftLeft<2>(history & both((1 << kKept) - 1).bits) | fresh;
      const Mask isBlack = (votes & 0xFFFF) > epuck::kGroundVotes;
      const Mask isWhite = votes > pairBits(0xFFFF, epuck::kGroundVotes);
      return select(isBlack, int{epuck::kBlack},
                    select(isWhite, int{epuck::kWhite}, int{epuck::kGray}));
    }
  };

  /// Not yet clamped, which makes no difference to a vote.
  [[nodiscard]] HWY_INLINE Readings read(const Robots& robots) const {
    const Vec center = mulAdd(epuck::kGroundAheadM, robots.heading, robots.position);
    const Vec aside = epuck::kGroundApartM * leftOf(robots.heading);
    const Vec left = center + aside;
    const Vec right = center - aside;
    Real atLeft = epuck::kGrayReading;
    Real atCenter = atLeft;
    Real atRight = atLeft;
    for (const Paint& paint : paints_) {
      paint.region.withTest([&](const auto& holds) HWY_ATTR {
        atLeft = select(holds(left), paint.reading, atLeft);
        atCenter = select(holds(center), paint.reading, atCenter);
        atRight = select(holds(right), paint.reading, atRight);
      });
    }
    return {atLeft + noise_.draw(robots.dice, kGroundStreams),
            atCenter + noise_.draw(robots.dice, kGroundStreams + 1),
            atRight + noise_.draw(robots.dice, kGroundStreams + 2)};
  }

  Swarm* swarm_;
  NoiseSource noise_;
  std::vector<Paint> paints_;
  Array<Filter> filters_;
  Array<Readings> readings_;
};
