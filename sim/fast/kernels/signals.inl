// Sorts the radio's messages by their signal, for those signals that some robot listens for.

class SignalReceiver {
 public:
  explicit SignalReceiver(const Swarm& swarm)
      : swarm_(&swarm),
        perCm_(finestScale(swarm)),
        silence_(swarm.rowCount),
        fresh_(swarm.rowCount) {}

  /// By row, from now on. For no signal, nothing is ever heard.
  const Heard* listenFor(int signal) {
    if (signal == epuck::kNoSignal) return silence_.begin();
    return channels_.try_emplace(signal, swarm_->rowCount).first->second.heard.begin();
  }

  HWY_NOINLINE void sense(const Radio& radio) {
    for (auto& [signal, channel] : channels_) {
      for (Sums& sums : fresh_) sums = {0, 0, 0, 0, 0};
      for (const Radio::Message& message : radio.messages()) receive(message, signal);
      for (int row = 0; row < swarm_->rowCount; ++row) {
        const auto& [count, pullX, pullY, offsetX, offsetY] =
            channel.sums.add(swarm_->tick, row, fresh_[row]);
        channel.heard[row] = {count, (1 / Radio::kPullScale) * vec(toReal(pullX), toReal(pullY)),
                              (1 / perCm_) * vec(toReal(offsetX), toReal(offsetY))};
      }
    }
  }

  [[nodiscard]] HWY_INLINE Int signalOf(const Radio::Message& message) const {
    return swarm_->signals.lookup(swarm_->seats[message.row].window, message.sender);
  }

 private:
  using Sums = RecentSums<5>::Sums;

  struct Channel {
    explicit Channel(int rowCount) : sums(rowCount), heard(rowCount) {}

    RecentSums<5> sums;
    Array<Heard> heard;
  };

  /// At which neither one offset nor the sum of all recent ones can overflow.
  static float finestScale(const Swarm& swarm) {
    const Mission& mission = swarm.mission;
    const double farthestCm =
        100 * (mission.radioRangeM + 4 * swarm.model.messageRangeM.level + 0.1);
    const double messages =
        epuck::kMessageTicks * mission.mostLinksWithin(mission.radioRangeM) / mission.robots;
    return static_cast<float>(0x1p30 / std::max(messages, 0x1p9) / farthestCm);
  }

  HWY_INLINE void receive(const Radio::Message& message, int signal) {
    const Mask counts = message.arrives && matches(signal, signalOf(message));
    const Real weight = Radio::weightAt(message.rangeCm);
    const Real range = message.rangeCm * perCm_;
    const Sums parts{
        1, roundProduct(message.bearing.x, weight), roundProduct(message.bearing.y, weight),
        roundProduct(message.bearing.x, range), roundProduct(message.bearing.y, range)};
    Sums& sums = fresh_[message.row];
#pragma GCC unroll 8
    for (std::size_t field = 0; field < parts.size(); ++field)
      sums[field] = addWhere(counts, sums[field], parts[field]);
  }

  const Swarm* swarm_;
  float perCm_;
  std::map<int, Channel> channels_;
  Array<Heard> silence_;
  Array<Sums> fresh_;
};
