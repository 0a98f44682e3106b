import { memo, type PointerEvent, useEffect, useMemo, useRef, useState } from "react";
import type { MapView } from "../../../src/server/api-types.js";
import { counted } from "../../format.js";
import { Panel } from "../spread.js";
import { drawMap, ROOM } from "./map-drawing.js";

const ZOOM = { least: 0.1, legible: 0.78, most: 1.5, step: 1.4 };

interface Props {
  map: MapView;
  here?: number;
  onWalk?(room: number): void;
  /** Zooms out as the map grows, until the reader zooms. */
  showsAll?: boolean;
}

interface RoomProps extends Omit<MapView[number], "exits">, Pick<Props, "onWalk"> {
  ways: string;
  isHere: boolean;
}

/** It takes plain values, so that a new map draws again only the rooms that differ. */
const Room = memo(({ id, name, x, y, ways, isHere, onWalk }: RoomProps) => {
  const Box = onWalk ? "button" : "div";
  return (
    <Box
      className="room"
      style={{ ...ROOM, left: x - ROOM.width / 2, top: y - ROOM.height / 2 }}
      aria-current={isHere ? "location" : undefined}
      title={`${onWalk ? "Go to " : ""}${name}. Exits: ${ways || "none known"}`}
      onClick={onWalk && (() => onWalk(id))}
    >
      <span>{name || "Unnamed"}</span>
    </Box>
  );
});

function Sheet({ map, here, onWalk, showsAll }: Props) {
  const { rooms, passages, width, height } = useMemo(() => drawMap(map), [map]);
  const pane = useRef<HTMLElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [chosen, setChosen] = useState<number>();
  const fitting = Math.min(1, (size.width - 8) / width, (size.height - 8) / height);
  const zoom = chosen ?? Math.max(fitting, showsAll ? ZOOM.least : ZOOM.legible);

  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => setSize(target.getBoundingClientRect()));
    observer.observe(pane.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const { x, y } = (!showsAll && rooms.find(({ id }) => id === here)) || { x: width / 2, y: height / 2 };
  useEffect(() => {
    pane.current?.scrollTo(x * zoom - size.width / 2, y * zoom - size.height / 2);
  }, [x, y, zoom, size]);

  function drag({ buttons, pointerType, movementX, movementY }: PointerEvent) {
    if (buttons === 1 && pointerType === "mouse") pane.current?.scrollBy(-movementX, -movementY);
  }

  const zoomButtons = (
    <span className="zoom">
      <svg className="compass" viewBox="0 0 24 16" role="img" aria-label="North is up">
        <path d="M5 0l4.5 16-4.5-4-4.5 4z" />
        <text x="17" y="12.5">
          N
        </text>
      </svg>
      {counted(map.length, "room")}
      <button
        type="button"
        className="icon"
        aria-label="Zoom in"
        disabled={zoom >= ZOOM.most}
        data-repeats
        onClick={() => setChosen(zoom * ZOOM.step)}
      >
        +
      </button>
      <button
        type="button"
        className="icon"
        aria-label="Zoom out"
        disabled={zoom <= ZOOM.least}
        data-repeats
        onClick={() => setChosen(zoom / ZOOM.step)}
      >
        −
      </button>
    </span>
  );
  return (
    <Panel title="Map" aside={zoomButtons}>
      <div className="map">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
        <section className="map-pane" aria-label="Rooms" tabIndex={0} ref={pane} onPointerMove={drag}>
          <div className="map-sheet" style={{ width, height, zoom }}>
            <svg width={width} height={height} aria-hidden="true">
              {[...passages].map(([kind, path]) => (
                <path key={kind} className={kind} d={path} />
              ))}
            </svg>
            {rooms.map(({ exits: _, ...room }) => (
              <Room key={room.id} {...room} isHere={room.id === here} onWalk={onWalk} />
            ))}
          </div>
        </section>
      </div>
    </Panel>
  );
}

export const MapPanel = memo((props: Props) =>
  props.map.length > 0 ? (
    <Sheet {...props} />
  ) : (
    <Panel title="Map">
      <p className="quiet">No room is known yet.</p>
    </Panel>
  ),
);
