/** Runs a WebAssembly program that only prints, as the signature does. Usage: run-wasi WASM */
import { readFile } from "node:fs/promises";
import { instantiate } from "../../bindings/wasm/module/wasi.js";

const module = await WebAssembly.compile(await readFile(process.argv[2] ?? ""));
const { _start } = await instantiate(module, (line) => console.log(line));
(_start as () => void)();
