// The range-and-bearing radio. Most messages are lost, so loss is drawn first, and only the
// survivors are tested for a free line.

class Radio {
 public:
  /// One message in each of some lanes of a row.
  struct Delivery {
    int row;
    Mask isDelivered;
    /// In the row's window.
    Int sender;
    Real rangeCm;
    Vec bearing;
  };

  Radio(Swarm& swarm, const Surroundings& surroundings, const PeerSource& source)
      : swarm_(&swarm),
        surroundings_(&surroundings),
        peers_(source.peersFor(
            {std::min(swarm.mission.radioRangeM, longestOffsetM(swarm.mission)), kSkinM})),
        rangeSquared_(peers_->squareOf(swarm.mission.radioRangeM)),
        lostBelow_(static_cast<std::int32_t>(
            std::min<double>(INT32_MAX, INT32_MIN + swarm.model.messageLoss * 0x1p32))),
        isDead_(swarm.model.messageLoss == 1),
        rangeNoiseCm_(swarm.model.messageRangeM, kCmPerM),
        bearingNoiseTurns_(swarm.model.messageBearingDegrees, 1.0 / 360),
        history_(swarm.rowCount * epuck::kMessageTicks),
        totals_(swarm.rowCount) {
    int index = 0;
    for (const Wall& wall : swarm.mission.walls) {
      if (wall.heightM > epuck::kRadioHeightM) highBoxes_.push_back(index);
      ++index;
    }
  }

  HWY_NOINLINE void sense() {
    deliveryCount_ = 0;
    if (isDead_) return;
    for (int row = 0; row < swarm_->rowCount; ++row) {
      Robots& robots = swarm_->rows[row];
      const Mask listens = robots.uses(kCountSense | kNeighboursSense);
      if (!any(listens)) continue;
      peers_->update();
      const Inbox inbox = receive(row, listens);
      robots.percepts.neighbourCount = inbox.count;
      robots.percepts.neighbours = remember(row, inbox.pull);
    }
  }

  /// This tick's. Only in a traced bundle.
  [[nodiscard]] std::span<const Delivery> deliveries() const {
 return {&deliveries_[0], static_cast<std::size_t>(deliveryCount_)}; }

 private:
  static constexpr double kSkinM = 0.3;
  static constexpr float kCmPerM = 100;
  static constexpr float kPullScale = 0x1p18F;

  struct Inbox {
    Int count;
    Vec pull;
  };

  /// In fixed point, so that a running sum does not drift.
  struct Pull {
    Int x;
    Int y;
  };

  HWY_INLINE Inbox receive(int row, Mask listens) {
    const Peers& peers = *peers_;
    const int count = peers.count(row);
    offsets_.growTo(count);
    senders_.growTo(count / kBlock + 1);
    Pair* offsets = &offsets_[0];
    const Pair own = peers.packed(row);
    const Int rangeSquared = rangeSquared_;
    const Int lostBelow = lostBelow_;
    for (int first = 0; first < count; first += kBlock) {
      const Dice dice = first == 0 ? swarm_->rows[row].dice : swarm_->rows[row].dice.branch(-first);
      Int set = 0;
      peers.forEach(row, first, std::min(count, first + kBlock), [&](int k, Pair other) HWY_ATTR {
        const Pair offset = other - own;
        offsets[k] = offset;
        const Mask survives = !(dice.upper(kMessageLossStreams + k - first) < lostBelow);
        set = includeWhere(survives && dot(offset, offset) < rangeSquared, set, k - first);
      });
      senders_[first / kBlock] = zeroUnless(listens, set & peers.others(row, first));
    }

    Inbox inbox{0, vec(0.0F, 0.0F)};
    for (int first = 0; first < count; first += kBlock) {
      for (Remaining left(senders_[first / kBlock]); left; left = left.rest()) {
        deliver(row, left.isActive(), left.highest(first), inbox);
      }
    }
    return inbox;
  }

  HWY_INLINE void deliver(int row, Mask isSent, Int candidate, Inbox& inbox) {
    const Peers& peers = *peers_;
    const Robots& robots = swarm_->rows[row];
    const Int sender = peers.indexOf(row, candidate);
    const Vec way = (1 / peers.unitsPerM()) * unpack(peers.packedAt(row, sender) - peers.packed(row));
    const Real distanceM = sqrt(max(dot(way, way), 1e-12F));
    const Vec direction = (1.0F / distanceM) * way;

    Sightline line(direction, peers.unitsPerM());
    const Pair* offsets = &offsets_[0];
    const int count = peers.count(row);
#pragma GCC unroll 4
    for (int k = 0; k < count; ++k) line.consider(offsets[k]);
    Mask isBlocked = line.isBlockedBefore(distanceM);
    for (const int box : highBoxes_) {
      isBlocked = isBlocked || surroundings_->boxes.at(box).isCrossedBy(robots.position, way);
    }
    const Mask isDelivered = isSent && !isBlocked;

    Real rangeCm = mulAdd(distanceM, kCmPerM, -2 * epuck::kRadiusM * kCmPerM);
    Vec bearing = inFrame(direction, robots.heading);
    if (!rangeNoiseCm_.isSilent() || !bearingNoiseTurns_.isSilent()) {
      const Dice dice = robots.dice.branch(candidate);
      rangeCm = rangeCm + rangeNoiseCm_.draw(dice, kMessageNoiseStreams);
      const Real error = bearingNoiseTurns_.draw(dice, kMessageNoiseStreams + 1);
      bearing = rotated(bearing, directionOf(wrapTurns(error)));
    }
    const Real weight = 1.0F / max(rangeCm + 1.0F, 1 / epuck::kHeaviestMessage);
    inbox.pull = mulAdd(zeroUnless(isDelivered, weight), bearing, inbox.pull);
    inbox.count = addWhere(isDelivered, inbox.count, 1);
    if (HWY_UNLIKELY(swarm_->isTraced)) {
 deliveries_.growTo(deliveryCount_ + 1);
 deliveries_[deliveryCount_++] = {row, isDelivered, sender, rangeCm, bearing};
}
  }

  /// The sum over the recent ticks, this one included.
  HWY_INLINE Vec remember(int row, Vec pull) {
    const Pull fresh{roundToInt(pull.x * kPullScale), roundToInt(pull.y * kPullScale)};
    Pull& oldest = history_[swarm_->tick % epuck::kMessageTicks * swarm_->rowCount + row];
    Pull& total = totals_[row];
    total = {total.x + fresh.x - oldest.x, total.y + fresh.y - oldest.y};
    oldest = fresh;
    return (1 / kPullScale) * vec(toReal(total.x), toReal(total.y));
  }

  Swarm* swarm_;
  const Surroundings* surroundings_;
  std::shared_ptr<Peers> peers_;
  std::int32_t rangeSquared_;
  std::int32_t lostBelow_;
  bool isDead_;
  NoiseSource rangeNoiseCm_;
  NoiseSource bearingNoiseTurns_;
  std::vector<int> highBoxes_;
  Array<Pull> history_;
  Array<Pull> totals_;
  /// Of the row at hand: where its candidates are, and by block those whose message is on its way.
  Array<Pair> offsets_;
  Array<Int> senders_;
  Array<Delivery> deliveries_{1};
  int deliveryCount_ = 0;
};
