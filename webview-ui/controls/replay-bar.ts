import { html, nothing } from "lit";
import type { PanelPage } from "../page";
import { answerTo } from "../questions";
import { type Playback, playbackOf, type Store } from "../state";
import { action } from "./buttons";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** At normal speed a replay lasts this long, unless it has so few steps that it would crawl. */
const [DURATION_MS, SLOWEST_STEP_MS] = [12_000, 100];

export function firstPlayback(): Playback {
  return { position: 0, speed: 1, playing: !matchMedia("(prefers-reduced-motion)").matches };
}

/** Moves a playing replay on to this moment. */
export function advance(store: Store, now: number): void {
  const playback = playbackOf(store.state);
  const replay = answerTo("replay", store.state);
  if (!playback?.playing || !replay) return;
  const duration = Math.min(DURATION_MS, replay.frames * SLOWEST_STEP_MS) / playback.speed;
  const position = Math.min(1, playback.position + (now - (playback.advancedAt ?? now)) / duration);
  store.keep({ playback: { ...playback, position, playing: position < 1, advancedAt: now } });
}

export function replayBar({ store }: PanelPage) {
  const playback = playbackOf(store.state);
  if (!playback) return nothing;
  const { position, playing, speed } = playback;
  const frames = answerTo("replay", store.state)?.frames ?? 0;
  const frame = Math.round(position * frames);
  const set = (changes: Partial<Playback>) =>
    store.keep({ playback: { ...playback, advancedAt: undefined, ...changes } });
  const goTo = (frame: number) => set({ position: frame / frames, playing: false });
  const percent = `${Math.floor(100 * position)}%`;

  return html`<div class="bar replay" role="group" aria-label="Replay">
    <div class="group">
      ${action({ label: "Step Back", icon: "chevron-left", disabled: frame === 0, run: () => goTo(frame - 1) })}
      ${action({
        label: playing ? "Pause" : "Play",
        icon: playing ? "debug-pause" : "play",
        run: () => set({ playing: !playing, position: position % 1 }),
      })}
      ${action({ label: "Step Forward", icon: "chevron-right", disabled: frame === frames, run: () => goTo(frame + 1) })}
    </div>
    <input
      type="range"
      aria-label="Position"
      max=${frames}
      .value=${String(frame)}
      ?disabled=${!frames}
      @input=${({ target }: { target: HTMLInputElement }) => goTo(target.valueAsNumber)}
    />
    <span class="quiet percent">${percent}</span>
    <div class="group">
      ${action({
        label: `Speed: ${speed}×`,
        text: `${speed}×`,
        run: () => set({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] }),
      })}
      ${action({ label: "Close Replay", icon: "close", run: () => store.keep({ playback: undefined }) })}
    </div>
  </div>`;
}
