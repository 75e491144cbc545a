// All of a bundle's sensors.

struct Sensors {
  Sensors(Swarm& swarm, const Surroundings& surroundings, const PeerSource& source)
      : proximity(swarm, surroundings),
        light(swarm, surroundings, source),
        ground(swarm),
        radio(swarm, surroundings, source),
        signals(swarm) {}

  ProximitySensors proximity;
  LightSensors light;
  GroundSensors ground;
  Radio radio;
  SignalReceiver signals;
};
