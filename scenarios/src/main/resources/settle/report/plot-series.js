// One series of a plot, as ECharts takes it. Shape and dash tell series apart as well as colour.
const SYMBOLS = [
  "circle",
  "rect",
  "triangle",
  "diamond",
  "path://M0 0H2L1 2z",
  "path://M1 0h1v1h1v1h-1v1h-1v-1h-1v-1h1z",
];
const DASHES = ["solid", [7, 3], [2, 3], [9, 3, 2, 3], [4, 5], [12, 4]];
const MOST_LARGE_SYMBOLS = 20;

export function plotSeries(series, look) {
  const colour = look.theme.series[series.style % look.theme.series.length];
  return series.mark === "BARS"
    ? [bars(series, echarts.color.lerp(0.65, [look.theme.paper, colour]))]
    : [curve(series, colour, look), whiskers(series, colour, look)];
}

function bars({ name, points }, colour) {
  return {
    name,
    type: "custom",
    clip: true,
    color: colour,
    encode: { x: [0, 1], y: 2 },
    data: points.map((point) => ({ point, value: [point.x, point.until, point.y] })),
    renderItem({ coordSys }, api) {
      const [left, y] = api.coord([api.value(0) - 0.5, api.value(2)]);
      const [right] = api.coord([api.value(1) + 0.5, api.value(2)]);
      const gap = right - left > 5 ? 0.5 : 0;
      const shape = {
        x: left + gap,
        y,
        width: Math.max(1, right - left - 2 * gap),
        height: coordSys.y + coordSys.height - y,
      };
      return { type: "rect", shape, style: { fill: colour } };
    },
  };
}

function curve({ name, mark, style, points }, colour, { byCase }) {
  const middle = ({ x, until = x }) => (x + until) / 2;
  // A line needs two points. Short of them, or across cases, it is a stroke.
  const stroke = mark === "LINE" && (byCase || points.length === 1);
  const size = points.length > MOST_LARGE_SYMBOLS ? 5 : 8;
  return {
    name,
    type: "line",
    clip: false,
    color: colour,
    z: mark === "LINE" ? 4 : 3,
    symbol: stroke ? "rect" : mark === "LINE" ? "none" : SYMBOLS[style % SYMBOLS.length],
    symbolSize: stroke ? (byCase ? [2, 22] : [22, 2]) : size,
    showAllSymbol: true,
    itemStyle: { opacity: 1 },
    lineStyle: {
      width: mark === "LINE" ? 1.8 : 1.2,
      opacity: mark === "POINTS" || byCase ? 0 : 1,
      type: DASHES[style % DASHES.length],
    },
    data: points.map((point) => ({
      point,
      value: byCase ? [point.y, point.x] : [middle(point), point.y],
    })),
  };
}

function whiskers({ points }, colour, { byCase, logY }) {
  return {
    type: "custom",
    silent: true,
    encode: byCase ? { y: 0, x: [1, 2] } : { x: 0, y: [1, 2] },
    data: points
      .filter((point) => "low" in point)
      .map(({ x, y, low, high }) => [x, logY && low <= 0 ? y / 100 : low, high]),
    renderItem(_, api) {
      const ends = [1, 2].map((end) =>
        api.coord(byCase ? [api.value(end), api.value(0)] : [api.value(0), api.value(end)]),
      );
      const [across, down] = byCase ? [0, 5] : [5, 0];
      const caps = ends.map(([x, y]) => [
        [x - across, y - down],
        [x + across, y + down],
      ]);
      const children = [ends, ...caps].map(([[x1, y1], [x2, y2]]) => ({
        type: "line",
        shape: { x1, y1, x2, y2 },
        style: { stroke: colour, lineWidth: 1.2 },
      }));
      return { type: "group", children };
    },
  };
}
