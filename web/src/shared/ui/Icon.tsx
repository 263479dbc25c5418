/** Line art in a 24 by 24 box. */
const ICONS = {
  board: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM16.500 14v5M14 16.500h5",
  calendar: "M4 5h16v15H4zM4 10h16M8 3v4M16 3v4M8 15h2",
  chart: "M5 20v-7M12 20V4M19 20V9",
  check: "M5 12.500l4.500 4.500L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dig: "M16 3l5 5M18.500 5.500L11 13M8 10l6 6-3 3c-2 2-7 1-7 1s-1-5 1-7z",
  download: "M12 3v12M8 11l4 4 4-4M5 16v4h14v-4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.500a2.500 2.500 0 1 0 .01 0",
  file: "M6 3h8l5 5v13H6zM13 3v6h6",
  flag: "M7 21V3l13 5.500L7 14M4 21h7",
  flame: "M12 2c0 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-5 3-6 0 2 1 3 2 3 0-4 0-7 2-10z",
  help: "M12 3a9 9 0 1 0 .01 0M9.500 9.500c0-3 5-3 5 0 0 2-2.500 2-2.500 4M12 16.700v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  last: "M6 5l7 7-7 7M18 5v14",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  more: "M5 11.500a.5.500 0 1 0 .01 0M12 11.500a.5.500 0 1 0 .01 0M19 11.500a.5.500 0 1 0 .01 0",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9.500l5 5M21 9.500l-5 5",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  percent: "M19 5L5 19M7 4.500a2.500 2.500 0 1 0 .01 0M17 14.500a2.500 2.500 0 1 0 .01 0",
  person: "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0",
  play: "M7 4.500v15L19.500 12z",
  plus: "M12 5v14M5 12h14",
  previous: "M15 5l-7 7 7 7",
  race: "M5 21V4h15v11H5M5 9.500h15M10 4v11M15 4v11",
  report: "M12 3.500L2.500 20h19zM12 10v4.500M12 17.200v.1",
  restart: "M4.500 13a7.500 7.500 0 1 0 2.500-6.500L4 9M4 4v5h5",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  search: "M10.500 4a6.500 6.500 0 1 0 .01 0M15.500 15.500L21 21",
  settings: "M3 7h9M18 7h3M3 17h3M12 17h9M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  snow: "M12 2v20M3.300 7l17.400 10M3.300 17L20.700 7M9 4l3 2.500L15 4M9 20l3-2.500 3 2.500",
  sound: "M3 9v6h4l5 4V5L7 9zM15.500 9c1.500 1.500 1.500 4.500 0 6M18.500 6c3.300 3 3.300 9 0 12",
  stop: "M6 6h12v12H6z",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4.500 5M17 6h4c0 4-2 5-4.500 5M12 14v6M8 20h8",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
