// Contacts between robots: Jacobi passes over the touching pairs, each followed by the walls. An
// episode stops once its own overlaps are small, whatever the others in the bundle do.
//
// Few robots touch at a time, so here a lane holds a pair. The order of the pairs depends on the
// bundle, which is why their pushes are summed as integers.

class Contacts {
 public:
  Contacts(const Swarm& swarm, const Surroundings& surroundings)
      : swarm_(&swarm),
        surroundings_(&surroundings),
        ends_(swarm.rowCount * kLanes),
        shifts_(swarm.rowCount * kLanes),
        spins_(swarm.rowCount * kLanes),
        pushes_(swarm.rowCount * kLanes),
        isPushedNow_(swarm.rowCount),
        busyRows_(swarm.rowCount) {}

  HWY_NOINLINE void resolve(Array<Move>& moves) {
    const int rowCount = swarm_->rowCount;
    for (int row = 0; row < rowCount; ++row) {
      const Pair shift = pack(moves[row].shift, kFineUnitsPerM);
      shifts_.row(row) = shift.bits;
      ends_.row(row) = (Pair{surroundings_->positions.row(row)} + shift).bits;
      spins_.row(row) = bitsOf(moves[row].spinM);
    }
    findClosePairs();

    for (int pass = 1;; ++pass) {
      const Episodes episodes = pushPairsApart(pass == 1);
      const std::span<const int> rows = applyPushes(episodes.touching, moves);
      if (pass == 1) {
        pushOffWalls(moves, rowCount, [](int row) HWY_ATTR { return Lanes{row, true}; });
      } else {
        // Only robots that another has just pushed can meet a wall anew.
        pushOffWalls(moves, static_cast<int>(rows.size()), [&](int index) HWY_ATTR {
          return Lanes{busyRows_[index], isPushedNow_[busyRows_[index]]};
        });
      }
      if (episodes.unsettled == 0 || pass == kMostPasses) break;
      keepPairsOf(episodes.unsettled);
      for (const int row : rows) shifts_.row(row) = pack(moves[row].shift, kFineUnitsPerM).bits;
    }
  }

 private:
  static constexpr int kMostPasses = 8;
  /// In packed units. ARGoS lets bodies overlap a little, so they touch at slightly less than their
  /// size. Pairs whose free moves end a centimetre further apart are not followed.
  static constexpr float kContact = 0.0695F * kFineUnitsPerM;
  static constexpr float kClose = kContact + 0.01F * kFineUnitsPerM;
  static constexpr float kPushUnitsPerM = 0x1p18F;

  /// The fields of a pair: its two lanes, 16 bits each; the episode's bit; the offset from the
  /// first robot to the second before they move; and the sum of their spins.
  enum Field : std::uint8_t { kLanePair, kEpisodeBit, kOffset, kSpins, kFields };
  static_assert(limits::kRobots < 0xFFFF);

  /// Sets of episodes.
  struct Episodes {
    std::int32_t touching;
    std::int32_t unsettled;
  };

  struct Lanes {
    int row;
    Mask mask;
  };

  HWY_INLINE void findClosePairs() {
    const Records<1>& near = surroundings_->nearPairs;
    const Real perStride = 1.0F / static_cast<float>(swarm_->stride);
    pairs_->clear();
    for (int row = 0, rowCount = rowsFor(near.size()); row < rowCount; ++row) {
      const Mask isFilled = near.isFilled(row);
      const Int lanes = zeroUnless(isFilled, near.field(0).row(row));
      const Int first = lanes & 0xFFFF;
      const Pair offset = Pair{ends_.gather(shiftRight<16>(lanes))} - Pair{ends_.gather(first)};
      const Mask isClose = dot(offset, offset) < static_cast<std::int32_t>(kClose * kClose);
      const Int episodeBit = powerOfTwo(
          roundProduct(toReal(first) - 0.5F * static_cast<float>(swarm_->stride - 1), perStride));
      pairs_->append(isFilled && isClose, {lanes, episodeBit, offset.bits, 0});
    }
  }

  HWY_INLINE Episodes pushPairsApart(bool isFirstPass) {
    constexpr float kUnitM = 1 / kFineUnitsPerM;
    Records<kFields>& pairs = *pairs_;
    const int rowCount = rowsFor(pairs.size());
    impulses_.growTo(pairs.size());
    Int touching = 0;
    Int unsettled = 0;
    for (int row = 0; row < rowCount; ++row) {
      const Mask isFilled = pairs.isFilled(row);
      const Int lanes = zeroUnless(isFilled, pairs.field(kLanePair).row(row));
      const Int first = lanes & 0xFFFF;
      const Int second = shiftRight<16>(lanes);
      const Pair drift = Pair{shifts_.gather(second)} - Pair{shifts_.gather(first)};
      Int& startOffset = pairs.field(kOffset).row(row);
      Int& spins = pairs.field(kSpins).row(row);
      if (isFirstPass) {
        startOffset = (Pair{startOffset} - drift).bits;
        spins = bitsOf(fromBits(spins_.gather(first)) + fromBits(spins_.gather(second)));
      }

      const Vec offset = unpack(Pair{startOffset} + drift);
      const Real distance = sqrt(max(dot(offset, offset), 1.0F));
      const Vec normal = (1.0F / distance) * offset;
      const Mask isTouching = isFilled && distance < kContact;
      const Real overlapM = zeroUnless(isTouching, (kContact - distance) * kUnitM);
      const Real backSlipM = negMulAdd(cross(normal, unpack(drift)), kUnitM, fromBits(spins));
      const Vec push = contactPush(normal, overlapM, backSlipM, epuck::kRobotFriction);
      impulses_.row(row) = packForSums(push, kPushUnitsPerM / 2);

      const Int episodeBit = pairs.field(kEpisodeBit).row(row);
      touching = touching | zeroUnless(isTouching, episodeBit);
      unsettled = unsettled | zeroUnless(overlapM >= kSmallOverlapM, episodeBit);
    }

    const auto* lanes = reinterpret_cast<const std::uint32_t*>(pairs.field(kLanePair).entries());
    const auto* impulses = reinterpret_cast<const std::uint32_t*>(impulses_.entries());
    auto* pushes = reinterpret_cast<std::uint32_t*>(pushes_.entries());
    for (int index = 0, count = pairs.size(); index < count; ++index) {
      const std::uint32_t both = lanes[index];
      const std::uint32_t impulse = impulses[index];
      pushes[both & 0xFFFFU] -= impulse;
      pushes[both >> 16U] += impulse;
    }
    return {unionOfLanes(touching), unionOfLanes(unsettled)};
  }

  /// Returns the rows of those episodes.
  HWY_INLINE std::span<const int> applyPushes(std::int32_t episodes, Array<Move>& moves) {
    int* rows = busyRows_.begin();
    std::size_t count = 0;
    for (int row = 0, rowCount = swarm_->rowCount; row < rowCount; ++row) {
      rows[count] = row;
      count += (swarm_->seats[row].episodeBits & episodes) != 0 ? 1U : 0U;
    }
    for (const int row : std::span(rows, count)) {
      const Int sum = pushes_.row(row);
      pushes_.row(row) = 0;
      Move& move = moves[row];
      move.shift = mulAdd(1 / kPushUnitsPerM, unpackSum(sum), move.shift);
      isPushedNow_[row] = sum != 0;
      move.isPushed = move.isPushed || sum != 0;
    }
    return {rows, count};
  }

  template <typename LanesAt>
  HWY_INLINE void pushOffWalls(Array<Move>& moves, int count, LanesAt lanesAt) const {
    forEachWhere(
        count,
        [&](int index) HWY_ATTR {
          const auto [row, mask] = lanesAt(index);
          return any(mask && WallContacts::mayAffect(moves[row], surroundings_->clearancesM[row]));
        },
        [&](int index) HWY_ATTR {
          const auto [row, mask] = lanesAt(index);
          WallContacts(*surroundings_, row, swarm_->rows[row].position).resolve(moves[row], mask);
        });
  }

  HWY_INLINE void keepPairsOf(std::int32_t episodes) {
    std::swap(pairs_, spare_);
    pairs_->clear();
    for (int row = 0, rowCount = rowsFor(spare_->size()); row < rowCount; ++row) {
      const auto at = [&](Field field) HWY_ATTR { return spare_->field(field).row(row); };
      pairs_->append(spare_->isFilled(row) && overlaps(at(kEpisodeBit), episodes),
                     {at(kLanePair), at(kEpisodeBit), at(kOffset), at(kSpins)});
    }
  }

  const Swarm* swarm_;
  const Surroundings* surroundings_;
  /// By lane: each robot's move, for pairs to look up, and the sum of this pass's pushes on it.
  Table ends_;
  Table shifts_;
  Table spins_;
  Table pushes_;
  Array<Mask> isPushedNow_;
  Array<int> busyRows_;
  std::unique_ptr<Records<kFields>> pairs_ = std::make_unique<Records<kFields>>();
  std::unique_ptr<Records<kFields>> spare_ = std::make_unique<Records<kFields>>();
  /// By pair: the push on its second robot.
  Table impulses_{0};
};
