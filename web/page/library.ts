/** The page's own instance of the library. It is asked about rules and text only, which take no time. */
import { Ttt4 } from "../../bindings/wasm/module/ttt4.js";

/** ttt4.wasm, gzipped and in base 64; tools/build.ts fills it in. */
declare const PACKED_WASM: string;

const packed = Uint8Array.from(atob(PACKED_WASM), (byte) => byte.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));

export const compiled: WebAssembly.Module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
export const library: Ttt4 = await Ttt4.load(compiled);
