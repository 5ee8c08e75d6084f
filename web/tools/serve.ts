/** Serves a folder on the loopback address, and prints the link. Usage: serve FOLDER [PORT] */
import { context } from "esbuild";

const [servedir, port] = process.argv.slice(2);
const host = "127.0.0.1";
const server = await context({ logLevel: "silent" });
try {
  // Without a port, esbuild takes 8000 or another that is free.
  const serving = await server.serve({ servedir, host, port: port ? Number(port) : undefined });
  console.log(`Open http://${host}:${serving.port}/ in a browser. Ctrl-C stops the server.`);
} catch (error) {
  console.error(`Cannot serve the page: ${error instanceof Error ? error.message : error}`);
  await server.dispose();
  process.exitCode = 1;
}
