import assert from "node:assert/strict";
import { formatNotebook, notebookContent } from "./ipynb.ts";
import { Outputs } from "./outputs.ts";

const show = (text, display_id?, type = "display_data") => ({
  type,
  content: { data: { "text/plain": text }, transient: { display_id } },
});
const update = (text, id?) => show(text, id, "update_display_data");
const clear = (wait) => ({ type: "clear_output", content: { wait } });
const print = (text) => ({ type: "stream", content: { name: "stdout", text } });
const code = (fields) => ({ cell_type: "code", source: "1", metadata: {}, ...fields });

/** The text of each cell's stored outputs. */
function stored(...messagesByCell) {
  const gathered = new Outputs(() => {});
  const cells = messagesByCell.map((messages) => {
    const outputs = gathered.startCell();
    for (const message of messages) gathered.add(message);
    return code({ outputs });
  });
  return JSON.parse(formatNotebook({ metadata: {}, cells })).cells
    .map(({ outputs }) => outputs.map(({ text, data }) => (text ?? data["text/plain"]).join("")));
}

Deno.test("an update reaches every display with its id, in any cell, and no other", () => {
  assert.deepEqual(
    stored([show("a", "x"), show("b")], [show("a", "x")], [update("c", "x"), update("d")]),
    [["c", "b"], ["c"], []],
  );
});

Deno.test("a clear that waits takes effect with the cell's next output", () => {
  assert.deepEqual(
    stored(
      [print("a"), clear(true)],
      [print("a"), clear(true), print("b"), show("c")],
      [show("a", "x"), clear(true), update("b", "x")],
      [print("a"), clear(false)],
    ),
    [["a"], ["b", "c"], ["b"], []],
  );
});

Deno.test("text that comes as a list is joined, and JSON stays a list", () => {
  assert.deepEqual(stored([show(["a\n", "b"]), print(["c", "d"])]), [["a\nb", "cd"]]);
  const outputs = [{ output_type: "display_data", data: { "application/json": ["a", "b"] } }];
  const { cells } = JSON.parse(formatNotebook({ metadata: {}, cells: [code({ outputs })] }));
  assert.deepEqual(cells[0].outputs, outputs);
});

Deno.test("a repeated cell id is replaced, and counts as a change", () => {
  const cells = ["a", "a", "cell-2"].map((id) => code({ id }));
  const made = formatNotebook({ metadata: {}, cells });
  assert.deepEqual(JSON.parse(made).cells.map(({ id }) => id), ["a", "cell-3", "cell-2"]);
  assert.notEqual(notebookContent(made.replace("cell-3", "a")), notebookContent(made));
});

Deno.test("a notebook says the same whichever client saved it", () => {
  const result = (
    text,
    rest?,
  ) => [{ output_type: "execute_result", data: { "text/plain": text }, ...rest }];
  const made = formatNotebook({
    metadata: {},
    cells: [code({ source: "a\nb", outputs: result("1\n2") })],
  });
  const saved = (text) =>
    "\uFEFF" + JSON.stringify({
      nbformat: 4,
      metadata: { colab: {} },
      cells: [code({
        source: "a\r\nb",
        metadata: { tags: [] },
        outputs: result(text, { execution_count: 9, metadata: { tags: [] } }),
      })],
    });
  assert.equal(notebookContent(saved("1\n2")), notebookContent(made));
  assert.notEqual(notebookContent(saved("1\n3")), notebookContent(made));
});
