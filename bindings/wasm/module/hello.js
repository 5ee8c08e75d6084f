import { readFile } from "node:fs/promises";
import { Ttt4 } from "./ttt4.js";

const ttt4 = await Ttt4.load(await readFile(new URL("ttt4.wasm", import.meta.url)));
const game = ttt4.play("4x4 moves=9", "a");
const { winner, plies, move } = ttt4.scoreMoves(game.text);
console.log(`${winner} wins in ${plies} by ${move.name}`);
