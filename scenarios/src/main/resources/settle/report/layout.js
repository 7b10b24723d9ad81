// Places processes within the square from -1 to 1.
const ROUNDS = 60;

const layouts = new WeakMap();

/** A film's edges as pairs, the place of each process, and the least gap between two. */
export function layoutOf(film) {
  if (!layouts.has(film)) {
    const edges = Array.from({ length: film.edges.length / 2 }, (_, edge) =>
      film.edges.slice(2 * edge, 2 * edge + 2),
    );
    const places = edges.length > 0 ? byDistance(film.n, edges) : onCircle(film.n);
    const gap = edges.length > 0 ? leastGap(places) : 2 * Math.sin(Math.PI / Math.max(2, film.n));
    layouts.set(film, { edges, places, gap });
  }
  return layouts.get(film);
}

function leastGap(places) {
  const nearest = ([x, y], one) =>
    Math.min(...places.slice(0, one).map(([u, v]) => Math.hypot(x - u, y - v)));
  return Math.min(...places.map(nearest));
}

function onCircle(n) {
  return Array.from({ length: n }, (_, process) => {
    const angle = (2 * Math.PI * process) / n;
    return [Math.sin(angle), -Math.cos(angle)];
  });
}

function hopsFrom(source, neighbours) {
  const hops = new Map([[source, 0]]);
  for (const [process, distance] of hops) {
    neighbours[process]
      .filter((next) => !hops.has(next))
      .forEach((next) => hops.set(next, distance + 1));
  }
  return hops;
}

/** Brings the distance of each pair near its number of hops, by ever smaller corrections. */
function byDistance(n, edges) {
  const neighbours = Array.from({ length: n }, () => []);
  for (const [one, other] of edges) {
    neighbours[one].push(other);
    neighbours[other].push(one);
  }
  const pairs = neighbours.flatMap((_, one) =>
    [...hopsFrom(one, neighbours)].filter(([other]) => other > one).map((to) => [one, ...to]),
  );
  const farthest = pairs.reduce((most, [, , hops]) => Math.max(most, hops), 1);
  const places = onCircle(n);
  let dice = 1;
  for (let round = 0; round < ROUNDS; round++) {
    const rate = farthest ** 2 * (0.02 / farthest ** 2) ** (round / (ROUNDS - 1));
    for (let left = pairs.length; left > 0; left--) {
      // A fixed shuffle, so that a graph looks the same each time.
      dice = (dice * 48271) % 2147483647;
      const pick = dice % left;
      [pairs[pick], pairs[left - 1]] = [pairs[left - 1], pairs[pick]];
      const [one, other, hops] = pairs[left - 1];
      pull(places[one], places[other], hops, Math.min(1, rate / hops ** 2));
    }
  }
  return upright(fitted(places, edges));
}

function pull(one, other, wanted, share) {
  const [x, y] = [one[0] - other[0], one[1] - other[1]];
  const distance = Math.hypot(x, y) || 1;
  const shift = (share * (distance - wanted)) / distance / 2;
  one[0] -= shift * x;
  one[1] -= shift * y;
  other[0] += shift * x;
  other[1] += shift * y;
}

/** Turns the drawing so that as many edges as can be are level or upright, and fills the square. */
function fitted(places, edges) {
  const angles = edges.map(
    ([one, other]) =>
      4 * Math.atan2(places[one][1] - places[other][1], places[one][0] - places[other][0]),
  );
  const sum = (part) => angles.reduce((total, angle) => total + part(angle), 0);
  const turn = -Math.atan2(sum(Math.sin), sum(Math.cos)) / 4;
  const turned = places.map(([x, y]) => [
    x * Math.cos(turn) - y * Math.sin(turn),
    x * Math.sin(turn) + y * Math.cos(turn),
  ]);
  const scales = [0, 1].map((side) => {
    const values = turned.map((place) => place[side]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return (value) => (2 * value - least - most) / Math.max(1, most - least);
  });
  return turned.map((place) => place.map((value, side) => scales[side](value)));
}

/** Mirrors the drawing so that it reads like a page: P0 at the top left, and P1 to its right. */
function upright(places) {
  const [first, second] = places;
  const apart = (side) => Math.abs(second[side] - first[side]);
  const sides = apart(0) >= apart(1) ? [0, 1] : [1, 0];
  return places.map((place) => sides.map((side) => (first[side] > 0 ? -1 : 1) * place[side]));
}
