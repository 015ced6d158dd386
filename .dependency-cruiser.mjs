// Data flows one way. Each layer may import itself and the layers that it lists, and nothing else of ours.
const CORE = ["image", "maze", "reading", "search", "drawing", "files", "solving"];
const MAY_IMPORT = {
  image: [],
  maze: [],
  reading: ["image", "maze"],
  search: ["maze"],
  drawing: ["image", "maze", "reading", "search"],
  files: ["image"],
  solving: CORE,
  cli: CORE,
  protocol: CORE,
  worker: [...CORE, "protocol"],
  extension: [...CORE, "protocol", "worker"],
  page: [...CORE, "protocol"],
};

const PATHS = { solving: "^src/[^/]+\\.ts$", page: "^webview-ui/" };
const pathOf = (layer) => PATHS[layer] ?? `^src/${layer}/`;
const OURS = "^(src|webview-ui|test|bench|scripts)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([layer, below]) =>
      forbid(`${layer}-layer`, { path: pathOf(layer) }, { path: OURS, pathNot: [layer, ...below].map(pathOf) }),
    ),
    forbid("folder-without-a-layer", { path: "^src/", pathNot: Object.keys(MAY_IMPORT).map(pathOf) }, {}),
    forbid("vscode-outside-extension", { pathNot: pathOf("extension") }, { path: "^vscode$" }),
    forbid("node-in-page", { path: ["maze", "protocol", "page"].map(pathOf) }, { dependencyTypes: ["core"] }),
    forbid("unresolved", {}, { couldNotResolve: true, pathNot: "^vscode$" }),
    forbid("cycle", {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
