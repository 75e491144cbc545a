"use strict";
// Each function draws one kind of figure into a parent, and returns its frame.

const WORLD_COLOURS = ["#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#d55e00", "#0072b2", "#dddddd"];
// A name keeps its colour throughout the report.
const worldColour = d3.scaleOrdinal(WORLD_COLOURS);
const lineStyles = new Map();

function drawDots(group, box, y, width, fill) {
  box.dots.forEach((value, at) =>
    add(group, "circle", { cx: (at % 2 - 0.5) * Math.min(6, box.dots.length - 1) * 2, cy: y(value), r: 3.5, fill, stroke: INK, "stroke-width": 0.7 }));
}

function drawBox(group, box, y, width, fill) {
  const [half, waist] = [width / 2, width / 4];
  // As R draws it: a notch that is wider than the box folds back.
  const side = [[half, box.q1], [half, box.median - box.notch], [waist, box.median], [half, box.median + box.notch], [half, box.q3]];
  const outline = [...side, ...side.map(([x, value]) => [-x, value]).reverse()];
  group.attr("stroke", INK);
  for (const [hinge, end] of [[box.q1, box.low], [box.q3, box.high]])
    add(group, "path", { d: `M0,${y(hinge)}V${y(end)}m${-waist},0h${2 * waist}`, fill: "none" });
  add(group, "polygon", { points: outline.map(([x, value]) => `${x},${y(value)}`).join(" "), fill, "stroke-linejoin": "round" });
  add(group, "line", { x1: -waist, x2: waist, y1: y(box.median), y2: y(box.median), "stroke-width": 2.5 });
  for (const value of box.outliers) add(group, "circle", { cy: y(value), r: 2.2, fill: "none" });
  add(group, "title").text(`median ${numberText(box.median)}, n = ${box.n}`);
}

function boxes(parent, figure) {
  const methods = distinct(figure.boxes.map(box => box.method));
  const worlds = distinct(figure.boxes.map(box => box.world));
  const frame = new Frame(parent, Math.max(220, methods.length * Math.max(62, 26 * worlds.length + 14)), 230);
  const x = d3.scaleBand(methods, [0, frame.width]).padding(0.2);
  const inner = d3.scaleBand(worlds, [0, x.bandwidth()]).paddingInner(0.15);
  const y = valueScale(figure.boxes.flatMap(box => box.dots ?? [box.low, box.high, box.median - box.notch, box.median + box.notch, ...box.outliers]), frame.height);
  frame.leftAxis(y, figure.y);
  frame.bottomAxis(x);
  for (const box of figure.boxes) {
    const middle = x(box.method) + inner(box.world) + inner.bandwidth() / 2;
    (box.dots ? drawDots : drawBox)(add(frame.plot, "g", { transform: `translate(${middle},0)` }), box, y, Math.min(40, inner.bandwidth()), worldColour(box.world));
  }
  if (worlds.length > 1) frame.legend(worlds, (key, world) => swatch(key, worldColour(world)));
  return frame;
}

function ranks(parent, figure) {
  const { facts } = figure;
  const rows = figure.rows.map(row => ({ ...row, ci_low: row.ci_low ?? row.rank, ci_high: row.ci_high ?? row.rank }));
  const frame = new Frame(parent, 260, 24 * rows.length);
  const x = d3.scaleLinear(d3.extent([0.9, rows.length + 0.1, ...rows.flatMap(row => [row.ci_low, row.ci_high])]), [6, frame.width]);
  const y = d3.scalePoint(rows.map(row => row.method), [0, frame.height]).padding(0.5);
  // Whatever reaches into the band is not set apart from the best.
  add(frame.plot, "rect", { x: x(rows[0].ci_low), width: x(rows[0].ci_high) - x(rows[0].ci_low), height: frame.height, fill: "#e3f1fa" });
  frame.leftAxis(y);
  const p = numberText(Math.max(facts.exact_p_value, facts.p_value), 2);
  frame.bottomAxis(x, `mean rank (n = ${facts.n}, p = ${p})`, x.ticks(Math.min(8, rows.length)).filter(Number.isInteger));
  for (const row of rows) {
    const at = y(row.method);
    add(frame.plot, "path", { d: `M${x(row.ci_low)},${at - 4}v8m0,-4H${x(row.ci_high)}m0,-4v8`, stroke: INK, fill: "none" });
    add(frame.plot, "circle", { cx: x(row.rank), cy: at, r: 3.5, fill: PALETTE[0] });
  }
  return frame;
}

// Shapes and dashes tell lines apart where colours cannot. Yellow is too faint for a line.
function styleOf(name) {
  if (!lineStyles.has(name)) lineStyles.set(name, lineStyles.size);
  const position = lineStyles.get(name);
  const colours = PALETTE.filter(colour => colour !== "#f0e442");
  return { colour: colours[position % colours.length], dash: position < colours.length ? null : "5 3",
           mark: d3.symbol().type(d3.symbols[[0, 3, 5, 2, 1, 4, 6][position % 7]]).size(30)() };
}

function lines(parent, figure) {
  const frame = new Frame(parent, 320, 220);
  const points = figure.lines.flatMap(line => line.points);
  const steps = distinct(points.map(point => point[0]));
  const isNumeric = steps.every(step => typeof step === "number");
  const range = [16, frame.width - 16];
  const x = isNumeric ? (figure.isLogarithmic ? d3.scaleLog : d3.scaleLinear)(d3.extent(steps), range) : d3.scalePoint(steps, range);
  // The interval of two or three values can dwarf all means, so it is cut at the frame.
  const [least, most] = d3.extent(points, point => point[1]);
  const reach = (most - least) / 2 || Infinity;
  const within = value => value === null ? null : Math.min(Math.max(value, least - reach), most + reach);
  const y = valueScale(points.flatMap(point => point.slice(1).map(within)), frame.height);
  frame.leftAxis(y, figure.y);
  frame.bottomAxis(x, figure.x, isNumeric && steps.length <= 7 ? steps.sort(d3.ascending) : null);
  // A few steps have error bars, set slightly apart, and many have bands.
  const hasBars = steps.length <= 7;
  const band = d3.area().defined(point => point[2] !== null).x(point => x(point[0])).y0(point => y(within(point[2]))).y1(point => y(within(point[3])));
  for (const { name, points } of hasBars ? [] : figure.lines) add(frame.plot, "path", { d: band(points), fill: styleOf(name).colour, "fill-opacity": 0.1 });
  figure.lines.forEach(({ name, points }, position) => {
    const { colour, dash, mark } = styleOf(name);
    const shift = hasBars ? (position - (figure.lines.length - 1) / 2) * Math.min(5, 18 / figure.lines.length) : 0;
    const group = add(frame.plot, "g", { transform: `translate(${shift},0)` });
    const path = d3.line().x(point => x(point[0])).y(point => y(point[1]))(points);
    add(group, "path", { d: path, fill: "none", stroke: colour, "stroke-width": 1.6, "stroke-dasharray": dash });
    for (const [step, mean, low, high] of points) {
      if (hasBars && low !== null) add(group, "path", { d: `M${x(step)},${y(within(low))}V${y(within(high))}`, stroke: colour, "stroke-opacity": 0.6 });
      add(group, "path", { d: mark, fill: colour, transform: `translate(${x(step)},${y(mean)})` });
    }
  });
  frame.legend(figure.lines.map(line => line.name), (key, name) => {
    const { colour, dash, mark } = styleOf(name);
    add(key, "line", { x1: -9, x2: 9, stroke: colour, "stroke-width": 1.6, "stroke-dasharray": dash });
    add(key, "path", { d: mark, fill: colour });
  });
  return frame;
}

function heat(parent, figure) {
  const [columns, rows] = [0, 1].map(axis => distinct(figure.cells.map(cell => cell[axis])));
  for (const steps of [columns, rows]) if (typeof steps[0] === "number") steps.sort(d3.ascending);
  if (typeof rows[0] === "number") rows.reverse();
  const hasRoom = columns.length <= 8;
  const cellWidth = hasRoom ? Math.min(100, Math.max(52, ...columns.map(column => textWidth(labelText(column)) + 10))) : 340 / columns.length;
  const frame = new Frame(parent, columns.length * cellWidth, rows.length * (rows.length > 12 && figure.y ? 14 : 26));
  const x = d3.scaleBand(columns, [0, frame.width]);
  const y = d3.scaleBand(rows, [0, frame.height]);
  const extent = d3.extent(figure.cells, cell => cell[2]);
  const colour = d3.scaleSequential(extent, d3.interpolateViridis);
  const decimals = Math.min(6, Math.max(0, 2 - Math.floor(Math.log10(d3.max(extent, Math.abs) || 1))));
  for (const [column, row, value] of figure.cells) {
    add(add(frame.plot, "rect", { x: x(column), y: y(row), width: x.bandwidth(), height: y.bandwidth(), fill: colour(value), stroke: "#fff", "stroke-width": 0.5 }), "title").text(numberText(value));
    if (hasRoom) addText(frame.plot, value.toFixed(decimals), x(column) + x.bandwidth() / 2, y(row) + y.bandwidth() / 2,
                         { "text-anchor": "middle", "font-size": 11, fill: d3.lab(colour(value)).l > 55 ? INK : "#fff" });
  }
  frame.leftAxis(y, figure.y);
  frame.bottomAxis(x, figure.x);
  const key = add(frame.plot, "g", { transform: `translate(${frame.width + 12},0)` });
  const height = Math.min(frame.height, 160);
  for (const step of d3.range(32))
    add(key, "rect", { y: step * height / 32, width: 10, height: height / 32 + 0.4, fill: d3.interpolateViridis(1 - step / 31) });
  addText(key, extent[1].toFixed(decimals), 14, 5, { "font-size": 11 });
  addText(key, extent[0].toFixed(decimals), 14, height - 5, { "font-size": 11 });
  if (height > 50) addText(key, figure.value.replace("normalised", "norm."), 14, height / 2, { "font-size": 11, fill: "#666" });
  return frame;
}

function shares(parent, figure) {
  const frame = new Frame(parent, 280, 24 * figure.bars.length);
  const parts = distinct(figure.bars.flatMap(bar => Object.keys(bar.shares)));
  const x = d3.scaleLinear([0, 100], [0, frame.width]);
  const y = d3.scaleBand(figure.bars.map(bar => bar.name), [0, frame.height]).padding(0.2);
  for (const bar of figure.bars) {
    let left = 0;
    for (const part of parts.filter(part => part in bar.shares)) {
      const width = x(100 * Math.max(0, bar.shares[part]));
      add(add(frame.plot, "rect", { x: left, y: y(bar.name), width, height: y.bandwidth(), fill: moduleColour(part), stroke: "#fff", "stroke-width": 0.5 }), "title")
        .text(`${part}: ${numberText(100 * bar.shares[part], 3)}%`);
      left += width;
    }
    addText(frame.plot, bar.remark, frame.width + 6, y(bar.name) + y.bandwidth() / 2, { "font-size": 11, fill: "#666" });
  }
  frame.leftAxis(y);
  frame.bottomAxis(x, "% of the time");
  frame.legend(parts, (key, part) => swatch(key, moduleColour(part)));
  return frame;
}
