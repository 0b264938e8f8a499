// Calls a student's nearestExit.
// usage: driver.cjs FILE symbols|digits ANSWERS

const fs = require("fs");
const vm = require("vm");

const [path, notation, answersPath] = process.argv.slice(2);
const cases = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));

// The site supplies a queue by this name.
globalThis.Queue = class {
  #items;
  #first = 0;
  constructor(items = []) { this.#items = [...items]; }
  enqueue(item) { this.#items.push(item); return this; }
  push(item) { return this.enqueue(item); }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#first++]; }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#first]; }
  size() { return this.#items.length - this.#first; }
  isEmpty() { return this.size() === 0; }
};
Object.assign(globalThis, { require, module: { exports: {} }, exports: {} });

// A method comes with a new object, as on the site.
const findFunction = vm.runInThisContext(`() => {
  if (typeof Solution === "function") return (...given) => new Solution().nearestExit(...given);
  if (typeof nearest_exit === "function") return nearest_exit;
  return nearestExit;
}`);

try {
  vm.runInThisContext(fs.readFileSync(path, "utf8"), { filename: path });
} catch (error) {
  // The student's own trial below the function may wait for input that it will not get here.
  console.error(error.message);
}

const cells = notation === "symbols" ? ".+" : [0, 1];
const answers = fs.openSync(answersPath, "w");
try {
  for (const { maze, entrance } of cases) {
    const answer = findFunction()(maze.map((row) => row.map((cell) => cells[cell])), entrance);
    fs.writeSync(answers, `${answer}\n`);
  }
} catch (error) {
  const lines = String(error.stack ?? error).split("\n");
  console.error(lines.filter((line, number) => number === 0 || line.includes(path)).join("\n"));
  process.exit(1);
}
