// Draws a discourse tree beside its clauses. A nucleus runs straight on, and a satellite bends off.
"use strict";

const LINE = 19, PADDING = 8, CAPTION = 15, NUMBERS = 36, MIN_TEXT = 190, MAX_STEP = 34, OPEN_ROWS = 60, GIST = 50;

/** The nodes that report/drawing.py exports, where each vein is stored as a change to its parent's. */
class Tree {
  constructor({ clauses, nodes }) {
    Object.assign(this, { clauses, nodes, root: nodes.length - 1 });
  }

  path(node) {
    const path = [];
    for (; node >= 0; node = this.nodes[node].parent) path.push(node);
    return path.reverse();
  }

  /** Maps each clause on a node's vein, in text order, to whether it is marked. */
  vein(node) {
    const vein = new Map();
    for (const step of this.path(node)) {
      const { drops = [], adds = [], marks = [] } = this.nodes[step];
      for (const clause of drops) vein.delete(clause);
      for (const clause of adds) vein.set(clause, marks.includes(clause));
    }
    return new Map([...vein].sort(([a], [b]) => a - b));
  }

  /** A head is stored as the part of the vein that its node covers. */
  head(node) {
    const { first, last } = this.nodes[node];
    return [...this.vein(node).keys()].filter((clause) => first <= clause && clause <= last);
  }

  /** The fork that a row's clause hangs from: the first above it where it is not on the main side. */
  attachment(node) {
    for (let { parent } = this.nodes[node]; parent >= 0; node = parent, { parent } = this.nodes[node]) {
      const { nuc, left, right, relation } = this.nodes[parent], main = nuc === "S_N" ? right : left;
      if (node !== main) return { relation, clause: this.leader(main) };
    }
    return {};
  }

  /** The first clause of a node's head. */
  leader(node) {
    while (this.nodes[node].nuc) node = this.nodes[node][this.nodes[node].nuc === "S_N" ? "right" : "left"];
    return node;
  }

  name(node) {
    const { first, last } = this.nodes[node];
    return first === last ? `Clause ${first + 1}` : `Clauses ${first + 1}–${last + 1}`;
  }
}

class TreeView {
  constructor(container, tree, onSelect, meanings = {}) {
    Object.assign(this, { container, tree, onSelect, meanings, selected: -1, cursor: tree.root, kept: new Set() });
    this.ruler = document.createElement("canvas").getContext("2d");
    this.fold(tree.clauses.length > 2 * OPEN_ROWS ? OPEN_ROWS : Infinity);
    this.resizes = new ResizeObserver(() => container.clientWidth !== this.width && this.draw());
    this.resizes.observe(container);
  }

  /** Show at most so many rows, opening the largest nodes first. */
  fold(rows) {
    const { nodes } = this.tree;
    const size = (node) => nodes[node].last - nodes[node].first;
    const inner = [...nodes.keys()].filter(size).sort((a, b) => size(b) - size(a));
    this.folded = new Set(inner.slice(rows - 1));
    this.draw();
  }

  toggle(node) {
    if (this.folded.delete(node)) {
      // Open a small subtree whole, rather than one fork at a time.
      const { nodes } = this.tree, { first, last } = nodes[node];
      const isInside = (other) => first <= nodes[other].first && nodes[other].last <= last;
      if (last - first < OPEN_ROWS / 3) [...this.folded].filter(isInside).forEach((n) => this.folded.delete(n));
    } else this.folded.add(node);
    this.draw();
    this.moveTo(node);
  }

  /** Select a node, or none with -1, and unfold the way to it. */
  select(node) {
    this.selected = node;
    const opened = this.tree.path(node).slice(0, -1).filter((above) => this.folded.delete(above));
    if (node >= 0) this.cursor = node;
    if (opened.length) this.draw();
    else this.paint();
  }

  reveal() {
    this.draw();
    this.places?.get(this.selected)?.group.scrollIntoView({ block: "center" });
  }

  /** Scroll this tree's selection level with that of the tree beside it. */
  alignWith(other) {
    const [mine, theirs] = [this, other].map((view) => view.places?.get(view.selected));
    if (mine && theirs) this.container.scrollTop = mine.y - theirs.y + other.container.scrollTop;
  }

  moveTo(node) {
    this.cursor = node;
    tabStop(this.container, this.places.get(node).group).focus();
  }

  /** The visible nodes in reading order, each with its height and its y; rows also have their lines. */
  layOut() {
    const { nodes, root } = this.tree, places = new Map();
    for (const pending = [[root, 1]]; pending.length; ) {
      const [node, level] = pending.pop(), { left, right } = nodes[node];
      const isRow = left === undefined || this.folded.has(node);
      places.set(node, { level, isRow, height: 0 });
      if (!isRow) pending.push([right, level + 1], [left, level + 1]);
    }
    const forks = [...places].filter(([, { isRow }]) => !isRow).reverse();
    const children = (node) => [places.get(nodes[node].left), places.get(nodes[node].right)];
    for (const [node, place] of forks) place.height = 1 + Math.max(...children(node).map((c) => c.height));

    const height = places.get(root).height + 1;
    // However deep the tree is, the text keeps its room.
    const room = Math.max(30, Math.min(this.width * 0.36, this.width - MIN_TEXT - NUMBERS - 24));
    this.step = Math.min(MAX_STEP, room / height);
    this.leafX = Math.floor(height * this.step) + 6;
    this.textWidth = this.width - this.leafX - NUMBERS - 24;
    this.bottom = 6;
    for (const [node, place] of places) {
      place.x = this.leafX - place.height * this.step;
      if (!place.isRow) continue;
      place.shown = this.gist(this.folded.has(node) ? this.tree.head(node) : [node]);
      place.lines = this.wrap(place.shown.map((clause) => this.tree.clauses[clause]).join(" … "));
      place.attachment = this.tree.attachment(node);
      place.top = this.bottom + 1;
      const caption = place.attachment.relation ? CAPTION : 0;
      place.y = this.bottom + caption + (LINE + PADDING) / 2;
      place.depth = caption + (place.lines.length + this.folded.has(node)) * LINE + PADDING;
      this.bottom += place.depth;
    }
    for (const [node, place] of forks) {
      const [left, right] = children(node);
      place.y = { N_S: left.y, S_N: right.y, N_N: (left.y + right.y) / 2 }[nodes[node].nuc];
    }
    return places;
  }

  /** A folded node is shown by its head, or by the start of a long one. */
  gist(head) {
    let length = 0;
    return head.slice(0, 1 + head.findIndex((clause) => (length += this.tree.clauses[clause].length) > GIST) || head.length);
  }

  wrap(text) {
    const lines = [], fits = (line) => this.ruler.measureText(line.trimEnd()).width <= this.textWidth;
    const parts = (text.match(/\S+\s*/gu) ?? []).flatMap((word) => (fits(word) ? word : Array.from(word)));
    for (const part of parts) lines.push(lines.length && fits(lines.at(-1) + part) ? lines.pop() + part : part);
    return lines;
  }

  draw() {
    this.width = this.container.clientWidth;
    if (!this.width) return;
    const svg = element("svg:svg", { role: "tree", "aria-label": "Discourse tree", keydown: (e) => this.press(e) });
    const hadFocus = this.container.contains(document.activeElement), { scrollLeft, scrollTop } = this.container;
    this.container.append(svg);
    this.ruler.font = `14px ${getComputedStyle(svg).fontFamily}`;
    this.places = this.layOut();
    svg.setAttribute("width", this.leafX + NUMBERS + this.textWidth + 24);
    svg.setAttribute("height", this.bottom + 6);
    const places = [...this.places];
    fill(svg, places.map(([n, p]) => (p.edge = this.edge(n, p))), places.map(([n, p]) => (p.group = this.group(n, p))));
    fill(this.container, svg).scrollTo(scrollLeft, scrollTop);
    this.paint();
    if (hadFocus) this.moveTo(this.cursor);
  }

  edge(node, { x, y }) {
    const { parent, nucleus } = this.tree.nodes[node];
    const from = this.places.get(parent) ?? { x: 0, y };
    const bend = Math.min(7, Math.abs(y - from.y)), turn = y - Math.sign(y - from.y) * bend;
    const d = `M${from.x} ${from.y}V${turn}Q${from.x} ${y} ${from.x + bend} ${y}H${x}`;
    return element("svg:path", { d, class: nucleus ? "edge nucleus" : "edge" });
  }

  group(node, { x, y, level, isRow, shown, lines, top, depth, attachment }) {
    const { nuc, nucleus, relation, match } = this.tree.nodes[node], isFolded = this.folded.has(node);
    const explained = (name) => name && [name, this.meanings[name]].filter(Boolean).join(": ");
    const label = [this.tree.name(node), nucleus ? "nucleus" : "satellite", nuc, explained(isRow ? attachment.relation : relation)]
      .filter(Boolean).join(", ");
    const group = element(
      "svg:g",
      {
        role: "treeitem", tabindex: -1, "data-node": node, "aria-level": level,
        "aria-expanded": nuc ? !isFolded : null, "aria-label": `${label}. ${lines?.join("") ?? ""}`,
        class: ["node", isFolded ? "folded" : "", match].join(" "),
        click: () => this.activate(node),
      },
      element("svg:title", {}, label),
    );
    if (isRow) {
      const textX = x + NUMBERS + 14;
      const texts = lines.map((line, i) => element("svg:text", { x: textX, y: y + 5 + i * LINE }, line));
      group.append(
        element("svg:rect", { class: "band", x: x + 8, y: top, rx: 4, width: this.textWidth + NUMBERS + 14, height: depth - 2 }),
        element("svg:rect", { class: "tick", x: x + NUMBERS + 4, y: top + 4, rx: 1.5, width: 3, height: depth - 10 }),
        element("svg:text", { class: "number", x: x + NUMBERS - 2, y: y + 4 }, shown[0] + 1),
        attachment.relation
          ? element("svg:text", { class: "relation", x: textX, y: y - 11 }, `${attachment.relation} → ${attachment.clause + 1}`)
          : "",
        ...texts,
        isFolded ? element("svg:text", { class: "count", x: textX, y: y + 3 + lines.length * LINE }) : "",
      );
    }
    if (nuc) {
      const r = isRow ? 4 : Math.max(2, Math.min(4, this.step * 0.45)), d = 1.4 * r;
      const shape = match === "other"
        ? `m0 ${-d} ${d} ${d} ${-d} ${d} ${-d} ${-d}z`
        : `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
      group.append(
        element("svg:circle", { class: "reach", cx: x, cy: y, r: Math.max(r + 1, Math.min(11, this.step * 0.6)) }),
        element("svg:path", { class: "knot", d: `M${x} ${y}${shape}` }),
        !isRow && this.step > 27 ? element("svg:text", { class: "nuclearity", x: x - 5, y: y - 5 }, nuc) : "",
      );
    }
    return group;
  }

  /** A click selects. It also opens a folded node, and folds an open one that was already selected. */
  activate(node) {
    if (this.tree.nodes[node].nuc && (this.folded.has(node) || node === this.selected)) this.toggle(node);
    this.onSelect(node);
    this.moveTo(node);
  }

  paint() {
    if (!this.places) return;
    const { tree, selected } = this, path = new Set(tree.path(selected));
    const [vein, head] = selected < 0 ? [[], []] : [[...tree.vein(selected).keys()], tree.head(selected)];
    const marks = Object.entries({ vein: new Set(vein), head: new Set(head), kept: this.kept });
    for (const [node, { group, edge, shown }] of this.places) {
      // A folded row is marked for the clauses that it shows, and counts the others.
      for (const [name, marked] of marks) group.classList.toggle(name, Boolean(shown?.every((clause) => marked.has(clause))));
      if (this.folded.has(node)) group.querySelector(".count").textContent = this.foldedCount(node);
      group.classList.toggle("selected", node === selected);
      group.setAttribute("aria-selected", node === selected);
      edge.classList.toggle("lit", path.has(node));
    }
    if (!this.places.has(this.cursor)) this.cursor = tree.root;
    tabStop(this.container, this.places.get(this.cursor).group);
  }

  foldedCount(node) {
    const { first, last } = this.tree.nodes[node], kept = [...this.kept].filter((clause) => first <= clause && clause <= last);
    return `${first + 1}–${last + 1} folded${this.kept.size ? `, ${kept.length || "none"} kept` : ""}`;
  }

  press(event) {
    const node = Number(event.target.dataset.node), { parent, left, nuc } = this.tree.nodes[node];
    const isFolded = this.folded.has(node);
    const action = {
      ArrowLeft: () => (nuc && !isFolded ? this.toggle(node) : parent >= 0 && this.moveTo(parent)),
      ArrowRight: () => (isFolded ? this.toggle(node) : nuc && this.moveTo(left)),
      Enter: () => this.onSelect(node),
      " ": () => this.onSelect(node),
    }[event.key];
    if (action && !event.altKey) {
      event.preventDefault();
      action();
    } else {
      const next = neighbour([...this.places.values()].map(({ group }) => group), event);
      if (next) this.moveTo(Number(next.dataset.node));
    }
  }

  /** The drawing as it stands, with its styles written into it. It is for paper, so never dark. */
  toSvg() {
    const svg = this.container.querySelector("svg"), copy = svg.cloneNode(true);
    const styles = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray"];
    const textStyles = ["fill", "font-family", "font-size", "font-weight", "text-anchor"];
    const shapes = "path, rect, circle, text", copies = copy.querySelectorAll(shapes);
    this.container.style.colorScheme = "light";
    svg.querySelectorAll(shapes).forEach((shape, index) => {
      const style = getComputedStyle(shape);
      for (const name of shape.tagName === "text" ? textStyles : styles) {
        copies[index].setAttribute(name, style.getPropertyValue(name));
      }
    });
    this.container.style.colorScheme = "";
    copy.prepend(element("svg:rect", { width: "100%", height: "100%", fill: "white" }));
    copy.setAttribute("viewBox", `0 0 ${svg.getAttribute("width")} ${svg.getAttribute("height")}`);
    return new XMLSerializer().serializeToString(copy);
  }
}
