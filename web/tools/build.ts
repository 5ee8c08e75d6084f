/** Bundles the page into one file, which therefore also opens from a disk. Usage: build WASM FOLDER */
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [wasmFile, folder] = process.argv.slice(2);
if (!wasmFile || !folder) throw new Error("usage: build WASM FOLDER");

async function bundle(entry: string, format: "esm" | "iife", constants: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format,
    target: ["chrome111", "firefox113", "safari16.4"],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return outputFiles.map((file) => file.text).join("");
}

const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const script = await bundle("page/main.tsx", "esm", {
  PACKED_WASM: gzipSync(await readFile(wasmFile), { level: 9 }).toString("base64"),
  WORKER_SOURCE: await bundle("page/search/worker.ts", "iife"),
});
const style = await bundle("page/styles/index.css", "esm");
// The browser then refuses any request, and any script but ours.
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const preactLicence = await readFile("node_modules/preact/LICENSE", "utf8");

const parts: Record<string, string> = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  icon: `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(await readFile("page/icon.svg", "utf8"))}">`,
  style: `<style>${style}</style>`,
  script: `<!-- This page includes Preact.\n\n${preactLicence}-->\n<script type="module">${script}</script>`,
};
const template = await readFile("page/index.html", "utf8");
await mkdir(folder, { recursive: true });
await writeFile(
  join(folder, "index.html"),
  template.replace(/<!-- (\w+) -->/g, (comment, name: string) => parts[name] ?? comment),
);
