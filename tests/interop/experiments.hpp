#pragma once

#include <string>

namespace swarmsmith::test {

/// In upstream's style: a square arena with one obstacle, and ten robots that can hear each other.
inline const std::string kExperiment = R"(<?xml version="1.0" ?>
<argos-configuration>
  <framework><experiment length="20" ticks_per_second="10" random_seed="5"/></framework>
  <loop_functions library="libaac.so" label="chocolate_aac_loop_functions">
    <params dist_radius="0.9" number_robots="10"/>
  </loop_functions>
  <controllers>
    <automode_controller id="automode" library="libautomode.so">
      <actuators>
        <epuck_wheels implementation="default" noise_std_dev="0.2"/>
        <epuck_range_and_bearing implementation="medium" medium="rab" data_size="4" range="0.6"/>
      </actuators>
      <sensors>
        <epuck_proximity implementation="default" noise_level="0.01"/>
        <epuck_range_and_bearing implementation="medium" medium="rab" loss_probability="0.5"/>
        <epuck_light implementation="default" noise_level="0.3"/>
        <epuck_ground implementation="rot_z_only" noise_level="0.02"/>
      </sensors>
      <params fsm-config="--nstates 1 --s0 4 --att0 5"/>
    </automode_controller>
  </controllers>
  <arena size="10, 10, 2" center="0,0,0">
    <floor id="floor" source="loop_functions" pixels_per_meter="300"/>
    <light id="light" position="0, 1.5, .4" orientation="0,0,0" color="yellow" intensity="3.0" medium="leds"/>
    <box id="east" size="0.02,2.1,0.08" movable="false"><body position="1.01,0,0" orientation="0,0,0"/></box>
    <box id="north" size="0.02,2.1,0.08" movable="false"><body position="0,1.01,0" orientation="90,0,0"/></box>
    <box id="west" size="0.02,2.1,0.08" movable="false"><body position="-1.01,0,0" orientation="0,0,0"/></box>
    <box id="south" size="2.1,0.02,0.08" movable="false"><body position="0,-1.01,0" orientation="0,0,0"/></box>
    <box id="bar" size="0.5,0.04,0.1" movable="false"><body position="0.3,0.2,0" orientation="30,0,0"/></box>
    <distribute>
      <position method="uniform" min="-4,-4,0" max="-2,-2,0"/>
      <entity quantity="10" max_trials="100"><e-puck id="epuck"><controller config="automode"/></e-puck></entity>
    </distribute>
  </arena>
  <physics_engines><dynamics2d id="dyn2d"/></physics_engines>
  <media><led id="leds"/><range_and_bearing id="rab"/></media>
</argos-configuration>
)";

}  // namespace swarmsmith::test
