#pragma once

// A network as the shared text runs it. C++98, so that it builds for the robots.

namespace swarmsmith {

/// The input layouts of the reference models RM1.1 and RM1.2.
const int kRingInputs = 25;
const int kVectorInputs = 15;

/// An activation ends after this many sweeps, even if an output has never fired.
const int kMostSweeps = 19;

struct Synapse {
  /// The position of an input, or of a neuron.
  int source;
  float weight;
};

/// Its synapses are consecutive: first those from inputs, then those from neurons.
struct Neuron {
  int fromInputs;
  int fromNeurons;
  /// It stays 0 before this sweep, counted from 1 over the whole episode.
  int firstSweep;
};

/// Neurons 0 and 1 drive the left and the right wheel.
struct Wiring {
  const Neuron* neurons;
  int neuronCount;
  const Synapse* synapses;
  /// Until this sweep, a tick has as many as it can; from then on, one.
  int warmUpSweeps;
};

}  // namespace swarmsmith
