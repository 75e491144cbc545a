"use strict";
// Draws one take of an episode on a canvas.

const FLOOR_COLOURS = ["#1a1a1a", "#a9a9a9", "#ffffff"];
const TRAIL_TICKS = 100;

function decode(base64, Type) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  return new Type(bytes.buffer);
}

class Stage {
  constructor(canvas, take) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
    this.positions = decode(take.positions, Uint16Array);
    this.states = decode(take.states, Uint8Array);
    this.scores = decode(take.scores, Float64Array);
    this.links = take.links === null ? null : decode(take.links, Uint16Array);
    this.linkEnds = decode(take.linkEnds, Uint32Array);
    this.frameArena();
  }

  // A far light is shown at the edge, in its direction.
  frameArena() {
    const extent = (points, axis) => [Math.min(...points.map(p => p[axis])), Math.max(...points.map(p => p[axis]))];
    const arena = [0, 1].map(axis => extent(data.scene.arena, axis));
    const size = Math.max(...arena.map(([low, high]) => high - low));
    this.lights = data.scene.lights.map(light =>
      arena.map(([low, high], axis) => Math.min(Math.max(light[axis], low - size / 8), high + size / 8)));
    const [[left, right], [bottom, top]] = [0, 1].map(axis => extent([...data.scene.arena, ...this.lights], axis));
    this.unit = size / 100;
    const margin = 4 * this.unit;
    const width = right - left + 2 * margin;
    const height = top - bottom + 2 * margin;
    const scale = 1500 / Math.max(width, height);
    Object.assign(this.canvas, { width: width * scale, height: height * scale });
    this.pen.setTransform(scale, 0, 0, -scale, (margin - left) * scale, (top + margin) * scale);
    this.view = [left - margin, bottom - margin, width, height];
  }

  positionOf(tick, robot) {
    const at = 2 * (tick * data.robots + robot);
    return [0, 1].map(axis => data.origin[axis] + data.step[axis] * this.positions[at + axis]);
  }

  colourOf(tick, robot) {
    return moduleColour(data.modules[this.states[2 * (tick * data.robots + robot) + 1]]);
  }

  trace({ corners, center, radius }) {
    this.pen.beginPath();
    if (corners) corners.forEach(corner => this.pen.lineTo(...corner));
    else this.pen.arc(...center, radius, 0, 2 * Math.PI);
    this.pen.closePath();
  }

  paint(shape, fill, stroke, width) {
    this.trace(shape);
    if (fill) Object.assign(this.pen, { fillStyle: fill }).fill();
    if (stroke) Object.assign(this.pen, { strokeStyle: stroke, lineWidth: width }).stroke();
  }

  line(points, colour, width) {
    this.pen.beginPath();
    points.forEach(point => this.pen.lineTo(...point));
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  drawScene() {
    const { pen, unit } = this;
    pen.clearRect(...this.view);
    this.paint({ corners: data.scene.arena }, null, "#4a3b2c", 1.6 * unit);
    this.paint({ corners: data.scene.arena }, FLOOR_COLOURS[1]);
    pen.save();
    pen.clip();
    // The first zone that holds a point gives its colour.
    for (const zone of [...data.scene.zones].reverse()) this.paint(zone, FLOOR_COLOURS[zone.floor]);
    pen.setLineDash([unit, unit]);
    for (const zone of data.scene.zones.filter(zone => zone.floor === null)) this.paint(zone, null, "#555", unit / 4);
    pen.restore();
    for (const corners of data.scene.walls) this.paint({ corners }, "#4a3b2c", "#4a3b2c", unit / 4);
    for (const center of this.lights) {
      this.paint({ center, radius: 3.5 * unit }, "#f0e44266");
      this.paint({ center, radius: 1.6 * unit }, "#f0e442", "#8a7d00", unit / 5);
    }
  }

  drawTrails(tick) {
    for (let robot = 0; robot < data.robots; ++robot) {
      const points = [];
      for (let past = tick; past >= Math.max(0, tick - TRAIL_TICKS); past -= 2) points.push(this.positionOf(past, robot));
      this.line(points, this.colourOf(tick, robot) + "99", data.radius / 4);
    }
  }

  drawLinks(tick) {
    for (let at = this.linkEnds[tick - 1] ?? 0; at < this.linkEnds[tick]; at += 2)
      this.line([0, 1].map(end => this.positionOf(tick, this.links[at + end])), "#882255", data.radius / 7);
  }

  draw(tick, { trails, links }) {
    this.drawScene();
    if (trails) this.drawTrails(tick);
    if (links && this.links) this.drawLinks(tick);
    for (let robot = 0; robot < data.robots; ++robot) {
      const center = this.positionOf(tick, robot);
      const heading = this.states[2 * (tick * data.robots + robot)] / 128 * Math.PI;
      const nose = [center[0] + data.radius * Math.cos(heading), center[1] + data.radius * Math.sin(heading)];
      this.paint({ center, radius: data.radius * 0.94 }, this.colourOf(tick, robot), "#111", data.radius / 8);
      this.line([center, nose], "#fff", data.radius / 4);
    }
  }
}
