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
        busyRows_(swarm.rowCount) {}

  HWY_NOINLINE void resolve(Array<Move>& moves) {
    for (int row = 0; row < swarm_->rowCount; ++row) {
      const Move& move = moves[row];
      const Pair shift = pack(move.shift, kFineUnitsPerM);
      shifts_.row(row) = shift.bits;
      ends_.row(row) = (Pair{surroundings_->positions.row(row)} + shift).bits;
      spins_.row(row) = bitsOf(move.spinM);
    }
    findPartners();

    std::int32_t unsettled = pushPairsApart(moves, INT32_MAX);
    for (int row = 0; row < swarm_->rowCount; ++row) wallsOf(row).resolve(moves[row], true);
    for (int pass = 1; pass < kMostPasses && unsettled != 0; ++pass) {
      keepBusyRowsOf(unsettled, moves);
      unsettled = pushPairsApart(moves, unsettled);
      for (const BusyRow& busy : busyRows()) wallsOf(busy.row).resolve(moves[busy.row], busy.hasTouched);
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
    Mask isActive;
  };

  /// A row that has partners.
  struct BusyRow {
    int row;
    int firstPartner;
    int endPartner;
    /// In the last pass.
    Mask hasTouched;
  };

  HWY_INLINE std::span<BusyRow> busyRows() {
    return {busyRows_.begin(), static_cast<std::size_t>(busyCount_)};
  }

  [[nodiscard]] HWY_INLINE WallContacts wallsOf(int row) const {
    return {*surroundings_, row, swarm_->rows[row].position};
  }

  HWY_INLINE void findPartners() {
    const Peers& peers = *surroundings_->peers;
    const Table& starts = surroundings_->positions;
    int count = 0;
    int busy = 0;
    for (int row = 0; row < swarm_->rowCount; ++row) {
      const Window window = swarm_->seats[row].window;
      const int firstPartner = count;
      int first = 0;
      for (const Int& near : surroundings_->nearRobots(row)) {
        Remaining close;
        for (Remaining left(near); left; left = left.rest()) {
          const Int index = peers.indexOf(row, left.highest(first));
          const Pair offset = Pair{ends_.lookup(window, index)} - Pair{ends_.row(row)};
          close.takeHighestOf(left, dot(offset, offset) < static_cast<std::int32_t>(kClose * kClose));
        }
        for (; close; close = close.rest()) {
          const Int index = peers.indexOf(row, close.highest(first));
          partners_.growTo(count + 1);
          partners_[count++] = {index, Pair{starts.lookup(window, index)} - Pair{starts.row(row)},
                                fromBits(spins_.row(row)) + spins_.lookupReal(window, index),
                                close.isActive()};
        }
        first += kBlock;
      }
      busyRows_[busy] = {row, firstPartner, count, false};
      busy += count > firstPartner ? 1 : 0;
    }
    busyCount_ = busy;
  }

  /// Also lets those robots see each other's new moves.
  HWY_INLINE void keepBusyRowsOf(std::int32_t episodes, const Array<Move>& moves) {
    int kept = 0;
    for (const BusyRow& busy : busyRows()) {
      const Seats& seats = swarm_->seats[busy.row];
      shifts_.row(busy.row) = pack(moves[busy.row].shift, kFineUnitsPerM).bits;
      busyRows_[kept] = busy;
      kept += (episodes >> seats.firstEpisode | episodes >> seats.lastEpisode) & 1;
    }
    busyCount_ = kept;
  }

  /// Returns those of the episodes that had a deep overlap.
  HWY_INLINE std::int32_t pushPairsApart(Array<Move>& moves, std::int32_t episodes) {
    constexpr float kUnitM = 1 / kFineUnitsPerM;
    Int unsettled = 0;
    for (BusyRow& busy : busyRows()) {
      const Seats& seats = swarm_->seats[busy.row];
      const Mask isIncluded = overlaps(seats.episodeBit, episodes);
      const Pair ownShift{shifts_.row(busy.row)};
      Move move = moves[busy.row];
      Real deepestM = 0.0F;
      for (int next = busy.firstPartner; next < busy.endPartner; ++next) {
        const Partner& partner = partners_[next];
        const Pair drift = Pair{shifts_.lookup(seats.window, partner.index)} - ownShift;
        const Vec offset = unpack(partner.startOffset + drift);
        const Real distance = sqrt(max(dot(offset, offset), 1.0F));
        const Vec normal = (1.0F / distance) * offset;
        const Real overlapM =
            zeroUnless(partner.isActive && isIncluded, max(kContact - distance, 0.0F) * kUnitM);
        const Real backSlipM = negMulAdd(cross(normal, unpack(drift)), kUnitM, partner.spinsM);
        move.push(normal, 0.5F * overlapM, 0.5F * backSlipM, epuck::kRobotFriction);
        deepestM = max(deepestM, overlapM);
      }
      busy.hasTouched = deepestM > 0.0F;
      move.isPushed = move.isPushed || busy.hasTouched;
      moves[busy.row] = move;
      unsettled = unsettled | zeroUnless(deepestM >= kSmallOverlapM, seats.episodeBit);
    }
    return any(unsettled != 0) ? unionOfLanes(unsettled) : 0;
  }

  const Swarm* swarm_;
  const Surroundings* surroundings_;
  /// Each robot's move, for the others to look up.
  Table ends_;
  Table shifts_;
  Table spins_;
  Array<Partner> partners_;
  Array<BusyRow> busyRows_;
  int busyCount_ = 0;
};
