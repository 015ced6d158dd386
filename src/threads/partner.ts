// A second thread that shares the search of a giant maze. Work is only ever offered to it: what it does not take,
// because it is still starting or there is one core, the caller does itself.
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { coresForOneSolve } from "./cores";
import { Relay, type Turns } from "./relay";

/** A maze with this many cells takes longer to search than a thread takes to start. */
export const GIANT_CELLS = 1 << 23;

/** The partner gets a copy of this, apart from the shared memory in it. */
export interface Offer<Input> {
  input: Input;
  relayState: Int32Array;
}

let partner: Worker | undefined;

/** Starts the thread ahead of its work. */
export function callPartner(): void {
  if (partner || coresForOneSolve() < 2) return;
  // The host's own options, such as a debugger's port, are not for this thread.
  partner = new Worker(join(__dirname, "partner.js"), { execArgv: [] });
  partner.on("error", dismissPartner).unref();
}

/** A giant's cells are in shared memory, and the thread that will help to search them starts while they are filled. */
export function newCells(count: number): Uint8Array {
  if (count < GIANT_CELLS) return new Uint8Array(count);
  callPartner();
  return new Uint8Array(new SharedArrayBuffer(count));
}

/** `here` takes the turns that the partner does not. */
export function share(input: object, here: Turns): Relay {
  const relay = new Relay(here);
  callPartner();
  partner?.postMessage({ input, relayState: relay.state } satisfies Offer<object>);
  return relay;
}

/** Ends the thread, which frees all the memory that it was shown. */
export function dismissPartner(): void {
  partner?.terminate();
  partner = undefined;
}
