// Usage: node build.mjs OUT_DIR
import { cp, readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL(".", import.meta.url));
if (process.argv.length !== 3) {
  console.error("usage: node build.mjs OUT_DIR");
  process.exit(2);
}
const outdir = resolve(process.argv[2]);

const bundle = (out, script, styles, format) =>
  build({
    absWorkingDir: root,
    entryPoints: [
      { in: script, out },
      { in: styles, out },
    ],
    outdir,
    bundle: true,
    minify: true,
    format,
    target: ["chrome123", "firefox125", "safari18"],
    logLevel: "warning",
  });

await bundle("app", "src/main.tsx", "src/styles/index.css", "esm");
await bundle("replay", "src/replay/standalone/main.tsx", "src/styles/standalone.css", "iife");
await cp(resolve(root, "public"), outdir, { recursive: true });

// The exported replay holds this inside a script element, which either tag would derail.
if (/<\/?script[\s/>]/i.test(await readFile(resolve(outdir, "replay.js"), "utf8"))) {
  throw new Error("replay.js holds a script tag, so it cannot be put inside a page.");
}
