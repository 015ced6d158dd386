// The partner thread's entry point.
import { parentPort } from "node:worker_threads";
import { type Board, goalTurns } from "../search/both-ends";
import type { Offer } from "../threads/partner";
import { Relay } from "../threads/relay";

parentPort?.on("message", ({ input, relayState }: Offer<Board>) => new Relay(goalTurns(input), relayState).serve());
