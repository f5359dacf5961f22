title: An idle front on R has a blank tape
description: >
  The front was idle one step earlier too, and the place to its east is a 0 that the head has not reached.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Theorem 2"
  fidelity: reconstructed
  note: The table is ours. Kaye proved that one exists, and did not write his down.
rules: table.yaml
board: |
  ? a ? e ? i       ? a ?      e ? i
  c ? d ? h ?       c ? d      ? h ?
  ? f ? g ? b       ? f ?      g ? b
  e ? i ? a earlier e ? i      ? a ?
  ? h ? c ? d       ? h ?      c ? d
  g ? b ? f ?       g ? b      ? f ?
  ? a ? e ? i       ? a beside e ? i
  c ? d ? h ?       c ? d      ? h ?
  ? f ? g ? b       ? f ?      g ? b
  e ? i ? a idle-R  e ? i      ? a ?
  ? h ? c ? d       ? h ?      c ? d
  g ? b ? f ?       g ? b      ? f ?
  ? a ? e ? i       ? a ?      e ? i
  c ? d ? h ?       c ? d      ? h ?
cases: |
  earlier beside
  idle-L  skip-0
  idle-R  skip-0
