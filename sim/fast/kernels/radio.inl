// The range-and-bearing radio. Most messages are lost, so loss is drawn first, and only the
// survivors are tested for a free line.

class Radio {
 public:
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
        history_(swarm.rowCount * epuck::kMessageTicks),
        totals_(swarm.rowCount) {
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
    const std::span<const int> rows = swarm_->rowsUsing(kCountSense | kNeighboursSense);
    send(rows);
    if (!highBoxes_.empty()) {
      for (Message& message : messages_) blockByWalls(message);
    }
    for (Message& message : messages_) blockByRobots(message);
    for (Message& message : messages_) receive(message);
    for (const int row : rows) remember(row);
  }

  /// This tick's. Only in a traced bundle.
  [[nodiscard]] const List<Message>& messages() const { return messages_; }

 private:
  static constexpr double kSkinM = 0.3;
  static constexpr float kCmPerM = 100;
  static constexpr float kPullScale = 0x1p18F;

  /// In fixed point, so that sums neither drift nor depend on their order.
  struct Pull {
    Int x;
    Int y;
  };

  struct Inbox {
    Pull pull;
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
    visits_.drain([&](const Visit& visit) HWY_ATTR {
      Message* message = &messages_.append();
      message->row = visit.row;
      message->arrives = visit.isActive;
      message->candidate = visit.candidate;
      message->sender = peers.indexOf(visit.row, visit.candidate);
      const Vec way = unpack(peers.packedAt(visit.row, message->sender) - peers.packed(visit.row));
      const Real distance = sqrt(max(dot(way, way), 1.0F));
      message->direction = (1.0F / distance) * way;
      message->distanceM = distance * metresPerUnit;
    });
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
      const Mask listens = robots.uses(kCountSense | kNeighboursSense);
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

  HWY_INLINE void receive(Message& message) {
    const Robots& robots = swarm_->rows[message.row];
    Real rangeCm = mulAdd(message.distanceM, kCmPerM, -2 * epuck::kRadiusM * kCmPerM);
    Vec bearing = inFrame(message.direction, robots.heading);
    if (!rangeNoiseCm_.isSilent() || !bearingNoiseTurns_.isSilent()) {
      const Dice dice = robots.dice.branch(message.candidate);
      rangeCm = rangeCm + rangeNoiseCm_.draw(dice, kMessageNoiseStreams);
      const Real error = bearingNoiseTurns_.draw(dice, kMessageNoiseStreams + 1);
      bearing = rotated(bearing, directionOf(wrapTurns(error)));
    }
    const Real weight = kPullScale / max(rangeCm + 1.0F, 1 / epuck::kHeaviestMessage);
    Inbox& inbox = inboxes_[message.row];
    inbox.pull = {addWhere(message.arrives, inbox.pull.x, roundProduct(bearing.x, weight)),
                  addWhere(message.arrives, inbox.pull.y, roundProduct(bearing.y, weight))};
    inbox.count = addWhere(message.arrives, inbox.count, 1);
    if (swarm_->isTraced) {
      message.rangeCm = rangeCm;
      message.bearing = bearing;
    }
  }

  /// Sums over the recent ticks, this one included.
  HWY_INLINE void remember(int row) {
    const Inbox& inbox = inboxes_[row];
    const Pull fresh = inbox.pull;
    Pull& oldest = history_[swarm_->tick % epuck::kMessageTicks * swarm_->rowCount + row];
    Pull& total = totals_[row];
    total = {total.x + fresh.x - oldest.x, total.y + fresh.y - oldest.y};
    oldest = fresh;
    Percepts& percepts = swarm_->rows[row].percepts;
    percepts.neighbours = (1 / kPullScale) * vec(toReal(total.x), toReal(total.y));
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
  Array<Pull> history_;
  Array<Pull> totals_;
  Array<Pair> offsets_;
  Visits visits_;
  List<Message> messages_;
};
