// The report. All that varies arrives as JSON, and is only ever set as text.

#import "style.typ": colour, pill, report, shade, small, style, tint, words
#import "chart.typ": legend, plot
#import "parts.typ": example, figures, labelled, linked, passage, sentence

#let front = report.front

#set document(title: front.verdict + ": " + front.title, author: "Fadeline")
#set page(
  paper: style.paper,
  margin: (x: 18mm, top: 17mm, bottom: 20mm),
  footer: context grid(
    columns: (1fr, auto),
    gutter: 12pt,
    small(front.title, size: 7.5pt),
    small(size: 7.5pt)[#style.made #h(10pt) #counter(page).display("1 / 1", both: true)],
  ),
)
#set text(font: style.fonts, size: 9.5pt, fill: colour.ink, lang: style.locale, hyphenate: false, top-edge: 0.72em)
#set par(leading: 0.6em, spacing: 0.9em)
#set list(marker: text(fill: colour.muted)[•], spacing: 0.75em, tight: false)
#show heading.where(level: 1): set text(size: 15pt)
#show heading.where(level: 1): set block(above: 24pt, below: 10pt)
#show heading.where(level: 2): set text(size: 10pt)
#show heading.where(level: 2): set block(above: 15pt, below: 7pt)
// A word too long for any line may break anywhere. Chinese does so already.
#show regex("[^\s\p{Han}\u{200B}]{25,}"): word => word.text.clusters().join("\u{200B}")

// Page one. The chart takes whatever room the words leave.

#text(size: 8.5pt, weight: "bold", fill: colour.candidate, tracking: 0.06em)[
  FADELINE #h(4pt) #text(fill: colour.muted, weight: "regular", words.kind)
]
#block(above: 14pt, below: 10pt, text(size: if front.title.len() > 48 { 15pt } else { 21pt }, weight: "bold", front.title))
#small(front.subtitle, size: 9pt)

#let tone = rgb(front.colour)
#block(width: 100%, fill: tint(tone), stroke: (left: 4pt + tone), inset: (x: 16pt, y: 14pt), above: 16pt, {
  text(size: 19pt, weight: "bold", fill: shade(tone), front.verdict)
  block(above: 10pt, text(size: 12pt, weight: "bold", front.headline))
  block(above: 9pt, text(size: 10.5pt, sentence(front.sentence)))
})

#if front.figures != () { block(above: 16pt, below: 18pt, grid(
  columns: (1fr,) * front.figures.len(),
  stroke: (column, _) => if column > 0 { (left: 0.6pt + colour.rule) },
  inset: (column, _) => (left: if column > 0 { 14pt } else { 0pt }, right: 10pt, y: 2pt),
  ..front.figures.map(figure => {
    text(size: 17pt, weight: "bold", figure.value)
    block(above: 8pt, small(figure.caption, size: 8.5pt))
  }),
)) }

#if front.brief != () {
  let (findings, exchange, steps) = front.brief
  let length = front.brief.map(part => part.lines).flatten().join().len()
  set text(size: if length > 1300 { 8pt } else { 9pt })
  block(above: 16pt, below: 16pt, {
    grid(columns: (1fr, 1.25fr), column-gutter: 22pt, labelled(findings), labelled(exchange))
    heading(level: 2, outlined: false, steps.title)
    list(..steps.lines.slice(0, -1).map(sentence), linked(steps.lines.last()))
  })
}

#let notes = block(above: 12pt, stroke: (top: 0.6pt + colour.rule), inset: (top: 14pt), {
  let length = front.passages.map(part => part.lines).flatten().map(str.len).sum(default: 0)
  set text(size: if length > 1000 or front.brief != () { 8.5pt } else if length > 600 { 9.5pt } else { 10pt })
  let count = calc.clamp(front.passages.len(), 1, 2)
  let column(side) = for (index, part) in front.passages.enumerate() { if calc.rem(index, 2) == side { passage(part) } }
  grid(columns: (1fr,) * count, column-gutter: 22pt, ..range(count).map(column))
})

#if front.chart != none {
  block(below: 6pt, text(size: 11pt, weight: "bold", front.chart_title))
  block(below: 9pt, small(size: 8.5pt, front.caption))
  block(below: 2pt, legend((front.chart,)))
  block(height: 1fr, width: 100%, layout(room => {
    let left-over = room.height - measure(notes, width: room.width).height - 13pt
    block(plot(front.chart, room.width, calc.max(calc.min(left-over, 270pt), 110pt), large: true))
    notes
  }))
} else {
  block(width: 100%, fill: colour.wash, inset: 40pt, align(center, small(size: 10pt, words.no_curve)))
  notes
}
#pagebreak()

#let tall = if report.charts.len() <= 4 { 110pt } else if report.charts.len() <= 8 { 125pt } else if report.charts.len() <= 10 { 98pt } else { 75pt }
#let tall = tall - if style.paper == "a4" { 0pt } else { 12pt }
#if report.charts != () [
  = #words.curves
  #block(below: 14pt, legend(report.charts))
  #grid(
    columns: (1fr, 1fr),
    column-gutter: 20pt,
    row-gutter: 9pt,
    ..report.charts.map(chart => block(breakable: false, {
      text(weight: "bold", chart.title)
      if chart.regressed [#h(6pt)#pill(words.failing, colour.bad)]
      block(above: 5pt, below: 0pt, height: 19pt, par(leading: 0.4em, small(chart.meaning, size: 7.5pt)))
      layout(room => plot(chart, room.width, tall))
    })),
  )
]

#if report.abilities != () [
  #if report.abilities.len() > 3 { pagebreak(weak: true) }
  = #words.abilities
  #block(below: 14pt, sticky: true, legend(report.abilities.sorted(key: chart => -chart.lines.len())))
  #grid(
    columns: (1fr,) * 3,
    column-gutter: 14pt,
    row-gutter: 9pt,
    ..report.abilities.map(chart => block(breakable: false, {
      text(weight: "bold", chart.title)
      block(above: 5pt, below: 5pt, small(chart.meaning, size: 7.5pt))
      layout(room => plot(chart, room.width, if style.paper == "a4" { 102pt } else { 92pt }))
    })),
  )
]

// A table of many pages would bury what follows it, and goes to the back.
#let is-long(data) = data.rows.len() > 80
#if report.results != () [
  #if report.charts.len() > 4 { pagebreak(weak: true) }
  = #words.figures
  #for data in report.results {
    if is-long(data) { passage((title: data.title, lines: (words.in_appendix,))) } else { figures(data) }
  }
]

#if report.examples != () [
  = #words.examples
  #block(below: 12pt, sticky: true, small(size: 8.5pt, words.about_examples))
  #for (index, failure) in report.examples.enumerate() { example(index + 1, failure) }
] else if report.charts != () [
  = #words.examples
  #words.no_examples
]

= #words.details
#set text(size: 9pt)
#for part in report.findings { passage(part) }
#for data in report.background { figures(data) }

== #words.method
#words.about_method

#if style.unshown != "" [
  == #words.unshown
  #words.about_unshown #style.unshown
]

#if report.results.any(is-long) [
  #pagebreak()
  = #words.appendix
  #for data in report.results.filter(is-long) { figures(data) }
]
