"use strict";
// Draws controllers. Each function returns its frame.

const NODE_HEIGHT = 34;
const nodeWidth = node => Math.max(textWidth(node.label), textWidth(node.parameters, 10)) + (node.role === "condition" ? 26 : 16);

function drawNode(parent, node, x, y, { width = nodeWidth(node), height = NODE_HEIGHT, isStart = false } = {}) {
  const fill = node.role === "behaviour" ? d3.interpolateRgb("#fff", moduleColour(node.label))(0.35) : node.role === "branch" ? "#eee" : "#fff";
  add(parent, "rect", { x: x - width / 2, y: y - height / 2, width, height, rx: node.role === "condition" ? NODE_HEIGHT / 2 : 4,
                        fill, stroke: INK, "stroke-width": isStart ? 2.6 : 1 });
  addText(parent, node.label, x, node.parameters ? y - 6 : y, { "text-anchor": "middle" });
  addText(parent, node.parameters, x, y + 8, { "text-anchor": "middle", "font-size": 10 });
}

// States stand in a column, the start in bold. Arrows down bend to the right and arrows up to the
// left, each from a row of its own that holds its conditions, so that no two labels can collide.
function machine(parent, { nodes, edges }) {
  const frame = new Frame(parent, 0, 0);
  const half = d3.max(nodes, nodeWidth) / 2;
  const exits = nodes.map((node, state) => distinct(edges.filter(edge => edge.from === state).map(edge => edge.to)).sort(d3.ascending)
    .map(to => ({ to, side: to > state ? 1 : -1, labels: edges.filter(edge => edge.from === state && edge.to === to).map(edge => edge.label) })));
  const labelWidth = side => d3.max([0, ...exits.flat().filter(exit => exit.side === side).flatMap(exit => exit.labels.map(label => textWidth(label, 10)))]) + 22;
  const tops = [0];
  const entries = nodes.map(() => ({ "1": 0, "-1": 0 }));
  const heightOf = (state, side) => d3.sum(exits[state].filter(exit => exit.side === side), exit => 12 * exit.labels.length + 6);
  nodes.forEach((node, state) => tops.push(tops[state] + Math.max(NODE_HEIGHT, heightOf(state, 1) + 18, heightOf(state, -1) + 18) + 16));
  const lanes = { "1": 0, "-1": 0 };
  nodes.forEach((node, state) => {
    const [top, height] = [tops[state], tops[state + 1] - tops[state] - 16];
    const next = { "1": top + 16, "-1": top };
    for (const { to, side, labels } of exits[state]) {
      const y = next[side] += 12 * labels.length + (side > 0 ? 0 : 2);
      next[side] += 4;
      const x = side * (half + labelWidth(side) + 7 * lanes[side]++);
      const slot = 4 + 5 * (entries[to][side]++ % 3);
      const arrival = side > 0 ? tops[to] + slot : tops[to + 1] - 16 - slot;
      const colour = d3.color(moduleColour(node.label)).darker(0.6).toString();
      add(frame.plot, "path", { d: `M${side * half},${y}H${x}V${arrival}H${side * (half + 6)}`, fill: "none", stroke: colour, "stroke-linejoin": "round" });
      add(frame.plot, "path", { d: `M${side * half},${arrival}l${side * 7},-3v6z`, fill: colour });
      labels.forEach((label, row) => addText(frame.plot, label, side * (half + 12), y - 6 - 12 * (labels.length - 1 - row),
                                             { "font-size": 10, "text-anchor": side > 0 ? "start" : "end" }));
    }
    drawNode(frame.plot, node, 0, top + height / 2, { width: 2 * half, height, isStart: state === 0 });
  });
  return frame;
}

function tree(parent, { nodes, edges }) {
  const frame = new Frame(parent, 0, 0);
  const children = nodes.map(() => []);
  for (const edge of edges) children[edge.from].push(edge.to);
  // It grows to the right, and ticks its children from the top down.
  const root = d3.tree().nodeSize([NODE_HEIGHT + 6, d3.max(nodes, nodeWidth) + 14]).separation((a, b) => a.parent === b.parent ? 1 : 1.2)(
    d3.hierarchy(0, position => children[position]));
  const link = d3.linkHorizontal().x(point => point.y).y(point => point.x);
  for (const each of root.links()) add(frame.plot, "path", { d: link(each), fill: "none", stroke: INK });
  root.each(point => drawNode(frame.plot, nodes[point.data], point.y, point.x));
  frame.width = d3.max(root.descendants(), point => point.y);
  return frame;
}

function network(parent, { nodes, edges }) {
  const layers = ["input", "hidden", "output"].map(role => nodes.filter(node => node.role === role)).filter(layer => layer.length);
  const frame = new Frame(parent, 130 * (layers.length - 1) + 40, 13 * d3.max(layers, layer => layer.length));
  const places = new Map(layers.flatMap((layer, depth) =>
    layer.map((node, row) => [node, [frame.width * depth / (layers.length - 1), frame.height * (row + 0.5) / layer.length]])));
  const heaviest = d3.max(edges, edge => Math.abs(edge.weight)) || 1;
  const colourOf = weight => weight > 0 ? PALETTE[0] : PALETTE[5];
  for (const { from, to, weight } of edges) {
    const [[x1, y1], [x2, y2]] = [from, to].map(end => places.get(nodes[end]));
    const bend = x2 > x1 ? 0 : 30;
    add(frame.plot, "path", { d: `M${x1},${y1}C${x1 + bend},${y1 - bend} ${x2 + bend},${y2 + bend} ${x2},${y2}`, fill: "none",
                              stroke: colourOf(weight), "stroke-opacity": 0.7, "stroke-width": 0.2 + 2.6 * Math.abs(weight) / heaviest });
  }
  for (const [node, [x, y]] of places) {
    add(frame.plot, "circle", { cx: x, cy: y, r: 4, fill: "#fff", stroke: INK });
    if (node.role !== "hidden") addText(frame.plot, node.label, node.role === "input" ? x - 8 : x + 8, y, { "font-size": 10, "text-anchor": node.role === "input" ? "end" : "start" });
  }
  frame.legend(["positive", "negative"], (key, sign) => add(key, "line", { x1: -9, x2: 9, stroke: colourOf(sign === "positive" ? 1 : -1), "stroke-width": 2.5 }));
  return frame;
}
