// Usage: node build.mjs OUT_DIR
import { cp } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL(".", import.meta.url));
if (process.argv.length !== 3) {
  console.error("usage: node build.mjs OUT_DIR");
  process.exit(2);
}
const outdir = resolve(process.argv[2]);

await build({
  absWorkingDir: root,
  entryPoints: [
    { in: "src/main.tsx", out: "app" },
    { in: "src/styles/index.css", out: "app" },
  ],
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome123", "firefox125", "safari18"],
  logLevel: "warning",
});
await cp(resolve(root, "public"), outdir, { recursive: true });
