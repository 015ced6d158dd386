// Each core already runs a test file, as each runs a solve in the command line's batch.
import { availableParallelism } from "node:os";
import { claimProcess } from "../../src/threads/cores";

claimProcess(availableParallelism());
