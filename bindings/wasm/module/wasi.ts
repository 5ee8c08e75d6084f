/** The few system calls that the C library's WebAssembly build makes: a clock and text output. */

const SUCCESS = 0;
const NOT_SUPPORTED = 58;

/** Instantiates a WASI module, and hands each line that it prints to `onLine`. */
export async function instantiate(
  module: WebAssembly.Module,
  onLine: (line: string) => void,
): Promise<WebAssembly.Exports> {
  const decoder = new TextDecoder();
  let unfinished = "";

  // Growing the memory replaces its buffer, so no view of it is kept.
  const buffer = (): ArrayBuffer => (instance.exports.memory as WebAssembly.Memory).buffer;

  function write(_file: number, parts: number, count: number, writtenAt: number): number {
    const view = new DataView(buffer());
    let written = 0;
    for (let part = parts; part < parts + 8 * count; part += 8) {
      const length = view.getUint32(part + 4, true);
      const bytes = new Uint8Array(buffer(), view.getUint32(part, true), length);
      unfinished += decoder.decode(bytes, { stream: true });
      written += length;
    }
    view.setUint32(writtenAt, written, true);
    const lines = unfinished.split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) onLine(line);
    return SUCCESS;
  }

  function readClock(_clock: number, _precision: bigint, timeAt: number): number {
    new DataView(buffer()).setBigUint64(timeAt, BigInt(Math.round(performance.now() * 1e6)), true);
    return SUCCESS;
  }

  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: {
      clock_time_get: readClock,
      fd_write: write,
      fd_close: () => NOT_SUPPORTED,
      fd_fdstat_get: () => NOT_SUPPORTED,
      fd_seek: () => NOT_SUPPORTED,
      proc_exit: (status: number) => {
        throw new Error(`the program ended with status ${status}`);
      },
    },
  });
  return instance.exports;
}
