#pragma once

// The range-and-bearing board's packets.

#include "robots/perception.hpp"

namespace swarmsmith {
namespace onboard {

const int kIds = 256;
/// For simulated swarms with more robots than ids. There no packet is repeated or echoed.
const int kAnonymous = -1;

const int kPayloadBytes = 4;

/// The sender's id, and then a byte for each bit of its signal, the highest first.
struct Payload {
  unsigned char bytes[kPayloadBytes];
};

inline Payload payloadOf(int id, int signal) {
  Payload payload = {{static_cast<unsigned char>(id), 0, 0, 0}};
  for (int byte = 1; byte < kPayloadBytes; ++byte)
    payload.bytes[byte] = (signal >> (kPayloadBytes - 1 - byte) & 1) != 0 ? 255 : 0;
  return payload;
}

inline int signalOf(const Payload& payload) {
  int signal = 0;
  for (int byte = 1; byte < kPayloadBytes; ++byte)
    signal = 2 * signal + (payload.bytes[byte] > 127 ? 1 : 0);
  return signal;
}

struct Packet {
  float rangeCm;
  float bearingRad;
  Payload payload;
};

/// One tick's messages. A real board hears a sender several times in a tick, and hears its own
/// robot. Each other robot's last packet counts. A bearing of exactly 0 is, as in AutoMoDe, taken
/// for a failed measurement.
class Inbox {
 public:
  explicit Inbox(int ownId) : ownId_(ownId), count_(0), senders_(), messages_() {}

  void add(const Packet& packet) {
    const int sender = packet.payload.bytes[0];
    if (sender == ownId_ || packet.bearingRad == 0) return;
    int place = ownId_ == kAnonymous ? count_ : 0;
    while (place < count_ && senders_[place] != sender) ++place;
    if (place == kIds) return;
    if (place == count_) ++count_;
    const scalar::Message message = {packet.rangeCm, packet.bearingRad, signalOf(packet.payload)};
    senders_[place] = sender;
    messages_[place] = message;
  }

  void clear() { count_ = 0; }
  const scalar::Message* messages() const { return messages_; }
  int count() const { return count_; }

 private:
  int ownId_;
  int count_;
  int senders_[kIds];
  scalar::Message messages_[kIds];
};

}  // namespace onboard
}  // namespace swarmsmith
