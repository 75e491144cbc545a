"use strict";
// A figure's canvas, axes and legend, on D3 (Copyright 2010-2020 Mike Bostock, BSD 3-Clause licence).
// All styling is in attributes, so that a saved SVG needs no style sheet.

const INK = "#1c1c1c";
const FONT = "Helvetica, Arial, sans-serif";
const ruler = document.createElement("canvas").getContext("2d");

function textWidth(text, size = 12) {
  ruler.font = `${size}px ${FONT}`;
  return ruler.measureText(text).width;
}

function add(parent, tag, attributes = {}) {
  const node = parent.append(tag);
  for (const [name, value] of Object.entries(attributes)) node.attr(name, value);
  return node;
}

// XML has no place for most control characters.
function addText(parent, text, x, y, attributes = {}) {
  return add(parent, "text", { x, y, dy: "0.35em", fill: INK, ...attributes })
    .text(String(text).replace(/[\u0000-\u001f]/g, "\ufffd"));
}

const distinct = values => [...new Set(values)];
const labelText = value => typeof value === "number" ? numberText(value) : String(value ?? "");

class Frame {
  // The plot has this size; the figure grows around whatever is drawn.
  constructor(parent, width, height) {
    Object.assign(this, { width, height });
    this.svg = add(d3.select(parent), "svg", { "font-family": FONT, "font-size": 12, role: "img" });
    this.plot = add(this.svg, "g");
  }

  axis(generator, transform) {
    const group = add(this.plot, "g", { transform }).call(generator.tickSizeOuter(0));
    group.attr("font-size", 12).attr("font-family", FONT).attr("color", INK);
    group.selectAll("text").attr("fill", INK).text(function () { return this.textContent.replace(/[\u0000-\u001f]/g, "\ufffd"); });
    group.selectAll("line, path").attr("stroke", INK);
    return group;
  }

  // Labels that would collide are slanted.
  bottomAxis(scale, title, ticks) {
    const values = ticks ?? (scale.ticks ? scale.ticks(6) : scale.domain());
    const group = this.axis(d3.axisBottom(scale).tickValues(values).tickFormat(labelText), `translate(0,${this.height})`);
    const isCrowded = values.slice(1).some((value, at) =>
      (textWidth(labelText(value)) + textWidth(labelText(values[at]))) / 2 + 6 > scale(value) - scale(values[at]));
    if (isCrowded) group.selectAll("text").attr("text-anchor", "end").attr("transform", "translate(-7,1) rotate(-35)");
    if (title) addText(this.plot, title, this.width / 2, this.height + group.node().getBBox().height + 13, { "text-anchor": "middle" });
  }

  leftAxis(scale, title) {
    const values = scale.ticks ? scale.ticks(6) : scale.domain();
    if (scale.ticks) values.forEach(value => add(this.plot, "line", { x2: this.width, y1: scale(value), y2: scale(value), stroke: "#e8e8e8" }));
    const group = this.axis(d3.axisLeft(scale).tickValues(values).tickFormat(labelText), null);
    const x = group.node().getBBox().x - 12;
    if (title) addText(this.plot, title, 0, 0, { "text-anchor": "middle", transform: `translate(${x},${this.height / 2}) rotate(-90)` });
  }

  // In rows under everything else. `drawKey` draws around the origin.
  legend(names, drawKey) {
    const box = this.plot.node().getBBox();
    let [x, y] = [0, box.y + box.height + 14];
    names.forEach((name, position) => {
      const width = textWidth(name) + 38;
      if (x > 0 && x + width > this.width + 30) [x, y] = [0, y + 17];
      drawKey(add(this.plot, "g", { transform: `translate(${x + 9},${y})` }), name, position);
      addText(this.plot, name, x + 23, y);
      x += width;
    });
  }

  finish(title) {
    if (title) addText(this.plot, title, this.width / 2, this.plot.node().getBBox().y - 13, { "text-anchor": "middle", "font-weight": "bold", "font-size": 13 });
    const { x, y, width, height } = this.plot.node().getBBox();
    const box = [x - 6, y - 6, width + 12, height + 12].map(Math.round);
    this.svg.attr("viewBox", box.join(" ")).attr("width", box[2]).attr("height", box[3]).attr("aria-label", title);
  }
}

function swatch(key, fill) {
  add(key, "rect", { x: -7, y: -6, width: 14, height: 12, fill, stroke: INK, "stroke-width": 0.6 });
}

function valueScale(values, height) {
  const [low, high] = d3.extent(values.filter(value => value !== null));
  const margin = (high - low) * 0.03 || Math.abs(high) * 0.1 || 1;
  return d3.scaleLinear([low - margin, high + margin], [height, 0]);
}
