// Contacts between robots: Jacobi passes over the touching pairs, each followed by the walls. An
// episode stops once its own overlaps are small, whatever the others in the bundle do.

class Contacts {
 public:
  Contacts(const Swarm& swarm, const Surroundings& surroundings)
      : swarm_(&swarm),
        surroundings_(&surroundings),
        ends_(swarm.rowCount * kLanes),
        shifts_(swarm.rowCount * kLanes),
        spins_(swarm.rowCount * kLanes),
        deepestM_(swarm.rowCount),
        busyRows_(swarm.rowCount + 1) {}

  HWY_NOINLINE void resolve(Array<Move>& moves) {
    busyCount_ = swarm_->rowCount;
    for (int row = 0; row < busyCount_; ++row) {
      const Move& move = moves[row];
      const Pair shift = pack(move.shift, kFineUnitsPerM);
      shifts_.row(row) = shift.bits;
      ends_.row(row) = (Pair{surroundings_->positions.row(row)} + shift).bits;
      spins_.row(row) = bitsOf(move.spinM);
      deepestM_[row] = 0.0F;
      busyRows_[row] = row;
    }
    findPartners();

    std::int32_t unsettled = INT32_MAX;
    for (int pass = 1;; ++pass) {
      unsettled = pushPairsApart(moves, unsettled);
      pushOffWalls(moves, pass == 1);
      if (unsettled == 0 || pass == kMostPasses) break;
      narrowTo(unsettled, moves);
    }
  }

 private:
  static constexpr int kMostPasses = 8;
  /// In packed units. ARGoS lets bodies overlap a little, so they touch at slightly less than their
  /// size. Pairs whose free moves end a centimetre further apart are not followed.
  static constexpr float kContact = 0.0695F * kFineUnitsPerM;
  static constexpr float kClose = kContact + 0.01F * kFineUnitsPerM;

  /// Another robot for each of some lanes.
  struct Partner {
    Int index;
    Pair startOffset;
    Real spinsM;
    /// The episode's bit, or 0 in lanes without a partner.
    Int episodeBit;
  };

  /// A partner that is still at work.
  struct Task {
    int partner;
    int row;
    std::int32_t episodes;
  };

  struct Touch {
    Vec normal;
    Real distance;
    Pair drift;
  };

  [[nodiscard]] HWY_INLINE std::int32_t episodesIn(int row) const {
    return 1 << swarm_->seats[row].firstEpisode | 1 << swarm_->seats[row].lastEpisode;
  }

  HWY_INLINE void findPartners() {
    const Peers& peers = *surroundings_->peers;
    const auto nearRobots = surroundings_->nearRobots();
    const int setCount = peers.blockCount();
    closeSets_.growTo(setCount);
    visits_.clear(setCount);
    for (int index = 0; index < setCount; ++index) {
      const auto& [set, row, first] = nearRobots[static_cast<std::size_t>(index)];
      visits_.add(row, first, set);
      closeSets_[index] = 0.0F;
    }
    visits_.drain([&](const Visit& visit) HWY_ATTR {
      const Int index = peers.indexOf(visit.row, visit.candidate);
      const Pair other{ends_.lookup(swarm_->seats[visit.row].window, index)};
      const Pair offset = other - Pair{ends_.row(visit.row)};
      const Mask isClose = dot(offset, offset) < static_cast<std::int32_t>(kClose * kClose);
      closeSets_[visit.set] = closeSets_[visit.set] + zeroUnless(isClose, visit.member);
    });

    visits_.clear(setCount);
    for (int index = 0; index < setCount; ++index) {
      const auto& near = nearRobots[static_cast<std::size_t>(index)];
      visits_.add(near.row, near.first, roundToInt(closeSets_[index]));
    }
    partners_.clear();
    tasks_.clear();
    const Table& starts = surroundings_->positions;
    visits_.drain([&](const Visit& visit) HWY_ATTR {
      const Seats& seats = swarm_->seats[visit.row];
      const Int index = peers.indexOf(visit.row, visit.candidate);
      tasks_.append() = {partners_.size(), visit.row, episodesIn(visit.row)};
      partners_.append() = {index, Pair{starts.lookup(seats.window, index)} - Pair{starts.row(visit.row)},
                          fromBits(spins_.row(visit.row)) + spins_.lookupReal(seats.window, index),
                          zeroUnless(visit.isActive, seats.episodeBit)};
    });
    touches_.growTo(tasks_.size());
  }

  /// Returns those of the episodes that had a deep overlap.
  HWY_INLINE std::int32_t pushPairsApart(Array<Move>& moves, std::int32_t episodes) {
    constexpr float kUnitM = 1 / kFineUnitsPerM;
    const int count = tasks_.size();
    for (int next = 0; next < count; ++next) {
      const Task& task = tasks_[next];
      const Partner& partner = partners_[task.partner];
      const Pair drift = Pair{shifts_.lookup(swarm_->seats[task.row].window, partner.index)} -
                         Pair{shifts_.row(task.row)};
      const Vec offset = unpack(partner.startOffset + drift);
      const Real distance = sqrt(max(dot(offset, offset), 1.0F));
      touches_[next] = {(1.0F / distance) * offset, distance, drift};
    }
    Int unsettled = 0;
    for (int next = 0; next < count; ++next) {
      const int row = tasks_[next].row;
      const Partner& partner = partners_[tasks_[next].partner];
      const auto& [normal, distance, drift] = touches_[next];
      const Mask isTouching = overlaps(partner.episodeBit, episodes) && distance < kContact;
      const Real overlapM = zeroUnless(isTouching, (kContact - distance) * kUnitM);
      const Real backSlipM = negMulAdd(cross(normal, unpack(drift)), kUnitM, partner.spinsM);
      moves[row].push(normal, 0.5F * overlapM, 0.5F * backSlipM, epuck::kRobotFriction);
      deepestM_[row] = max(deepestM_[row], overlapM);
      unsettled = unsettled | zeroUnless(overlapM >= kSmallOverlapM, partner.episodeBit);
    }
    return unionOfLanes(unsettled);
  }

  /// After the first pass, only robots that another has just pushed can meet a wall anew.
  HWY_INLINE void pushOffWalls(Array<Move>& moves, bool isFirstPass) {
    const Mask everyone = isFirstPass;
    forEachWhere(
        busyCount_,
        [&](int index) HWY_ATTR {
          const int row = busyRows_[index];
          const Mask hasTouched = deepestM_[row] > 0.0F;
          moves[row].isPushed = moves[row].isPushed || hasTouched;
          return any((everyone || hasTouched) &&
                     WallContacts::mayAffect(moves[row], surroundings_->clearancesM[row]));
        },
        [&](int index) HWY_ATTR {
          const int row = busyRows_[index];
          WallContacts(*surroundings_, row, swarm_->rows[row].position)
              .resolve(moves[row], everyone || deepestM_[row] > 0.0F);
        });
  }

  /// Drops the work of settled episodes, and lets the other robots see each other's new moves.
  HWY_INLINE void narrowTo(std::int32_t episodes, const Array<Move>& moves) {
    int kept = 0;
    for (const Task task : tasks_) {
      tasks_[kept] = task;
      kept += (task.episodes & episodes) != 0 ? 1 : 0;
    }
    tasks_.truncate(kept);
    kept = 0;
    for (int next = 0, count = busyCount_; next < count; ++next) {
      const int row = busyRows_[next];
      busyRows_[kept] = row;
      kept += (episodesIn(row) & episodes) != 0 ? 1 : 0;
    }
    busyCount_ = kept;
    for (int next = 0; next < kept; ++next) {
      const int row = busyRows_[next];
      shifts_.row(row) = pack(moves[row].shift, kFineUnitsPerM).bits;
      deepestM_[row] = 0.0F;
    }
  }

  const Swarm* swarm_;
  const Surroundings* surroundings_;
  /// Each robot's move, for the others to look up.
  Table ends_;
  Table shifts_;
  Table spins_;
  Visits visits_;
  Array<Real> closeSets_;
  List<Partner> partners_;
  Array<Touch> touches_;
  List<Task> tasks_;
  /// Each robot's deepest overlap in this pass.
  Array<Real> deepestM_;
  Array<int> busyRows_;
  int busyCount_ = 0;
};
