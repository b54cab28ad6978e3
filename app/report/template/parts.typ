// Tables, lists and example failures.

#import "style.typ": colour, pill, shade, small, tint, words

// Our own sentences set their commands between backticks.
#let sentence(said) = {
  show regex("`(fadeline|gate:) [^`]+`"): found => text(font: "DejaVu Sans Mono", size: 0.88em, found.text.slice(1, -1))
  said
}

// Only our own last step ends in an address, which a reader can then click.
#let linked(said) = {
  let found = said.match(regex("https?://\\S+$"))
  if found == none { sentence(said) } else {
    said.slice(0, found.start)
    link(found.text, text(fill: colour.candidate, size: 0.88em, found.text))
  }
}

#let labelled(part) = {
  heading(level: 2, outlined: false, part.title)
  grid(columns: (auto, 1fr), column-gutter: 8pt, row-gutter: 6.5pt, ..part.labels.map(small).zip(part.lines).flatten())
}

#let passage(part) = {
  heading(level: 2, outlined: false, part.title)
  if part.lines.len() == 1 { par(sentence(part.lines.first())) } else { list(..part.lines.map(sentence)) }
}

#let marked((before, inside, after)) = [#before#highlight(fill: colour.highlight, extent: 0.5pt, inside)#after]

#let figures(data) = {
  let count = data.columns.len()
  let tones = (bad: colour.bad, doubt: colour.doubt)
  let wordy = data.left >= count
  // A first column that repeats is written once, and a rule parts its groups.
  let opens(index) = index == 0 or data.rows.at(index).cells.first() != data.rows.at(index - 1).cells.first()
  heading(level: 2, data.title)
  if data.note != "" { block(sticky: true, below: 6pt, small(data.note)) }
  // The widest table must leave its first column room, even in a wide font.
  let crowded = count > 8
  let gap = if crowded { 2.2pt } else { 4pt }
  set text(size: if crowded { 7.2pt } else { 8pt })
  table(
    columns: if wordy { (0.6fr,) + (1fr,) * (count - 1) } else {
      (auto,) * (data.left - 1) + (1fr,) + (auto,) * (count - data.left)
    },
    align: (column, _) => if column < data.left { left } else { right },
    inset: (column, _) => (y: if data.rows.len() > 38 { 3.4pt } else { 4.6pt }, right: gap, left: if column < data.left or crowded { gap } else { 18pt }),
    stroke: (_, row) => (
      top: if row == 1 { 0.6pt + colour.ink } else if row > 1 and opens(row - 1) { 0.4pt + colour.rule },
    ),
    fill: (_, row) => if row > 0 and data.rows.at(row - 1).tone in tones { tint(tones.at(data.rows.at(row - 1).tone)) },
    table.header(..data.columns.map(name => text(weight: "bold", name))),
    ..for (index, row) in data.rows.enumerate() {
      let paint = if row.tone in tones { shade(tones.at(row.tone)) } else if row.tone == "muted" { colour.muted } else { colour.ink }
      // In a long group the name stays, since the group may run over a page.
      let repeats = data.rows.len() > 38 and not opens(index)
      let name = if opens(index) { row.cells.first() } else if repeats { text(fill: colour.muted, row.cells.first()) }
      (name, ..row.cells.slice(1).map(cell => text(fill: paint, cell)))
    },
    table.hline(stroke: 0.4pt + colour.rule),
  )
}

#let exchange(said) = {
  let spoken = (small(words.user), marked(said.message))
  if said.reply != none {
    let verdict = [#h(5pt)#pill(said.outcome_name, colour.at(said.outcome))]
    spoken += (small(words.agent), marked(said.reply) + verdict)
  }
  (
    [#text(size: 8pt, weight: "bold", said.when) #h(2pt) #small(said.event)],
    grid(columns: (30pt, 1fr), row-gutter: 6pt, ..spoken),
  )
}

#let example(number, failure) = block(breakable: false, width: 100%, stroke: 0.6pt + colour.rule, radius: 4pt, inset: 10pt, below: 9pt, {
  set text(size: 9pt)
  set par(leading: 0.55em)
  let rows(..cells) = grid(columns: (92pt, 1fr), row-gutter: 7.5pt, column-gutter: 4pt, ..cells)
  grid(
    columns: (auto, 1fr),
    gutter: 10pt,
    align: (bottom, bottom + right),
    text(size: 10.5pt, weight: "bold")[#number. #failure.title],
    small((failure.place, failure.left_out).filter(part => part != "").join("  ·  ")),
  )
  if failure.earlier != () { block(above: 11pt, rows(..failure.earlier.map(exchange).flatten())) }
  block(fill: colour.wash, outset: (x: 5pt), inset: (y: 6pt), radius: 3pt, above: 8pt, below: 8pt, rows(..exchange(failure.probe)))
  rows(..failure.facts.map(((name, value)) => (small(name), value)).flatten())
})
