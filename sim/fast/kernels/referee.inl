// Scores a bundle. There is one kind of referee for each objective.

class Referee {
 public:
  explicit Referee(const Swarm& swarm) : swarm_(&swarm) {}
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  /// Looks at the robots' centres at the end of a tick.
  virtual void observe() {}
  [[nodiscard]] virtual double score(int episode) const = 0;

 protected:
  [[nodiscard]] HWY_INLINE const Swarm& swarm() const { return *swarm_; }

  /// The sum of `pointsOf(row)` over an episode's robots.
  template <typename PointsOf>
  [[nodiscard]] double total(int episode, PointsOf pointsOf) const {
    double sum = 0;
    const int lastRow = swarm_->seatOf(episode, swarm_->mission.robots - 1).row;
    for (int row = swarm_->seatOf(episode, 0).row; row <= lastRow; ++row) {
      sum += sumOfLanes(zeroUnless(swarm_->seats[row].episodeBit == 1 << episode, pointsOf(row)));
    }
    return sum;
  }

 private:
  const Swarm* swarm_;
};

class TimeInZoneReferee final : public Referee {
 public:
  TimeInZoneReferee(const Swarm& swarm, const TimeInZone& objective)
      : Referee(swarm), zones_(swarm.mission, objective.zones), ticks_(swarm.rowCount) {}

  void observe() override {
    for (int row = 0; row < swarm().rowCount; ++row) {
      ticks_[row] = addWhere(zones_.contain(swarm().rows[row].position), ticks_[row], 1);
    }
  }

  [[nodiscard]] double score(int episode) const override {
    return total(episode, [&](int row) HWY_ATTR { return ticks_[row]; });
  }

 private:
  Regions zones_;
  Array<Int> ticks_;
};

class FinalShareReferee final : public Referee {
 public:
  FinalShareReferee(const Swarm& swarm, const FinalShare& objective)
      : Referee(swarm), zones_(objective.zones) {}

  [[nodiscard]] double score(int episode) const override {
    double most = 0;
    for (const std::size_t zone : zones_) {
      const Region region(swarm().mission.zones.at(zone).shape);
      most = std::max(most, total(episode, [&](int row) HWY_ATTR {
                        return zeroUnless(region.contains(swarm().rows[row].position), Int(1));
                      }));
    }
    return most / swarm().mission.robots;
  }

 private:
  ZoneSet zones_;
};

class ForagingReferee final : public Referee {
 public:
  ForagingReferee(const Swarm& swarm, const Foraging& objective)
      : Referee(swarm),
        sources_(swarm.mission, objective.sources),
        nests_(swarm.mission, objective.nests),
        foragers_(swarm.rowCount) {}

  void observe() override {
    for (int row = 0; row < swarm().rowCount; ++row) {
      const Vec position = swarm().rows[row].position;
      Foragers& foragers = foragers_[row];
      const Mask carries = foragers.carries || sources_.contain(position);
      const Mask delivers = carries && nests_.contain(position);
      foragers = {addWhere(delivers, foragers.items, 1), differ(carries, delivers)};
    }
  }

  [[nodiscard]] double score(int episode) const override {
    return total(episode, [&](int row) HWY_ATTR { return foragers_[row].items; });
  }

 private:
  struct Foragers {
    Int items;
    Mask carries;
  };

  Regions sources_;
  Regions nests_;
  Array<Foragers> foragers_;
};

inline std::unique_ptr<Referee> makeReferee(const Swarm& swarm) {
  const Objective& objective = swarm.mission.objective;
  if (const auto* time = std::get_if<TimeInZone>(&objective)) {
    return std::make_unique<TimeInZoneReferee>(swarm, *time);
  }
  if (const auto* share = std::get_if<FinalShare>(&objective)) {
    return std::make_unique<FinalShareReferee>(swarm, *share);
  }
  return std::make_unique<ForagingReferee>(swarm, std::get<Foraging>(objective));
}
