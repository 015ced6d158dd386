import type { Corrections } from "./corrections";
import type { Host } from "./host";
import type { Store } from "./state";
import type { Camera } from "./viewer/camera";

/** What a control may read and act on. */
export interface PanelPage {
  store: Store;
  host: Host;
  corrections: Corrections;
  camera: Camera;
}
