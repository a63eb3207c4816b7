// Loaded before every program in JavaScript. It prints the marks that marks.py reads, and has the
// few things of a browser that a beginner's program uses.

const fs = require("fs");

const MOST_DEPTH = 1000;
const [resized, oldSize, newSize] = process.env.PUZZLESCOPE_RESIZE.split(" ").map(Number);
const openCalls = new Map();
let mark = "", depth = 0, entered = 0, answers = null, writes = 0;

const write = process.stdout.write.bind(process.stdout);
process.stdout._handle?.setBlocking?.(true); // or a busy program would pile its output up in memory
process.stdout.write = (...parts) => (writes++, write(...parts));

globalThis.puzzlescope = {
  end() {
    write(mark + "\x1f");
    mark = "";
  },
  enter(number) {
    if (++depth > MOST_DEPTH) {
      write(`\x1ed${number}\x1f`);
      process.exit(1);
    }
    openCalls.set((entered = number), (openCalls.get(number) ?? 0) + 1);
    mark = `\x1ec${number}`;
  },
  leave(number) {
    depth--;
    openCalls.set(number, openCalls.get(number) - 1);
    write("\x1er0\x1f");
  },
  line(line) {
    mark = `\x1el${line}`;
  },
  size(parameter, value) {
    const isMeant = parameter === resized && value === oldSize && openCalls.get(entered) === 1;
    return isMeant ? newSize : value;
  },
  value(value) {
    const isPlain = ["number", "boolean", "bigint"].includes(typeof value);
    mark += "\x1d" + (typeof value === "string" ? `'${value.slice(0, 40)}'` : isPlain ? value : "");
  },
  // A function that prints nothing may return its moves.
  call(evaluate) {
    const before = writes, result = evaluate();
    if (writes === before && result?.[Symbol.iterator]) {
      for (const move of typeof result === "string" ? [result] : result) console.log(move);
    }
  },
};

globalThis.prompt = () => (answers ??= fs.readFileSync(0, "utf8").split("\n")).shift() ?? null;
globalThis.alert = (text) => console.log(text);
globalThis.document = {
  write: (...texts) => process.stdout.write(texts.join("").replace(/<\/?br *\/?>/gi, "\n")),
  writeln: (...texts) => document.write(...texts, "\n"),
};
