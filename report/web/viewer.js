"use strict";
// The viewer's controls. An address that ends in #t=60&trails&links opens paused at that time.

document.title = data.mission;
element(document.body, "h1", { textContent: `${data.mission}, ${data.robots} robots, seed ${data.seed}` });

const wishes = new URLSearchParams(location.hash.slice(1));
const controls = element(document.body, "div", { className: "controls" });
const playButton = element(controls, "button", { id: "play" });
const slider = element(controls, "input", { id: "time", type: "range", min: 0, max: data.ticks - 1, value: 0, ariaLabel: "time" });
const clock = element(controls, "output", { id: "clock" });
const speed = element(controls, "select", { id: "speed", ariaLabel: "speed" });
for (const value of [0.25, 0.5, 1, 2, 5, 10, 20, 50]) element(speed, "option", { value, textContent: `${value}×`, selected: value === 5 });

function addSwitch(id, text) {
  const label = element(controls, "label");
  const box = element(label, "input", { id, type: "checkbox", checked: wishes.has(id), onchange: () => show() });
  label.append(` ${text}`);
  return box;
}
const trails = addSwitch("trails", "trails");
const links = addSwitch("links", "radio links");

const legend = element(document.body, "div", { className: "legend" });
const shelf = element(document.body, "div", { className: "takes" });
const takes = data.takes.map(take => {
  const box = element(shelf, "div", { className: "take" });
  const heading = element(box, "h3");
  element(heading, "span", { textContent: take.title });
  const score = element(heading, "span", { className: "score", title: "The score if the episode ended now" });
  return { score, stage: new Stage(element(box, "canvas"), take) };
});
if (takes.some(take => !take.stage.links)) Object.assign(links, { disabled: true, title: "There are too many to keep" });
data.modules.forEach((name, module) => {
  if (!takes.some(take => take.stage.states.some((state, at) => at % 2 === 1 && state === module))) return;
  const entry = element(legend, "span");
  element(entry, "i").style.background = moduleColour(name);
  entry.append(name);
});
const details = element(document.body, "details");
element(details, "summary", { textContent: "The controller" });
element(details, "pre", { textContent: data.controller });

// In ticks, of which the first ends at 0.1 s.
let playhead = 0;
let isPlaying = false;
let lastFrame = null;

function show(tick = playhead) {
  playhead = Math.min(Math.max(tick, 0), data.ticks - 1);
  const whole = slider.value = Math.floor(playhead);
  clock.textContent = `${((whole + 1) / data.ticksPerSecond).toFixed(1)} of ${data.ticks / data.ticksPerSecond} s`;
  for (const { score, stage } of takes) {
    stage.draw(whole, { trails: trails.checked, links: links.checked });
    score.textContent = `score ${numberText(stage.scores[whole], 6)}`;
  }
}

function setPlaying(wanted) {
  isPlaying = wanted;
  playButton.textContent = isPlaying ? "Pause" : "Play";
  if (isPlaying && playhead >= data.ticks - 1) show(0);
}

function onFrame(now) {
  const seconds = Math.min(now - (lastFrame ?? now), 250) / 1000;
  lastFrame = now;
  if (isPlaying) show(playhead + seconds * speed.value * data.ticksPerSecond);
  if (isPlaying && playhead >= data.ticks - 1) setPlaying(false);
  requestAnimationFrame(onFrame);
}

playButton.onclick = () => setPlaying(!isPlaying);
slider.oninput = () => show(Number(slider.value));
document.onkeydown = event => {
  if (event.target !== document.body) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (event.key !== " " && !step) return;
  event.preventDefault();
  setPlaying(step ? false : !isPlaying);
  if (step) show(Math.floor(playhead) + step);
};

show(Math.round((Number(wishes.get("t")) || 0) * data.ticksPerSecond) - 1);
setPlaying(!wishes.has("t"));
requestAnimationFrame(onFrame);
