// Data flows one way. Each layer may import itself and the layers that it lists, and nothing else of ours.
const CORE = ["threads", "image", "maze", "reading", "search", "solving", "drawing", "files", "documents"];
const MAY_IMPORT = {
  threads: [],
  image: ["threads"],
  maze: [],
  reading: ["threads", "image", "maze", "search"],
  search: ["threads", "maze"],
  solving: ["threads", "image", "maze", "reading", "search"],
  drawing: ["image", "maze", "reading", "search", "solving"],
  files: ["image"],

  documents: CORE,
  library: CORE,

  protocol: CORE,
  worker: [...CORE, "library", "protocol"],
  cli: [...CORE, "library", "worker"],
  extension: [...CORE, "protocol", "worker"],
  page: [...CORE, "protocol"],
};

/** Code that runs in the panel. From the rest, it may take only types. */
const IN_PAGE = "^(webview-ui/|src/(maze/|protocol/|image/picture\\.ts|drawing/style\\.ts|solving/stages\\.ts))";
const pathOf = (layer) => (layer === "page" ? "^webview-ui/" : `^src/${layer}/`);
const OURS = "^(src|webview-ui|test|bench|scripts|training)/";
/** The editor supplies this module, so an import of it resolves to its types. */
const VSCODE = "node_modules/@types/vscode/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([layer, below]) =>
      forbid(`${layer}-layer`, { path: pathOf(layer) }, { path: OURS, pathNot: [layer, ...below].map(pathOf) }),
    ),
    forbid("folder-without-a-layer", { path: "^src/", pathNot: Object.keys(MAY_IMPORT).map(pathOf) }, {}),
    forbid("vscode-outside-extension", { pathNot: pathOf("extension") }, { path: VSCODE }),
    forbid("node-in-page", { path: IN_PAGE }, { dependencyTypes: ["core"] }),
    forbid("solver-in-page", { path: IN_PAGE }, { path: OURS, pathNot: IN_PAGE, dependencyTypesNot: ["type-only"] }),
    forbid("unresolved", {}, { couldNotResolve: true }),
    forbid("cycle", {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
