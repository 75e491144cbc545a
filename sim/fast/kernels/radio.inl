// The range-and-bearing radio. Most messages are lost, so loss is drawn first, and only the
// survivors are tested for a free line.

/// Sums over the recent ticks, this one included, for each row. They are of whole numbers, which
/// neither drift nor depend on their order.
template <std::size_t kFields>
class RecentSums {
 public:
  using Sums = std::array<Int, kFields>;

  explicit RecentSums(int rowCount)
      : rowCount_(rowCount), history_(rowCount * epuck::kMessageTicks), totals_(rowCount) {}

  HWY_INLINE const Sums& add(int tick, int row, const Sums& fresh) {
    Sums& oldest = history_[tick % epuck::kMessageTicks * rowCount_ + row];
    Sums& totals = totals_[row];
#pragma GCC unroll 8
    for (std::size_t field = 0; field < kFields; ++field) {
      totals[field] = totals[field] + fresh[field] - oldest[field];
      oldest[field] = fresh[field];
    }
    return totals;
  }

 private:
  int rowCount_;
  Array<Sums> history_;
  Array<Sums> totals_;
};

class Radio {
 public:
  static constexpr float kPullScale = 0x1p18F;

  /// What a message adds to A, times `kPullScale`.
  HWY_INLINE static Real weightAt(Real rangeCm) {
    return kPullScale / max(rangeCm + 1.0F, 1 / epuck::kHeaviestMessage);
  }

  /// One message for each of some lanes of a row.
  struct Message {
    Int candidate;
    /// In the row's window.
    Int sender;
    Vec direction;
    Real distanceM;
    /// What the receiver measures.
    Real rangeCm;
    Vec bearing;
    Mask arrives;
    int row;
  };

  Radio(Swarm& swarm, const Surroundings& surroundings, const PeerSource& source)
      : swarm_(&swarm),
        surroundings_(&surroundings),
        peers_(source.peersFor(
            {std::min(swarm.mission.radioRangeM, longestOffsetM(swarm.mission)), kSkinM})),
        rangeSquared_(peers_->squareOf(swarm.mission.radioRangeM)),
        lostUpTo_(static_cast<std::int32_t>(
            std::min<double>(INT32_MAX, INT32_MIN + swarm.model.messageLoss * 0x1p32))),
        isDead_(swarm.model.messageLoss == 1),
        rangeNoiseCm_(swarm.model.messageRangeM, kCmPerM),
        bearingNoiseTurns_(swarm.model.messageBearingDegrees, 1.0 / 360),
        inboxes_(swarm.rowCount),
        pulls_(swarm.rowCount) {
    int index = 0;
    for (const Wall& wall : swarm.mission.walls) {
      if (wall.heightM > epuck::kRadioHeightM) highBoxes_.push_back(index);
      ++index;
    }
  }

  // Several short loops rather than one long one, so that the processor overlaps more messages.
  HWY_NOINLINE void sense() {
    if (isDead_) return;
    peers_->update();
    const std::span<const int> rows = swarm_->rowsUsing(kRadioSenses);
    send(rows);
    if (!highBoxes_.empty()) {
      for (Message& message : messages_) blockByWalls(message);
    }
    for (Message& message : messages_) blockByRobots(message);
    const bool keepsMeasures = swarm_->uses(kSignalSense);
    for (Message& message : messages_) receive(message, keepsMeasures);
    for (const int row : rows) remember(row);
  }

  /// This tick's. They have a range and a bearing only if some robot listens for signals.
  [[nodiscard]] const List<Message>& messages() const { return messages_; }

 private:
  static constexpr double kSkinM = 0.3;
  static constexpr float kCmPerM = 100;

  struct Inbox {
    RecentSums<2>::Sums pull;
    Int count;
    /// Where the row's candidates start in `offsets_`.
    int firstOffset;
  };

  /// Lists the messages that are in range and not lost.
  HWY_INLINE void send(std::span<const int> rows) {
    const Peers& peers = *peers_;
    int offsetCount = 0;
    for (const int row : rows) {
      inboxes_[row] = {{0, 0}, 0, offsetCount};
      offsetCount += peers.count(row);
    }
    offsets_.growTo(offsetCount + 1);
    for (const int row : rows) drawSenders(row);

    messages_.clear();
    const float metresPerUnit = 1 / peers.unitsPerM();
    peers.visit(visits_, peers.packed(), [&](const Visit& visit, Int sender, Pair offset) HWY_ATTR {
      Message* message = &messages_.append();
      message->row = visit.row;
      message->arrives = visit.isActive;
      message->candidate = visit.candidate;
      message->sender = sender;
      message->direction = unpack(offset);
    });
    for (Message& message : messages_) {
      const Vec way = message.direction;
      const Real distance = sqrt(max(dot(way, way), 1.0F));
      message.direction = (1.0F / distance) * way;
      message.distanceM = distance * metresPerUnit;
    }
  }

  HWY_INLINE void drawSenders(int row) {
    const Peers& peers = *peers_;
    const Robots& robots = swarm_->rows[row];
    Pair* offsets = &offsets_[inboxes_[row].firstOffset];
    const Pair own = peers.packed(row);
    const Int rangeSquared = rangeSquared_;
    const Int lostUpTo = lostUpTo_;
    for (int first = 0, count = peers.count(row); first < count; first += kBlock) {
      const Dice dice = first == 0 ? robots.dice : robots.dice.branch(-first);
      Int set = 0;
      peers.forEach(row, first, std::min(count, first + kBlock), [&](int k, Pair other) HWY_ATTR {
        const Pair offset = other - own;
        offsets[k] = offset;
        const Mask survives = dice.upper(kMessageLossStreams + k - first) > lostUpTo;
        set = includeWhere(survives && dot(offset, offset) < rangeSquared, set, k - first);
      });
      const Mask listens = robots.uses(kRadioSenses);
      visits_.add(row, first, zeroUnless(listens, set & peers.others(row, first)));
    }
  }

  HWY_INLINE void blockByWalls(Message& message) const {
    const Segment way(swarm_->rows[message.row].position, message.direction, message.distanceM);
    Mask isBlocked = false;
    for (const int box : highBoxes_)
      isBlocked = isBlocked || surroundings_->boxes.at(box).isCrossedBy(way);
    message.arrives = message.arrives && !isBlocked;
  }

  HWY_INLINE void blockByRobots(Message& message) const {
    const Pair* offsets = &offsets_[inboxes_[message.row].firstOffset];
    const int count = peers_->count(message.row);
    // Two lookouts halve the chain of dependent steps. In an odd count, both see the middle one.
    Lookout front(Sightline(message.direction), peers_->unitsPerM());
    Lookout back = front;
    const Pair* backHalf = offsets + count / 2;
#pragma GCC unroll 2
    for (int k = 0; k < (count + 1) / 2; ++k) {
      front.consider(offsets[k]);
      back.consider(backHalf[k]);
    }
    front.join(back);
    message.arrives = message.arrives && !front.isBlockedBefore(message.distanceM);
  }

  HWY_INLINE void receive(Message& message, bool keepsMeasures) {
    const Robots& robots = swarm_->rows[message.row];
    Real rangeCm = mulAdd(message.distanceM, kCmPerM, -2 * epuck::kRadiusM * kCmPerM);
    Vec bearing = inFrame(message.direction, robots.heading);
    if (!rangeNoiseCm_.isSilent() || !bearingNoiseTurns_.isSilent()) {
      const Dice dice = robots.dice.branch(message.candidate);
      rangeCm = rangeCm + rangeNoiseCm_.draw(dice, kMessageNoiseStreams);
      const Real error = bearingNoiseTurns_.draw(dice, kMessageNoiseStreams + 1);
      bearing = rotated(bearing, directionOf(wrapTurns(error)));
    }
    const Real weight = weightAt(rangeCm);
    Inbox& inbox = inboxes_[message.row];
    inbox.pull = {addWhere(message.arrives, inbox.pull[0], roundProduct(bearing.x, weight)),
                  addWhere(message.arrives, inbox.pull[1], roundProduct(bearing.y, weight))};
    inbox.count = addWhere(message.arrives, inbox.count, 1);
    if (keepsMeasures) {
      message.rangeCm = rangeCm;
      message.bearing = bearing;
    }
  }

  HWY_INLINE void remember(int row) {
    const Inbox& inbox = inboxes_[row];
    const auto& [x, y] = pulls_.add(swarm_->tick, row, inbox.pull);
    Percepts& percepts = swarm_->rows[row].percepts;
    percepts.neighbours = (1 / kPullScale) * vec(toReal(x), toReal(y));
    percepts.neighbourCount = inbox.count;
  }

  Swarm* swarm_;
  const Surroundings* surroundings_;
  std::shared_ptr<Peers> peers_;
  std::int32_t rangeSquared_;
  std::int32_t lostUpTo_;
  bool isDead_;
  NoiseSource rangeNoiseCm_;
  NoiseSource bearingNoiseTurns_;
  std::vector<int> highBoxes_;
  Array<Inbox> inboxes_;
  RecentSums<2> pulls_;
  Array<Pair> offsets_;
  Visits visits_;
  List<Message> messages_;
};
