/* The board of the report and the editor. It draws what `scene_json` (gadgets/draw/canvas.py) returns, and knows no
 * rule of the game by name. A cell is [row, column]. It needs board.css.
 *
 *   const board = new BoardView(host, { paintable: false });  // fills the element `host`
 *   new BoardView(host, { thumbnail: true })                  // the picture alone: no numbers, buttons or input
 *   board.draw(scene)           a new scene. The zoom, the cursor and what `show` was given stay
 *   board.show({ mines, safe, marks, region, lit, written })  lists of cells: discs, known mines that are drawn as covered and
 *                               safe, borders of blame, a tinted region, and the cells that alone stay bright, if any.
 *                               `written` lists { cell, text }: what a covered cell shows in this solution.
 *                               A key that is left out stays as it was
 *   board.covered               the covered cells, in reading order
 *   board.faceAt(cell)          { says, label }, or undefined for an outside cell
 *   board.sight                 { cells, clues, windows }, which are lit for the cell that is pointed at: the cells that
 *                               it sees if it is a clue, and otherwise the clues and the windows that see it
 *   board.cursor                the cell that the arrow keys move; board.moveCursor(cell) also brings it into view
 *   board.fit(), board.zoom(factor), board.reveal(cells), board.focus()
 *   board.pointOf(cell)         its centre, as { x, y } in the window; board.cellAt({ x, y }) is the reverse, or null
 *   board.destroy()             before its host is thrown away
 *
 * The host receives these events, each with the cell as `event.detail.cell`:
 *
 *   cellhover                   the mouse is over another cell, or over none (null)
 *   cellcursor                  the cursor has moved
 *   celldown, celldrag, cellup  only if `paintable`: a stroke begins, enters another cell, and ends. Enter or Space is
 *                               a stroke of one cell. `event.detail.source` is the pointer's or the key's own event
 *
 * Other keys bubble to the host. A paintable board also draws its outside cells. A drag pans, unless it paints: then the
 * middle or right button pans, or two fingers. A pinch zooms, and so does the wheel with Ctrl or once the board has the
 * focus. The arrows move the cursor, Shift and an arrow pans, + and - zoom, and Home shows the whole board.
 */
"use strict";

class BoardView {
  static LARGEST_FIT = 60;  // pixels a cell
  static LARGEST = 160;
  static LEGIBLE = 5;  // the least pixels a cell at which text and thin lines are drawn
  static ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  static FONT = "Helvetica, Arial, sans-serif";

  cursor = [0, 0];
  covered = [];
  shown = { mines: [], safe: [], marks: [], region: [], lit: [], written: [] };
  view = { x: 0, y: 0, scale: 1 };  // the point (a, b) of the scene is at the pixel (x + a * scale, y + b * scale)

  #host; #canvas; #where; #captions; #paintable; #ruler; #scene; #bounds; #resizes;
  #fitted = true;
  #frame = 0;
  #hovered = null;
  #described = null;  // the cell of the readout
  #isPointing = false;  // at that cell, by the mouse, a finger or the arrows
  #stroke = null;  // while painting: the last cell and point, and the event of a touch that is not yet announced
  #pointers = new Map();

  constructor(host, { paintable = false, thumbnail = false } = {}) {
    const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
    this.#host = host;
    this.#paintable = paintable;
    host.classList.add("board-view");
    host.classList.toggle("paintable", paintable);
    const canvas = this.#canvas = add(host, "canvas");
    this.#ruler = thumbnail ? { left: 0, top: 0 } : { left: 30, top: 20 };  // pixels for the row and column numbers
    this.#resizes = new ResizeObserver(() => this.#settle());
    this.#resizes.observe(canvas);
    if (thumbnail) return;

    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", "The board. Arrows move over its cells, plus and minus zoom, and Home shows it all.");
    const bar = add(host, "div", { className: "board-bar" }), words = add(bar, "p");
    this.#captions = add(words, "span");
    this.#where = add(words, "span", { className: "board-where" });
    this.#where.setAttribute("aria-live", "polite");
    for (const [textContent, title, onclick] of [
      ["−", "Zoom out", () => this.zoom(1 / 1.6)],
      ["+", "Zoom in", () => this.zoom(1.6)],
      ["Fit", "Fit the whole board", () => this.fit()],
    ]) add(bar, "button", { type: "button", textContent, title, onclick }).setAttribute("aria-label", title);

    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
    canvas.onpointerleave = () => this.#hover(null);
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onfocus = canvas.onblur = () => this.#repaint();
    canvas.oncontextmenu = () => !paintable;
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  draw(scene) {
    this.#scene = scene;
    this.covered = scene.cells.flatMap((faces, row) =>
      faces.flatMap((face, column) => (scene.faces[face]?.mine ? [[row, column]] : [])));
    const [rows, columns] = this.#size;
    const corners = [0, 1, rows - 2, rows - 1].flatMap((row) => [0, 1, columns - 2, columns - 1].map((column) => [row, column]));
    const { left, top, right, bottom } = this.#bounds = this.#around(corners.map((cell) => this.#clamped(cell)));
    this.cursor = this.#clamped(this.cursor);
    if (this.#captions) this.#captions.textContent = scene.captions.join(" · ");
    this.#host.style.setProperty("--board-shape", (right - left) / (bottom - top));
    this.#describe();
    this.#settle();
  }

  show(shown) {
    Object.assign(this.shown, shown);
    this.#describe();
    this.#repaint();
  }

  faceAt([row, column]) {
    return this.#scene.faces[this.#scene.cells[row]?.[column]];
  }

  get sight() {
    return this.#sightOf(this.#isPointing ? this.#described : null);
  }

  moveCursor(cell) {
    this.cursor = this.#clamped(cell);
    this.reveal([this.cursor]);
    this.#point(this.cursor);
    this.#emit("cellcursor", this.cursor);
  }

  focus() {
    this.#canvas.focus({ preventScroll: true });
  }

  destroy() {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#host.replaceChildren();
  }

  // The view

  fit() {
    this.#fitted = true;
    this.#settle();
  }

  // The point `at` of the canvas stays where it is. By default that is the cursor, if it shows, or else the middle.
  zoom(factor, at = this.#showsCursor ? this.#pixel(this.cursor) : this.#room.middle) {
    const { x, y, scale } = this.view, least = this.#scaleFor(this.#bounds);
    const next = Math.min(BoardView.LARGEST, Math.max(least, scale * factor));
    this.view = { x: at.x - (at.x - x) * next / scale, y: at.y - (at.y - y) * next / scale, scale: next };
    this.#fitted = next <= least * 1.001;
    this.#settle();
  }

  // Pans as little as shows these cells, and zooms out if they need that.
  reveal(cells) {
    if (cells.length && !this.#fitted) {
      const box = this.#around(cells), room = this.#room, needed = this.#scaleFor(box, BoardView.LARGEST);
      if (needed < this.view.scale) this.zoom(needed / this.view.scale);
      const { x, y, scale } = this.view;
      this.view.x = Math.max(room.left - box.left * scale, Math.min(x, room.right - box.right * scale));
      this.view.y = Math.max(room.top - box.top * scale, Math.min(y, room.bottom - box.bottom * scale));
    }
    this.#settle();
  }

  pointOf(cell) {
    const { x, y } = this.#pixel(cell), box = this.#canvas.getBoundingClientRect();
    return { x: box.left + x, y: box.top + y };
  }

  cellAt(point) {
    if (!this.#scene) return null;
    const { x, y } = this.#local(point), { view } = this;
    if (x < this.#ruler.left || y < this.#ruler.top) return null;
    return this.#within({ left: x, right: x, top: y, bottom: y }).find((cell) => {
      const centre = this.#pixel(cell);
      return BoardView.#holds(this.#shape(cell).corners, (x - centre.x) / view.scale, (y - centre.y) / view.scale);
    }) ?? null;
  }

  #pan(right, down) {
    this.view.x += right;
    this.view.y += down;
    this.#settle();
  }

  // Keeps the board in sight: centred along an axis on which it all shows, and otherwise reaching both edges.
  #settle() {
    if (!this.#scene || !this.#canvas.clientWidth) return;
    const { view } = this, room = this.#room, box = this.#bounds;
    if (this.#fitted) view.scale = this.#scaleFor(box);
    const held = (offset, least, most) => (least > most ? (least + most) / 2 : Math.min(most, Math.max(least, offset)));
    view.x = held(view.x, room.right - box.right * view.scale, room.left - box.left * view.scale);
    view.y = held(view.y, room.bottom - box.bottom * view.scale, room.top - box.top * view.scale);
    this.#host.classList.toggle("zoomed", !this.#fitted);
    this.#repaint();
  }

  #scaleFor(box, largest = BoardView.LARGEST_FIT) {
    const room = this.#room;
    return Math.min(largest, (room.right - room.left) / (box.right - box.left), (room.bottom - room.top) / (box.bottom - box.top));
  }

  get #room() {
    const { left, top } = this.#ruler, right = this.#canvas.clientWidth, bottom = this.#canvas.clientHeight;
    return { left, top, right, bottom, middle: { x: (left + right) / 2, y: (top + bottom) / 2 } };
  }

  get #showsCursor() {
    return this.#canvas.matches(this.#paintable ? ":focus" : ":focus-visible");
  }

  // Geometry

  get #size() {
    return [this.#scene.cells.length, this.#scene.cells[0].length];
  }

  #clamped(cell) {
    return this.#size.map((count, axis) => Math.max(0, Math.min(count - 1, cell[axis])));
  }

  #shape([row, column]) {
    return this.#scene.grid.cells[2 * (row & 1) + (column & 1)];
  }

  #centre(cell) {
    const [x, y] = this.#shape(cell).centre, [across, down] = this.#scene.grid.period;
    return { x: x + across * (cell[1] >> 1), y: y + down * (cell[0] >> 1) };
  }

  #pixel(cell) {
    const { x, y } = this.#centre(cell), { view } = this;
    return { x: view.x + x * view.scale, y: view.y + y * view.scale };
  }

  #local({ x, y }) {
    const box = this.#canvas.getBoundingClientRect();
    return { x: x - box.left, y: y - box.top };
  }

  // The box of the scene that holds these cells, with a margin.
  #around(cells) {
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }, margin = 0.2;
    for (const cell of cells) {
      const { x, y } = this.#centre(cell), { corners } = this.#shape(cell);
      for (let at = 0; at < corners.length; at += 2) {
        box.left = Math.min(box.left, x + corners[at] - margin);
        box.right = Math.max(box.right, x + corners[at] + margin);
        box.top = Math.min(box.top, y + corners[at + 1] - margin);
        box.bottom = Math.max(box.bottom, y + corners[at + 1] + margin);
      }
    }
    return box;
  }

  // The rows and the columns that may reach into a box of the canvas.
  #spans({ left, top, right, bottom }) {
    const { x, y, scale } = this.view, [across, down] = this.#scene.grid.period, [rows, columns] = this.#size;
    const span = (from, to, step, count) => {
      const first = Math.max(0, Math.floor(from / step) - 2), last = Math.min(count - 1, Math.ceil(to / step) + 1);
      return Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);
    };
    return [span(top - y, bottom - y, scale * down / 2, rows), span(left - x, right - x, scale * across / 2, columns)];
  }

  #within(box) {
    const [rows, columns] = this.#spans(box);
    return rows.flatMap((row) => columns.map((column) => [row, column]));
  }

  // Whether a convex outline, which runs either way round, holds a point.
  static #holds(corners, x, y) {
    const sides = [];
    for (let at = 0; at < corners.length; at += 2) {
      const next = (at + 2) % corners.length;
      sides.push((corners[next] - corners[at]) * (y - corners[at + 1]) - (corners[next + 1] - corners[at + 1]) * (x - corners[at]));
    }
    return sides.every((side) => side >= -1e-3) || sides.every((side) => side <= 1e-3);
  }

  static #same(one, other) {
    return String(one) === String(other);
  }

  // What the rule ties a cell to

  #sightOf(cell) {
    const sight = { cells: [], clues: [], windows: [] }, face = cell && this.faceAt(cell);
    if (!face) return sight;
    const isDrawn = (other) => Boolean(this.faceAt(other));
    const stepped = ([row, column], steps) => steps.map(([down, right]) => [row + down, column + right]);
    if (face.isClue) return { ...sight, cells: stepped(cell, this.#shape(cell).sees).filter(isDrawn) };
    for (const shape of this.#scene.grid.cells) {
      // The cells of this shape from which one of these steps leads to the cell.
      const origins = (steps) =>
        steps.map(([down, right]) => [cell[0] - down, cell[1] - right]).filter((origin) => this.#shape(origin) === shape);
      sight.clues.push(...origins(shape.sees).filter((origin) => this.faceAt(origin)?.isClue));
      for (const { steps, atEdges } of shape.windows) {
        for (const centre of origins(steps)) {
          const cells = stepped(centre, steps);
          if (atEdges ? isDrawn(centre) : cells.every(isDrawn)) sight.windows.push(cells.filter(isDrawn));
        }
      }
    }
    return sight;
  }

  // Input

  #emit(name, cell, source) {
    this.#host.dispatchEvent(new CustomEvent(name, { detail: { cell, source } }));
  }

  #point(cell) {
    this.#isPointing = Boolean(cell);
    this.#described = cell ?? this.#described;
    this.#describe();
    this.#repaint();
  }

  #describe() {
    const cell = this.#described;
    if (!cell) return;
    const isAmong = (cells) => cells.some((each) => BoardView.#same(each, cell));
    const counted = (items, noun) => `${items.length} ${noun}${items.length === 1 ? "" : "s"}`;
    const { cells, clues, windows } = this.#sightOf(cell);
    const words = [this.faceAt(cell)?.says ?? "outside"];
    const written = this.shown.written.find((each) => BoardView.#same(each.cell, cell));
    if (written) words.push(`shows ${written.text}`);
    else if (isAmong(this.shown.mines)) words.push("a mine");
    else if (isAmong(this.shown.safe)) words.push("but safe in this solution");
    if (cells.length) words.push(`sees ${counted(cells, "cell")}`);
    if (clues.length) words.push(`seen by ${counted(clues, "clue")}`);
    if (windows.length) words.push(`in ${counted(windows, "window")}`);
    const text = `[${cell.join(", ")}] ${words.join(", ")}`;
    if (this.#where.textContent !== text) this.#where.textContent = text;  // or a screen reader would say it again
  }

  #hover(cell) {
    if (BoardView.#same(cell, this.#hovered)) return;
    this.#hovered = cell;
    this.#point(cell);
    this.#emit("cellhover", cell);
  }

  #press(event) {
    this.#canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
    if (this.#pointers.size > 1) return this.#endStroke(event);
    const cell = event.button === 0 && this.cellAt(event);
    if (!cell) return;
    this.cursor = cell;
    this.#point(cell);
    this.#emit("cellcursor", cell);
    if (!this.#paintable) return;
    this.focus();
    this.#stroke = { cell, point: { x: event.x, y: event.y }, waiting: event };
    if (event.pointerType !== "touch") this.#beginStroke();  // a first finger may yet be half of a pinch
  }

  #beginStroke() {
    const { cell, waiting } = this.#stroke;
    this.#stroke.waiting = null;
    if (waiting) this.#emit("celldown", cell, waiting);
  }

  #endStroke(event) {
    const stroke = this.#stroke;
    this.#stroke = null;
    if (stroke && !stroke.waiting) this.#emit("cellup", stroke.cell, event);
  }

  // A quick stroke skips cells between two events, so the line between them is walked.
  #extendStroke(event) {
    const stroke = this.#stroke, from = stroke.point;
    const steps = Math.ceil(3 * Math.hypot(event.x - from.x, event.y - from.y) / this.view.scale);
    stroke.point = { x: event.x, y: event.y };
    for (let step = 1; step <= steps; step++) {
      const cell = this.cellAt({ x: from.x + (event.x - from.x) * step / steps, y: from.y + (event.y - from.y) * step / steps });
      if (!cell || BoardView.#same(cell, stroke.cell)) continue;
      this.#beginStroke();
      this.cursor = stroke.cell = cell;
      this.#point(cell);
      this.#emit("celldrag", cell, event);
    }
    this.#repaint();
  }

  #move(event) {
    const before = this.#pointers.get(event.pointerId), now = { x: event.x, y: event.y };
    if (!before) return this.#hover(this.cellAt(now));
    this.#pointers.set(event.pointerId, now);
    if (this.#stroke) return this.#extendStroke(event);
    const other = [...this.#pointers.values()].find((point) => point !== now);
    if (!other) return this.#pan(now.x - before.x, now.y - before.y);
    const apart = (point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    this.#pan((now.x - before.x) / 2, (now.y - before.y) / 2);
    this.zoom(apart(now) / apart(before), this.#local({ x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 }));
  }

  #release(event) {
    this.#pointers.delete(event.pointerId);
    if (this.#stroke && event.type === "pointerup") this.#beginStroke();
    this.#endStroke(event);
  }

  #wheel(event) {
    if (!event.ctrlKey && !this.#canvas.matches(":focus")) return;  // the page scrolls
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    this.zoom(Math.exp(-Math.max(-50, Math.min(50, pixels)) / 150), this.#local(event));
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#scene) return;
    const { key } = event, [down, right] = BoardView.ARROWS[key] ?? [], room = this.#room;
    if (key in BoardView.ARROWS && event.shiftKey) this.#pan(-right * room.right / 3, -down * room.bottom / 3);
    else if (key in BoardView.ARROWS) this.moveCursor([this.cursor[0] + down, this.cursor[1] + right]);
    else if (key === "+" || key === "=") this.zoom(1.6);
    else if (key === "-") this.zoom(1 / 1.6);
    else if (key === "Home") this.fit();
    else if (this.#paintable && (key === "Enter" || key === " ")) {
      this.#emit("celldown", this.cursor, event);
      this.#emit("cellup", this.cursor, event);
    } else return;
    event.preventDefault();
  }

  // Drawing

  #repaint() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#scene && this.#canvas.clientWidth) this.#paint();
    });
  }

  #paint() {
    const canvas = this.#canvas, context = canvas.getContext("2d"), room = this.#room;
    const { mines, safe, marks, region, lit, written } = this.shown;
    canvas.width = Math.round(room.right * devicePixelRatio);  // which also clears it
    canvas.height = Math.round(room.bottom * devicePixelRatio);
    context.scale(canvas.width / room.right, canvas.height / room.bottom);
    Object.assign(context, { textAlign: "center", lineJoin: "round" });

    const stamp = (cells, lookOf) => {
      for (const [look, group] of Map.groupBy(cells, lookOf)) for (const mark of look ?? []) this.#stamp(context, mark, group);
    };
    const outlined = (cells, style) => {
      for (const [{ corners }, group] of Map.groupBy(cells, (cell) => this.#shape(cell))) this.#stamp(context, { corners, ...style }, group);
    };
    if (this.#paintable) outlined(this.#within(room).filter((cell) => !this.faceAt(cell)), { stroke: "d5dbe2", width: 0.03 });
    const [rows, columns] = this.#spans(room);
    const cells = rows.flatMap((row) => columns.filter((column) => this.#scene.cells[row][column] >= 0).map((column) => [row, column]));
    context.globalAlpha = lit.length ? 0.22 : 1;
    if (this.view.scale < BoardView.LEGIBLE) {  // without its lines a board is white on white, so it gets a contour
      const half = this.view.scale / 2 + 0.7;
      context.fillStyle = "#7b8794";
      for (const { x, y } of cells.map((cell) => this.#pixel(cell))) context.fillRect(x - half, y - half, 2 * half, 2 * half);
    }
    // Faces are numbered in the order of the scene, in which ports come last so that their borders show.
    const faces = (some, mined) => {
      const [looks, discs] = [some, mined].map((list) => Map.groupBy(list, (cell) => this.faceAt(cell)));
      for (const face of this.#scene.faces) {
        stamp(looks.get(face) ?? [], () => face.look);
        stamp(discs.get(face) ?? [], () => face.mine);
      }
    };
    faces(cells, mines);
    context.globalAlpha = 1;
    const bright = new Set(lit.map(String));
    faces(lit, mines.filter((cell) => bright.has(String(cell))));
    outlined(lit, { stroke: "d97706", width: 0.11 });  // which shows however small the cells are
    for (const { cell, text } of written) {
      const size = Math.min(0.56, 1.4 / text.length);
      outlined([cell], { fill: "e6edf7", stroke: "9aa5b1", width: 0.03 });
      this.#stamp(context, { text, size, drop: 0.34 * size, style: "bold", fill: "1d4ed8" }, [cell]);
    }
    outlined(safe, { fill: "cdd9e8d9" });  // the star shows faintly through the cover
    outlined(region, { fill: "1d4ed833" });
    const sight = this.sight, inWindows = new Map(sight.windows.flat().map((cell) => [String(cell), cell]));
    outlined([...inWindows.values()], { fill: "7c3aed30" });
    outlined([...sight.cells, ...sight.clues], { fill: "fbbf2455", stroke: "b45309", width: 0.05 });
    stamp(marks, (cell) => this.#shape(cell).border);
    if (this.#showsCursor) outlined([this.cursor], { stroke: "1d4ed8", width: 0.12 });
    if (this.#ruler.left) this.#rulers(context, room);
  }

  // One mark, on each of these cells.
  #stamp(context, mark, cells) {
    const { scale } = this.view, legible = scale >= BoardView.LEGIBLE;
    if (mark.fill) context.fillStyle = `#${mark.fill}`;
    if (mark.text !== undefined) {
      if (!legible) return;
      context.font = `${mark.style} ${mark.size * scale}px ${BoardView.FONT}`;
      for (const { x, y } of cells.map((cell) => this.#pixel(cell))) context.fillText(mark.text, x, y + mark.drop * scale);
      return;
    }
    // A border that is all of a mark must show however small its cell is.
    const stroked = mark.stroke && (legible || !mark.fill);
    if (stroked) Object.assign(context, { strokeStyle: `#${mark.stroke}`, lineWidth: Math.max(mark.width * scale, mark.width > 0.1 ? 2 : 0.5) });
    for (const cell of cells) {
      const { x, y } = this.#pixel(cell);
      context.beginPath();
      if (mark.radius) context.arc(x, y, mark.radius * scale, 0, 2 * Math.PI);
      else for (let at = 0; at < mark.corners.length; at += 2) context.lineTo(x + mark.corners[at] * scale, y + mark.corners[at + 1] * scale);
      context.closePath();
      if (mark.fill) context.fill();
      if (stroked) context.stroke();
    }
  }

  // The numbers of the rows and columns lie along the board, and stay in sight when it is panned.
  #rulers(context, room) {
    const { x, y, scale } = this.view, [across, down] = this.#scene.grid.period, [rows, columns] = this.#spans(room);
    const left = Math.max(room.left, x + this.#bounds.left * scale), top = Math.max(room.top, y + this.#bounds.top * scale);
    const every = (step, needed) => [1, 2, 5, 10, 20, 50, 100, 200, 500].find((count) => count * step >= needed) ?? 1000;
    const rowsApart = every(scale * down / 2, 14), columnsApart = every(scale * across / 2, 7 * String(this.#size[1]).length + 6);
    context.clearRect(0, 0, room.left, room.bottom);
    context.clearRect(0, 0, room.right, room.top);
    Object.assign(context, { font: `11px ${BoardView.FONT}`, fillStyle: "#52606d" });
    for (const column of columns.filter((each) => each % columnsApart === 0)) {
      const at = this.#pixel([0, column]).x;
      if (at >= room.left && at + context.measureText(column).width / 2 <= room.right) context.fillText(column, at, top - 5);
    }
    context.textAlign = "right";
    for (const row of rows.filter((each) => each % rowsApart === 0)) {
      const at = (this.#pixel([row, 0]).y + this.#pixel([row, 1]).y) / 2;
      if (at >= room.top && at + 4 <= room.bottom) context.fillText(row, left - 3, at + 4);
    }
  }
}
