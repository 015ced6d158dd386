import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { knownMaze } from "../support/known-maze";
import { closePanels, example, folderWith, panels, solve, until } from "./editor";

/** Megabytes: room for two photos being solved, and far from enough for twenty. */
const MOST_GROWTH_WHILE_BUSY = 1500;
/** Megabytes that the allocator may keep: less than one leaked photo, or a hundred leaked 1 MB files. */
const MOST_GROWTH_AT_REST = 100;

const threads = new Set();
process.on("worker", (worker) => {
  threads.add(worker);
  worker.once("exit", () => threads.delete(worker));
});

const megabytes = () => Math.round(process.memoryUsage.rss() / 2 ** 20);

async function comeToRest() {
  await closePanels();
  await until(() => threads.size === 0);
}

// Threads and memory are our own code's, whatever the editor's version, so one version is enough.
(process.env.HOST_TEST_AGE === "oldest" ? describe.skip : describe)("Under load", () => {
  const photo = example("poster-photo.jpg");
  beforeEach(comeToRest);

  it("twenty solves at once all finish, each with its own answer, on two threads in bounded memory", async () => {
    const photoSteps = (await solve(folderWith({ "photo.jpg": photo }).uri("photo.jpg"))).steps;
    await comeToRest();
    const jobs = Array.from({ length: 20 }, (_, n) => {
      const { png, steps } = knownMaze(n);
      return n % 2 ? { name: `${n}.jpg`, bytes: photo, steps: photoSteps } : { name: `${n}.png`, bytes: png, steps };
    });
    const folder = folderWith(Object.fromEntries(jobs.map(({ name, bytes }) => [name, bytes])));

    const before = megabytes();
    const peak = { growth: 0, threads: 0 };
    const sampler = setInterval(() => {
      peak.growth = Math.max(peak.growth, megabytes() - before);
      peak.threads = Math.max(peak.threads, threads.size);
    }, 20);
    const reports = await Promise.all(jobs.map(({ name }) => solve(folder.uri(name)))).finally(() =>
      clearInterval(sampler),
    );

    console.log(`      at most ${peak.threads} threads and ${peak.growth} MB more`);
    assert.deepEqual(
      reports.map(({ status, steps }) => [status, steps]),
      jobs.map(({ steps }) => ["solved", steps]),
    );
    assert.equal(folder.names().length, 40);
    assert.equal(peak.threads, 2);
    assert.ok(peak.growth < MOST_GROWTH_WHILE_BUSY);
  });

  it("a hundred solves and cancels leave threads and memory where they began", async () => {
    const maze = knownMaze();
    const folder = folderWith({ "maze.png": maze.png, "photo.jpg": photo });
    let cancels = 0;
    async function solveThenCancel(round) {
      assert.equal((await solve(folder.uri("maze.png"))).steps, maze.steps);
      await closePanels();
      const solving = solve(folder.uri("photo.jpg"));
      await until(() => panels().length === 1);
      // Each cancel lands at another point of the solve.
      await sleep((round % 10) * 40);
      await comeToRest();
      if (!(await solving)) cancels++;
    }

    // The first rounds pay for what is loaded and compiled once.
    for (let round = 5; round < 10; round++) await solveThenCancel(round);
    const before = megabytes();
    cancels = 0;
    for (let round = 0; round < 100; round++) await solveThenCancel(round);

    console.log(`      ${cancels} cancelled; ${before} MB before, ${megabytes()} MB after`);
    assert.ok(cancels > 0);
    await until(() => threads.size === 0 && megabytes() - before < MOST_GROWTH_AT_REST);
    assert.deepEqual(
      folder.names().filter((name) => !/^(maze|photo)\./.test(name)),
      [],
    );
  });
});
