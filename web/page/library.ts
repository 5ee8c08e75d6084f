/** The page's own instance of the library. It is asked about rules and text only, which take no time. */
import { Ttt4 } from "../../bindings/wasm/module/ttt4.js";

/** ttt4.wasm, gzipped and in base 64; tools/build.ts fills it in. */
declare const PACKED_WASM: string;

const bytes = atob(PACKED_WASM);
// Uint8Array.from() would take many times as long, and the page waits for this.
const packed = new Uint8Array(bytes.length);
for (let index = 0; index < bytes.length; index++) packed[index] = bytes.charCodeAt(index);
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));

export const compiled: WebAssembly.Module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
export const library: Ttt4 = await Ttt4.load(compiled);
