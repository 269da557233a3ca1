// Finds the circles among the parts of each module: its children, each with all beneath it, and its own file.
import type { Module } from "./modules";
import { ancestry, type Use, usesIn } from "./resolve";

/** Every use that leads from one part of `parent` to another. The parent itself stands for its own file. */
export type Edge = { parent: Module; from: Module; to: Module; uses: Use[] };

/** Parts that all reach each other. Without the edges in `cut`, each would use only those before it in `parts`. */
export type Circle = { parent: Module; parts: Module[]; cut: Edge[]; others: Edge[] };

export function circlesIn(root: Module): Circle[] {
  const edges = edgesOf(usesIn(root));
  return [...new Set(edges.map((edge) => edge.parent))].flatMap((parent) => {
    const level = edges.filter((edge) => edge.parent === parent);
    return stronglyConnected(level).map((group) => {
      const inside = level.filter((edge) => group.includes(edge.from) && group.includes(edge.to));
      const parts = cheapestOrder(group, inside);
      const cut = backwards(parts, inside);
      return { parent, parts, cut, others: inside.filter((edge) => !cut.includes(edge)) };
    });
  });
}

function edgesOf(uses: Use[]): Edge[] {
  const edges: Edge[] = [];
  for (const use of uses) {
    const [above, aboveTarget] = [ancestry(use.from), ancestry(use.to)];
    const depth = above.findLastIndex((module) => aboveTarget.includes(module));
    const parent = above[depth] ?? use.from;
    const [from, to] = [above[depth + 1] ?? parent, aboveTarget[depth + 1] ?? parent];
    const known = edges.find((edge) => edge.parent === parent && edge.from === from && edge.to === to);
    if (known) known.uses.push(use);
    else edges.push({ parent, from, to, uses: [use] });
  }
  return edges;
}

function stronglyConnected(edges: Edge[]): Module[][] {
  const reach = new Map(edges.map(({ from }) => [from, reachable(from, edges)]));
  const groups: Module[][] = [];
  for (const [part, reached] of reach) {
    const group = [...reached].filter((other) => reach.get(other)?.has(part));
    if (group.length > 1 && !groups.some((known) => known.includes(part))) groups.push(group);
  }
  return groups;
}

function reachable(start: Module, edges: Edge[]): Set<Module> {
  const reached = new Set([start]);
  for (const part of reached) {
    for (const edge of edges) if (edge.from === part) reached.add(edge.to);
  }
  return reached;
}

function backwards(order: Module[], edges: Edge[]): Edge[] {
  return edges.filter((edge) => order.indexOf(edge.from) < order.indexOf(edge.to));
}

/** Moves one part at a time while that leaves fewer uses to cut. The result is good, but may not be the best. */
function cheapestOrder(order: Module[], edges: Edge[]): Module[] {
  const cost = (tried: Module[]) => backwards(tried, edges).reduce((sum, edge) => sum + edge.uses.length, 0);
  const moves = order.flatMap((part, from) => order.map((_, to) => order.toSpliced(from, 1).toSpliced(to, 0, part)));
  const best = moves.reduce((one, other) => (cost(other) < cost(one) ? other : one), order);
  return best === order ? order : cheapestOrder(best, edges);
}
