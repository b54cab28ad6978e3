// The report. All that varies arrives as JSON, and is only ever set as text.

#import "style.typ": colour, pill, shade, small, style, tint
#import "chart.typ": legend, plot
#import "parts.typ": example, figures, passage, sentence

#let report = json(bytes(sys.inputs.document))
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
#set text(font: style.fonts, size: 9.5pt, fill: colour.ink, lang: "en", hyphenate: false, top-edge: 0.72em)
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
  FADELINE #h(4pt) #text(fill: colour.muted, weight: "regular", if report.compared [MEMORY RELEASE REPORT] else [MEMORY REPORT])
]
#block(above: 14pt, below: 10pt, text(size: if front.title.len() > 48 { 15pt } else { 21pt }, weight: "bold", front.title))
#small(front.subtitle, size: 9pt)

#let tone = rgb(front.colour)
#block(width: 100%, fill: tint(tone), stroke: (left: 4pt + tone), inset: (x: 16pt, y: 14pt), above: 16pt, {
  text(size: 19pt, weight: "bold", fill: shade(tone), front.verdict)
  block(above: 10pt, text(size: 12pt, weight: "bold", front.headline))
  block(above: 9pt, text(size: 10.5pt, sentence(front.sentence)))
})

#block(above: 16pt, below: 18pt, grid(
  columns: (1fr,) * front.figures.len(),
  stroke: (column, _) => if column > 0 { (left: 0.6pt + colour.rule) },
  inset: (column, _) => (left: if column > 0 { 14pt } else { 0pt }, right: 10pt, y: 2pt),
  ..front.figures.map(figure => {
    text(size: 17pt, weight: "bold", figure.value)
    block(above: 8pt, small(figure.caption, size: 8.5pt))
  }),
))

#let notes = block(above: 12pt, stroke: (top: 0.6pt + colour.rule), inset: (top: 14pt), {
  let length = front.passages.map(part => part.lines).flatten().join().len()
  set text(size: if length > 1000 { 8.5pt } else if length > 600 { 9.5pt } else { 10pt })
  let narrow = front.passages.filter(part => not part.wide)
  let column(side) = for (index, part) in narrow.enumerate() { if calc.rem(index, 2) == side { passage(part) } }
  grid(columns: (1fr,) * calc.min(narrow.len(), 2), column-gutter: 22pt, ..range(calc.min(narrow.len(), 2)).map(column))
  for part in front.passages.filter(part => part.wide) { passage(part) }
})

#if front.chart != none {
  block(below: 6pt, text(size: 11pt, weight: "bold")[#front.chart.title as a user's history grows])
  block(below: 9pt, small(size: 8.5pt)[#front.chart.meaning A probe is a test question put to the agent. #front.caption])
  block(below: 2pt, legend((front.chart,)))
  block(height: 1fr, width: 100%, layout(room => {
    let left-over = room.height - measure(notes, width: room.width).height - 13pt
    block(plot(front.chart, room.width, calc.max(calc.min(left-over, 270pt), 110pt), large: true))
    notes
  }))
} else {
  block(width: 100%, fill: colour.wash, inset: 40pt, align(center, small(size: 10pt)[No probe has been scored, so there is no curve to draw.]))
  notes
}
#pagebreak()

#let tall = if report.charts.len() <= 4 { 110pt } else if report.charts.len() <= 8 { 125pt } else if report.charts.len() <= 10 { 98pt } else { 75pt }
#let tall = tall - if style.paper == "a4" { 0pt } else { 12pt }
#if report.charts != () [
  = Every curve
  #block(below: 14pt, legend(report.charts))
  #grid(
    columns: (1fr, 1fr),
    column-gutter: 20pt,
    row-gutter: 9pt,
    ..report.charts.map(chart => block(breakable: false, {
      text(weight: "bold", chart.title)
      if chart.regressed [#h(6pt)#pill(if report.compared { "regressed" } else { "floor broken" }, colour.bad)]
      block(above: 5pt, below: 0pt, height: 19pt, par(leading: 0.4em, small(chart.meaning, size: 7.5pt)))
      layout(room => plot(chart, room.width, tall))
    })),
  )
]

#if report.abilities != () [
  #if report.abilities.len() > 3 { pagebreak(weak: true) }
  = By ability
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
  = The figures
  #for data in report.results {
    if is-long(data) { par[#data.title: all #data.rows.len() rows are in the appendix.] } else { figures(data) }
  }
]

#if report.examples != () [
  #if report.results.filter(data => not is-long(data)).map(data => data.rows.len()).sum(default: 0) > 12 { pagebreak(weak: true) }
  = Example failures
  #block(below: 12pt, sticky: true, small(size: 8.5pt)[
    Each shows what the user had said, and then the question that the #if report.compared [candidate] else [agent] got
    wrong. The value that was told is marked, and so are the words that decided the judgement.
  ])
  #for (index, failure) in report.examples.enumerate() { example(index + 1, failure) }
  #if report.examples.len() > 1 { pagebreak(weak: true) }
] else if report.charts != () [
  = Example failures
  There are none: no scored probe failed.
]

= Details
#set text(size: 9pt)
#for part in report.findings { passage(part) }
#for data in report.background { figures(data) }

== Method
Simulated users, called personas, each talk to the agent over a long journey, telling it facts and changing some. At
set checkpoints the agent is asked test questions, called probes, and a judge holds each reply against what that user
had really said. A probe that could not be delivered or judged is left unscored, and never counted as wrong. Each
point is the mean of the personas' own means, with a 95% interval that allows for how much personas differ.
#if report.compared [
  The two runs are compared persona by persona, on the probes that both scored. The gate reads the worst checkpoint,
  never an average. It reports a regression where a metric worsens by more than its tolerance and a sign-flip test,
  adjusted for all the checkpoints and metrics tested, makes chance an unlikely cause (p ≤ 0.05), or where a floor
  (a fixed limit) is broken. It gives no verdict where a run is unfinished, under 90% of the probes could be used, or the runs are too
  small to show a large drop.
] else [
  The diagnosis is read, where the suite allows, from unchanged facts asked about for the first time, so that a
  shifting mix of questions cannot pass for forgetting.
]

#if style.unshown != "" [
  == Symbols that could not be shown
  No font on the machine that made this report has these, so each is named in square brackets where it stood:
  #style.unshown.
]

#if report.results.any(is-long) [
  #pagebreak()
  = Appendix
  #for data in report.results.filter(is-long) { figures(data) }
]
