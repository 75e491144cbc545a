"use strict";
// Lays out the report's sections.

const FIGURES = { boxes, ranks, lines, heat, shares, machine, tree, network };
const FIGURES_AT_FIRST = 6;

function saveSvg(svg, name) {
  const text = new XMLSerializer().serializeToString(svg);
  const link = element(document.body, "a", {
    href: URL.createObjectURL(new Blob([text], { type: "image/svg+xml" })),
    download: `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.svg`,
  });
  link.click();
  link.remove();
}

function addFigure(parent, item, sectionTitle) {
  const figure = element(parent, "figure", { className: item.type });
  const frame = FIGURES[item.type](figure, item);
  frame.finish(item.title);
  const caption = element(figure, "figcaption");
  element(caption, "button", { textContent: "Save SVG", onclick: () => saveSvg(frame.svg.node(), `${sectionTitle} ${item.title}`) });
  caption.append(item.caption ?? (item.omitted ? `${item.omitted} more lines are left out.` : "\u00a0"));
  if (item.text) addCode(caption, { title: "As text", text: item.text });
}

function addTable(parent, { title, headings, rows, omitted }) {
  const box = element(parent, "div");
  if (title) element(box, "h4", { textContent: title });
  const table = element(element(box, "div", { className: "scroll" }), "table");
  const classes = headings.map((heading, column) => rows.some(row => typeof row[column] === "string") ? "" : "number");
  for (const [tag, row] of [["th", headings], ...rows.map(row => ["td", row])]) {
    const line = element(table, "tr");
    row.forEach((value, column) => element(line, tag, { textContent: labelText(value), className: classes[column] }));
  }
  if (omitted) element(box, "p", { textContent: `${omitted} more rows are left out.` });
}

function addCode(parent, { title, text, isOpen }) {
  const details = element(parent, "details", { open: Boolean(isOpen) });
  element(details, "summary", { textContent: title });
  element(details, "pre", { textContent: text });
}

// After they are drawn, because a hidden figure cannot be measured.
function fold(section, figures) {
  if (figures.length < 3) return;
  figures.forEach(figure => figure.hidden = true);
  const button = element(section, "button", { textContent: `Show ${figures.length} more` });
  button.onclick = () => {
    figures.forEach(figure => figure.hidden = false);
    button.remove();
  };
}

const addHeading = (parent, { title }) => element(parent, "h3", { textContent: title });
const addNote = (parent, { text }) => element(parent, "p", { textContent: text });

document.title = data.title;
element(document.body, "h1", { textContent: data.title });
const overview = element(document.body, "dl");
for (const [name, text] of Object.entries(data.overview)) {
  element(overview, "dt", { textContent: name });
  element(overview, "dd", { textContent: text });
}
for (const text of data.notes) addNote(document.body, { text });
const contents = element(document.body, "nav");
for (const { title, introduction, items, isCut } of data.sections) {
  const id = title.toLowerCase().replaceAll(" ", "-");
  element(contents, "a", { href: `#${id}`, textContent: title });
  const section = element(document.body, "section", { id });
  element(section, "h2", { textContent: title });
  addNote(section, { text: introduction });
  const shelf = element(section, "div", { className: "items" });
  for (const item of items) ({ table: addTable, code: addCode, note: addNote, heading: addHeading }[item.type] ?? addFigure)(shelf, item, title);
  fold(section, [...shelf.querySelectorAll("figure")].slice(FIGURES_AT_FIRST));
  if (isCut) addNote(section, { text: "There is more than fits here. Use --where to see the rest." });
}
