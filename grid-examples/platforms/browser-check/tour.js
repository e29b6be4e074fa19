// Runs the tour in Chromium, as WebAssembly or as JavaScript. Run directly, it times a match-3 turn.
const fs = require("node:fs");
const path = require("node:path");
const { target, withPage } = require("./chromium");

const built = path.join(target, "it/browser/target");

/** Returns what the tour prints. */
exports.runTour = async (build, args) => {
  const file = path.join(built, `${build}.html`);
  const script = build === "wasm" ? "wasm/classes.wasm-runtime.js" : "javascript/tour.js";
  fs.writeFileSync(file, `<!DOCTYPE html><meta charset="utf-8"><script src="${script}"></script>`);
  const module = fs.readFileSync(path.join(built, "wasm/tour.wasm")).toString("base64");
  return withPage(file, (page) =>
    page.evaluate(async ([build, module, args]) => {
      let printed = "";
      console.log = console.info = (line) => (printed += line + "\n");
      if (build === "wasm") {
        const bytes = Uint8Array.from(atob(module), (c) => c.charCodeAt(0));
        (await TeaVM.wasmGC.load(bytes)).exports.main(args);
      } else {
        await new Promise((resolve, reject) => main(args, (error) => (error ? reject(error) : resolve())));
      }
      return printed;
    }, [build, module, args]));
};

if (require.main === module) {
  (async () => {
    for (const build of ["wasm", "javascript"]) {
      console.log(build, (await exports.runTour(build, ["time"])).trim());
    }
  })();
}
