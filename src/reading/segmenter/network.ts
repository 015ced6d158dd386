import { join } from "node:path";
import type { InferenceSession } from "onnxruntime-web";
import type { Size } from "../../image/picture";
import { coresForOneSolve, isProcessOurs } from "../../threads/cores";

/** What the network sees in a window: a chance for each pixel, and the pitch there in pixels. */
export interface Maps extends Size {
  outside: Float32Array;
  wall: Float32Array;
  floor: Float32Array;
  mark: Float32Array;
  tunnel: Float32Array;
  pitch: Float32Array;
}

/** A window's sides must be multiples of this. */
export const STRIDE = 32;

const MOST_THREADS = 4;
/**
 * How many bytes of a WebAssembly function V8 runs before it optimises it. With the usual budget, it spends two seconds
 * of a core and 200 MB on one huge function of the runtime that hardly runs. A module keeps the budget that it starts with.
 */
const TIERING_BUDGET = { runtime: 2_000_000_000, usual: 13_000_000 };

let session: Promise<InferenceSession> | undefined;

async function startSession(): Promise<InferenceSession> {
  const { env, InferenceSession } = await import("onnxruntime-web");
  env.wasm.numThreads = Math.min(MOST_THREADS, coresForOneSolve());
  await setTieringBudget(TIERING_BUDGET.runtime);
  // The optimiser takes a quarter of a second to start, and finds nothing to gain in this graph.
  const started = await InferenceSession.create(join(__dirname, "segmenter.onnx"), {
    graphOptimizationLevel: "disabled",
  });
  await setTieringBudget(TIERING_BUDGET.usual);
  return started;
}

/** V8's flags hold for the whole process, so they are left alone in somebody else's. */
async function setTieringBudget(bytes: number): Promise<void> {
  if (isProcessOurs()) (await import("node:v8")).setFlagsFromString(`--wasm-tiering-budget=${bytes}`);
}

/**
 * `planes` are 1 x 4 x height x width bytes, as `resample` gives them. `hint` is a `Polarity`, or 0 for none. Turned
 * upside down, the picture gets a second opinion: the network's mistakes are not the same.
 */
export async function segment(
  planes: Uint8Array,
  { width, height }: Size,
  hint: number,
  upsideDown = false,
): Promise<Maps> {
  session ??= startSession();
  const { Tensor } = await import("onnxruntime-web");
  const area = width * height;
  const turn = <Values extends Uint8Array | Float32Array>(values: Values) => {
    if (upsideDown) for (let at = 0; at < values.length; at += area) values.subarray(at, at + area).reverse();
    return values;
  };
  const { maps } = await (await session).run({
    planes: new Tensor(turn(planes.slice()), [1, 4, height, width]),
    polarity: new Tensor(Float32Array.of(hint)),
  });
  const values = turn(maps.data as Float32Array);
  const [outside, wall, floor, mark, tunnel, pitch] = [0, 1, 2, 3, 4, 5].map((i) =>
    values.subarray(i * area, (i + 1) * area),
  );
  return { width, height, outside, wall, floor, mark, tunnel, pitch };
}
