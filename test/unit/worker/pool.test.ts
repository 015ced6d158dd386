import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { Pool } from "../../../src/worker/pool";
import { Thread } from "../../../src/worker/thread";

const STAND_IN = `
  import { parentPort, threadId } from "node:worker_threads";
  import { Channel } from "./src/protocol/channel";
  parentPort.on("message", (message) => host.receive(message));
  const host = new Channel((message) => parentPort.postMessage(message), {
    id: () => threadId,
    refuse() { throw new Error("No."); },
    exit: () => process.exit(3),
    spin() { host.call("stage", "search"); for (;;); },
    async write() {
      await host.call("beginWriting");
      await host.call("stage", "save");
      return "written";
    },
  });`;

const folder = mkdtempSync(join(tmpdir(), "maze-pool-"));
const script = join(folder, "worker.cjs");
const threads: Thread[] = [];
const alive = () => threads.filter(({ ended }) => !ended).length;
const poolOf = (idleMs?) => new Pool(() => threads[threads.push(new Thread(script, {})) - 1], { idleMs });
const call = (name) => (thread) => thread.call(name);

beforeAll(() => {
  const stdin = { contents: STAND_IN, resolveDir: process.cwd() };
  writeFileSync(script, buildSync({ stdin, bundle: true, platform: "node", write: false }).outputFiles[0].text);
});
afterEach(() => {
  for (const thread of threads.splice(0)) thread.end(undefined);
});
afterAll(() => rmSync(folder, { recursive: true }));

test("twenty owners share two threads, and each keeps its own from one turn to the next", async () => {
  const pool = poolOf();
  const twoTurns = async (owner) => [await pool.run(owner, call("id")), await pool.run(owner, call("id"))];
  const ids = await Promise.all(Array.from({ length: 20 }, () => twoTurns({})));
  expect(threads).toHaveLength(2);
  for (const [first, second] of ids) expect(second).toBe(first);
});

test("an error reaches its caller and spares the thread", async () => {
  await expect(poolOf().run({}, call("refuse"))).rejects.toThrow("No.");
  expect(alive()).toBe(1);
});

test("a thread's death rejects its caller, and the next turn gets a new one", async () => {
  const [pool, owner] = [poolOf(), {}];
  await expect(pool.run(owner, call("exit"))).rejects.toThrow(/stopped unexpectedly \(exit code 3\)/);
  await expect(pool.run(owner, call("id"))).resolves.toBeGreaterThan(0);
});

test("cancelling ends a busy thread and empties the queue behind it", async () => {
  const [pool, owner, cancellation] = [poolOf(), {}, new AbortController()];
  const options = { signal: cancellation.signal, onStage: () => cancellation.abort() };
  const turns = await Promise.allSettled([1, 2].map(() => pool.run(owner, call("spin"), options)));
  expect(turns.map(({ reason }) => reason.name)).toEqual(["AbortError", "AbortError"]);
  expect([threads.length, alive()]).toEqual([1, 0]);
});

test("cancelling lets a write finish", async () => {
  const cancellation = new AbortController();
  const options = { signal: cancellation.signal, onStage: () => cancellation.abort() };
  await expect(poolOf().run({}, call("write"), options)).resolves.toBe("written");
});

test("an idle thread ends, and comes back when it is needed", async () => {
  const [pool, owner] = [poolOf(1), {}];
  const first = await pool.run(owner, call("id"));
  await expect.poll(alive, { timeout: 30_000 }).toBe(0);
  expect(await pool.run(owner, call("id"))).toBeGreaterThan(first);
});

test("releasing an owner ends its thread alone", async () => {
  const [pool, owners] = [poolOf(), [{}, {}]];
  const ids = await Promise.all(owners.map((owner) => pool.run(owner, call("id"))));
  pool.release(owners[0]);
  expect(alive()).toBe(1);
  expect(await pool.run(owners[1], call("id"))).toBe(ids[1]);
});
