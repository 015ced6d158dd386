import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { Size } from "../../src/image/picture";
import type { Point } from "../../src/maze/geometry";
import type { Viewpoint } from "../state";

/** Room round a fitted picture for the start and goal pins, in screen pixels. */
const MARGIN = 36;
/** On a side shorter than this the picture comes first, and the margin is only a sliver. */
const CRAMPED = { side: 440, margin: 6 };
/** Screen pixels to one of the picture's, at the closest zoom. */
const CLOSEST_SCALE = 96;
/** How far past the whole picture one may zoom out. */
const FARTHEST_SHARE = 0.5;
/** A press that moves less than this, in screen pixels, is still a click. */
export const CLICK_DISTANCE = 4;
/** Screen pixels across a corridor when one spot is being looked at. */
const CLOSE_UP_CORRIDOR = 24;
export const ZOOM_STEP = 2;

/** Pans and zooms over a picture. Until the user moves it, it keeps the whole picture in view. */
export class Camera {
  transform = zoomIdentity;
  screen: Size = { width: 0, height: 0 };
  private picture: Size = { width: 0, height: 0 };
  private viewpoint?: Viewpoint;
  private placing = false;
  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(CLICK_DISTANCE);

  constructor(
    private readonly element: HTMLElement,
    mayDrag: (event: MouseEvent) => boolean,
    private readonly onMove: (viewpoint: Viewpoint | undefined) => void,
  ) {
    this.behaviour
      .filter((event) => event.type === "wheel" || mayDrag(event))
      .constrain((transform) => this.keptInView(transform))
      .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => this.moved(event.transform));
    select(element).call(this.behaviour).on("dblclick.zoom", null);
    new ResizeObserver(() => this.measure()).observe(element);
  }

  get scale(): number {
    return this.transform.k;
  }

  get fitScale(): number {
    const { screen, picture } = this;
    const room = (side: number) => Math.max(side - 2 * (side < CRAMPED.side ? CRAMPED.margin : MARGIN), 1);
    const scale = Math.min(room(screen.width) / picture.width, room(screen.height) / picture.height, CLOSEST_SCALE);
    // A whole number keeps the pixels of a small bitmap all the same size.
    return scale > 6 ? Math.floor(scale) : scale;
  }

  get centre(): Point {
    return this.toPicture([this.screen.width / 2, this.screen.height / 2]);
  }

  // A whole number is the centre of a pixel in the picture, and the edge of one on the screen.
  toPicture(point: Point): Point {
    const [x, y] = this.transform.invert(point);
    return [x - 0.5, y - 0.5];
  }

  toScreen([x, y]: Point): Point {
    return this.transform.apply([x + 0.5, y + 0.5]);
  }

  show(picture: Size, viewpoint: Viewpoint | undefined): void {
    const isSame = picture.width === this.picture.width && picture.height === this.picture.height;
    this.picture = picture;
    // Moving would interrupt a pan that is under way.
    if (!isSame) this.moveTo(viewpoint);
  }

  /** Takes in a change in the screen's size. */
  measure(): void {
    const { element, screen } = this;
    if (element.clientWidth !== screen.width || element.clientHeight !== screen.height) this.moveTo(this.viewpoint);
  }

  lookAt(centre: Point, corridorWidth: number): void {
    this.moveTo({ centre, scale: Math.max(this.scale, CLOSE_UP_CORRIDOR / corridorWidth) });
  }

  /** Pans to the point if it is off the screen. */
  reveal(point: Point): void {
    const [x, y] = this.toScreen(point);
    if (x < 0 || y < 0 || x > this.screen.width || y > this.screen.height)
      this.moveTo({ centre: point, scale: this.scale });
  }

  /** With no viewpoint, fits the whole picture. */
  moveTo(viewpoint?: Viewpoint): void {
    const { picture, element } = this;
    this.viewpoint = viewpoint;
    this.screen = { width: element.clientWidth, height: element.clientHeight };
    this.behaviour.scaleExtent([Math.min(this.fitScale * FARTHEST_SHARE, 1), CLOSEST_SCALE]);
    const scale = viewpoint?.scale ?? this.fitScale;
    const [x, y] = viewpoint?.centre ?? [(picture.width - 1) / 2, (picture.height - 1) / 2];
    const middle = zoomIdentity.translate(this.screen.width / 2, this.screen.height / 2);
    this.placing = true;
    this.behaviour.transform(select(element), this.keptInView(middle.scale(scale).translate(-x - 0.5, -y - 0.5)));
    this.placing = false;
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(select(this.element), factor);
  }

  /** In screen pixels. */
  panBy([x, y]: Point): void {
    this.behaviour.translateBy(select(this.element), -x / this.scale, -y / this.scale);
  }

  private moved(transform: ZoomTransform): void {
    this.transform = transform;
    if (!this.placing) this.viewpoint = { centre: this.centre, scale: this.scale };
    this.onMove(this.viewpoint);
  }

  /** Any point may be brought to the middle, where the keyboard acts, but the picture never leaves it. */
  private keptInView({ x, y, k }: ZoomTransform): ZoomTransform {
    const within = (offset: number, side: keyof Size) =>
      Math.min(Math.max(offset, this.screen[side] / 2 - this.picture[side] * k), this.screen[side] / 2);
    return zoomIdentity.translate(within(x, "width"), within(y, "height")).scale(k);
  }
}
