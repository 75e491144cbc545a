"use strict";
// What the report and the viewer share. Text only ever goes in as text nodes.

const data = JSON.parse(document.getElementById("data").textContent);

// Okabe and Ito's colours, then some of Paul Tol's: both sets suit colour-blind readers.
const PALETTE = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442",
                 "#332288", "#882255", "#999933", "#44aa99", "#000000"];
const MODULE_ORDER = ["exploration", "phototaxis", "anti-phototaxis", "attraction", "repulsion", "stop",
                      "grouping", "isolation", "meeting", "acknowledgement", "emit-signal"];

// A module has the same colour on every page.
function moduleColour(name) {
  const fixed = { network: PALETTE[0], simulation: PALETTE[0], optimiser: PALETTE[1] };
  return PALETTE[MODULE_ORDER.indexOf(name)] ?? fixed[name] ?? "#dddddd";
}

function element(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function numberText(value, digits = 4) {
  if (Number.isInteger(value) || Math.abs(value) >= 10 ** digits) return String(Math.round(value));
  return Math.abs(value) < 1e-4 ? value.toExponential(1) : String(Number(value.toPrecision(digits)));
}
