// One tick of a network, as NEAT activates it. Shared text: C++98, included after the inputs.

/// Two sums halve the chain of dependent steps.
inline Real weightedSum(const Synapse* synapses, int count, const Real* values, Real sum) {
  Real other = 0.0F;
  int index = 0;
  for (; index + 1 < count; index += 2) {
    sum = mulAdd(synapses[index].weight, values[synapses[index].source], sum);
    other = mulAdd(synapses[index + 1].weight, values[synapses[index + 1].source], other);
  }
  if (index < count) sum = mulAdd(synapses[index].weight, values[synapses[index].source], sum);
  return sum + other;
}

/// All neurons at once: each sees the fresh inputs, and the others as they were before the sweep.
inline void sweepNetwork(const Wiring& wiring, int sweep, const Real* inputs, Real* activations,
                         Real* sums) {
  const float steepness = 4.924273F;
  const Synapse* synapses = wiring.synapses;
  for (int index = 0; index < wiring.neuronCount; ++index) {
    const Neuron& neuron = wiring.neurons[index];
    const Real sum = weightedSum(synapses, neuron.fromInputs, inputs, 0.0F);
    sums[index] = weightedSum(synapses + neuron.fromInputs, neuron.fromNeurons, activations, sum);
    synapses += neuron.fromInputs + neuron.fromNeurons;
  }
  for (int index = 0; index < wiring.neuronCount; ++index) {
    if (sweep < wiring.neurons[index].firstSweep) continue;
    activations[index] = mulAdd(0.5F, squash(steepness * sums[index]), 0.5F);
  }
}

/// `sweeps` and the `activations`, one for each neuron, start at 0. `sums` is as long, for scratch.
inline Wheels stepNetwork(const Wiring& wiring, const Real* inputs, int& sweeps, Real* activations,
                          Real* sums) {
  for (int inTick = 0; inTick == 0 || (inTick < kMostSweeps && sweeps < wiring.warmUpSweeps);
       ++inTick) {
    sweepNetwork(wiring, ++sweeps, inputs, activations, sums);
  }
  const float speed = epuck::kTopSpeedMps;
  return wheels(mulAdd(2 * speed, activations[0], -speed),
                mulAdd(2 * speed, activations[1], -speed));
}
