import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import { runInNewContext } from "node:vm";
import type { Worker } from "node:worker_threads";
import Vips from "wasm-vips";

export type Library = typeof Vips;
export type Image = Vips.Image;

/** A failure in the words of libvips and its codecs. */
export class VipsError extends Error {}

export class OutOfTime extends Error {}

/** The parts of Emscripten's runtime that wasm-vips exports without declaring. */
interface Runtime {
  ENV: Record<string, string>;
  FS: Record<string, (path: string, ...rest: unknown[]) => unknown>;
  setAutoDeleteLater(isOn: boolean): void;
}

/** SVG has a library of its own, so that photos do not wait for its renderer to load in every thread. */
const KINDS = {
  // One thread works on pixels and two write behind it. Asked for at once, they start while the library does.
  raster: { dynamicLibraries: [], environment: { VIPS_MAX_THREADS: "3" } },
  // A drawing is only read, and the one thread for that starts when it is needed.
  svg: { dynamicLibraries: ["vips-resvg.wasm"], environment: {} },
};
type Kind = keyof typeof KINDS;
const libraries: Partial<Record<Kind, Promise<{ vips: Library; threads: Worker[] }>>> = {};

/** wasm-vips does not tell which threads are its own, so they are noted as it starts them. */
const starting = new AsyncLocalStorage<Worker[]>();
subscribe("worker_threads", (message) => starting.getStore()?.push((message as { worker: Worker }).worker));

/** Runs `work` with libvips, started on first use, and then frees every object that it made. */
export async function withVips<T>(kind: Kind, work: (vips: Library) => T, milliseconds?: number): Promise<T> {
  libraries[kind] ??= start(kind);
  const { vips, threads } = await libraries[kind];
  try {
    // A script's timeout is the one way to interrupt WebAssembly on this thread.
    return starting.run(threads, () =>
      milliseconds ? runInNewContext("work(vips)", { work, vips }, { timeout: milliseconds }) : work(vips),
    );
  } catch (error) {
    const isLate = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    // After a crash or an interruption its memory cannot be trusted, so the next file gets a new library.
    if (isLate || (error instanceof Error && error.name === "RuntimeError")) {
      delete libraries[kind];
      vips.deletionQueue.length = 0;
      for (const thread of threads) thread.terminate();
      throw isLate ? new OutOfTime() : new VipsError((error as Error).message);
    }
    // A C++ exception's message is its type and then its text.
    const { message } = error as { message: unknown };
    throw Array.isArray(message) ? new VipsError(message[1]) : error;
  } finally {
    for (const object of [...vips.deletionQueue]) object.preventAutoDelete().delete();
  }
}

async function start(kind: Kind) {
  const { dynamicLibraries, environment } = KINDS[kind];
  const threads: Worker[] = [];
  const vips = await starting.run(threads, Vips, {
    dynamicLibraries,
    preRun({ ENV }: Runtime) {
      Object.assign(ENV, environment);
      // Keeps warnings off standard error; faults are thrown.
      ENV.VIPS_WARNING = "0";
    },
  });
  const runtime = vips as unknown as Runtime;
  runtime.setAutoDeleteLater(true);
  // Pictures come and go as bytes, so every path is swapped for one that never exists: an SVG cannot reach a file.
  for (const name of ["open", "stat", "readlink"]) {
    const call = runtime.FS[name];
    runtime.FS[name] = (_path, ...rest) => call("", ...rest);
  }
  // The codecs work on one thread whatever this is, and a cache would keep freed pictures alive.
  vips.concurrency(1);
  vips.Cache.max(0);
  return { vips, threads };
}
