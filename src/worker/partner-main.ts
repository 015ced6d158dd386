// The partner thread's entry point.
import { parentPort } from "node:worker_threads";
import type { Offer } from "../partner/partner";
import { Relay } from "../partner/relay";
import { type Board, goalTurns } from "../search/both-ends";

parentPort?.on("message", ({ input, relayState }: Offer<Board>) => new Relay(goalTurns(input), relayState).serve());
